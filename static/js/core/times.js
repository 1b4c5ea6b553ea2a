/** Fills in what the `local_time` and `countdown` template filters leave. */

const language = document.documentElement.lang === "en" ? "en-GB" : document.documentElement.lang;
const inMyZone = new Intl.DateTimeFormat(language, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
  timeZone: document.documentElement.dataset.zone || undefined,
  timeZoneName: "short",
});

/** @type {WeakMap<Element, number>} */
const endings = new WeakMap();

/** @param {number} seconds */
function timeLeft(seconds) {
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(
    Math.floor,
  );
  /** @type {(count: number, unit: string) => string} */
  const inWords = (count, unit) => count.toLocaleString(language, { style: "unit", unit });
  if (days) return `${inWords(days, "day")} ${inWords(hours, "hour")}`;
  if (hours) return `${inWords(hours, "hour")} ${inWords(minutes, "minute")}`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function showTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    time.textContent = inMyZone.format(new Date(time.getAttribute("datetime") ?? ""));
    time.removeAttribute("data-local");
  }
  for (const countdown of document.querySelectorAll("[data-seconds]")) {
    const ending =
      endings.get(countdown) ?? performance.now() + 1000 * Number(countdown.getAttribute("data-seconds"));
    endings.set(countdown, ending);
    countdown.textContent = timeLeft(Math.max(0, Math.round((ending - performance.now()) / 1000)));
  }
}

export function keepTimes() {
  showTimes();
  setInterval(showTimes, 1000);
  document.addEventListener("htmx:afterSwap", showTimes);
}
