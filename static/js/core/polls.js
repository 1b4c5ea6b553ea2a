/** What htmx does not do for a page that polls. */

/** @typedef {CustomEvent<{ xhr: XMLHttpRequest, target: Element, shouldSwap: boolean }>} Poll */

/** A poll that gets no answer leaves the page as it was, which would pass for nothing happening. */
export function reportLostPolls() {
  document.addEventListener("htmx:afterRequest", (event) => {
    const { status } = /** @type {Poll} */ (event).detail.xhr;
    document.querySelector('[data-part="offline"]')?.toggleAttribute("hidden", status > 0 && status < 500);
  });
}

/** Or a screen reader would announce the same call again at every poll. */
export function skipUnchangedPolls() {
  /** @type {WeakMap<Element, string>} */
  const shown = new WeakMap();
  document.addEventListener("htmx:beforeSwap", (event) => {
    const { detail } = /** @type {Poll} */ (event);
    if (shown.get(detail.target) === detail.xhr.responseText) detail.shouldSwap = false;
  });
  document.addEventListener("htmx:afterSwap", (event) => {
    const { detail } = /** @type {Poll} */ (event);
    shown.set(detail.target, detail.xhr.responseText);
  });
}
