/** A form that is on its way says so. */

export function markSentForms() {
  addEventListener("submit", ({ target, submitter, defaultPrevented }) => {
    if (target instanceof HTMLFormElement && target.getAttribute("method") === "post" && !defaultPrevented)
      submitter?.setAttribute("aria-busy", "true");
  });
  // The Back button restores a page as it was left.
  addEventListener("pageshow", () => {
    for (const button of document.querySelectorAll("button[aria-busy]")) button.removeAttribute("aria-busy");
  });
}
