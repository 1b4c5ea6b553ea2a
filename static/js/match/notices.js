import { part } from "../core/dom.js";

const WARNING_MS = 4000;
let timer = 0;

/** @param {string} text */
export function warn(text) {
  // An open dialog covers the rest of the page, so the warning has to move inside it.
  const warning = part("warning");
  (document.querySelector("dialog[open]") ?? part("match")).append(warning);
  warning.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => (warning.textContent = ""), WARNING_MS);
}
