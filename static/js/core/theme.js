/** The choice is a cookie, so that the server draws the next page in it with no flash of the other theme. */

const A_YEAR = 365 * 24 * 3600;

export function offerThemes() {
  const choice = document.querySelector('[data-part="theme"]');
  if (!(choice instanceof HTMLSelectElement)) return;
  choice.addEventListener("change", () => {
    document.documentElement.dataset.theme = choice.value;
    document.cookie = `theme=${choice.value}; path=/; max-age=${choice.value ? A_YEAR : 0}; samesite=lax`;
  });
}
