/** What every page needs. */

import { dataAt } from "./core/dom.js";
import { notifyOfCalls, offerNotifications } from "./core/notifications.js";
import { reportLostPolls, skipUnchangedPolls } from "./core/polls.js";
import { markSentForms } from "./core/sent-forms.js";
import { offerThemes } from "./core/theme.js";
import { keepTimes } from "./core/times.js";

keepTimes();
document.addEventListener("htmx:afterSwap", notifyOfCalls);
offerNotifications();
offerThemes();
reportLostPolls();
skipUnchangedPolls();
markSentForms();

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
