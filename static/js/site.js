/** What every page needs. */

import { dataAt } from "./core/dom.js";

document.addEventListener("click", async ({ target }) => {
  const field = document.getElementById(dataAt(target, "copies") ?? "");
  if (!(field instanceof HTMLInputElement && target instanceof HTMLElement)) return;
  field.select();
  // The clipboard API is missing on plain HTTP, which is how a phone on the same network comes in.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) target.textContent = dataAt(target, "done");
});
