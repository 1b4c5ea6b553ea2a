/** The banners that call a manager to a match. */

import { notify } from "./notifications.js";

const calls = () => [...document.querySelectorAll("a[data-notify]")];

/** A new call notifies. On a page of its own tournament, it also takes the manager to the table. */
export function answerCalls() {
  const known = new Set(calls().map((call) => call.id));
  const tournament = document.querySelector("[data-tournament]")?.getAttribute("data-tournament");
  document.addEventListener("parts-updated", (event) => {
    const { isFirst } = /** @type {CustomEvent} */ (event).detail; // it shows what was there all along
    for (const call of calls()) {
      if (known.has(call.id) || !(call instanceof HTMLAnchorElement) || !call.offsetParent) continue;
      known.add(call.id);
      if (isFirst) continue;
      notify(call.id, call.querySelector("span")?.textContent ?? "", call.href);
      if (tournament && call.dataset.leadsFrom === tournament) location.assign(call.href);
    }
  });
}
