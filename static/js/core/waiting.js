/** Says when the page is waiting for the server. */

/** A poll that gets no answer leaves the page as it was, which would pass for nothing happening. */
export function reportLostPolls() {
  document.addEventListener("htmx:afterRequest", (event) => {
    const { status } = /** @type {CustomEvent<{ xhr: XMLHttpRequest }>} */ (event).detail.xhr;
    document.querySelector('[data-part="offline"]')?.toggleAttribute("hidden", status > 0 && status < 500);
  });
}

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
