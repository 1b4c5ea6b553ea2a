/** The big moments, across the pitch. */

/** @import {ShownMatch} from "./shown-match.js" */
/** @import {MatchEvent, Side} from "./types.js" */
import { html, part } from "../core/dom.js";
import { format, gettext } from "../core/i18n.js";
import { playerName } from "./labels.js";

const LINGER_MS = 2200;
let timer = 0;

/** @type {Record<string, string>} */
const HEADLINES = {
  "kick-off": gettext("Kick-off"),
  "full-time": gettext("Full time"),
  "extra-time": gettext("Extra time"),
  "shoot-out": gettext("Shoot-out"),
  penalty: gettext("Penalty"),
  "free-kick": gettext("Free kick"),
  "shoot-out-kick": gettext("Next kick"),
  yellow: gettext("Yellow card"),
  "second-yellow": gettext("Second yellow"),
  red: gettext("Red card"),
};

export const clearBanner = () => part("banner").replaceChildren();

/**
 * @param {string} look
 * @param {string} headline
 * @param {MatchEvent} event
 * @param {ShownMatch} match
 */
function show(look, headline, { data }, match) {
  const team = match.teams[/** @type {Side} */ (data.side)];
  const who =
    team &&
    format(gettext("%(player)s, %(team)s"), {
      player: playerName(team, data.scorer ?? data.player),
      team: team.name,
    });
  part("banner").replaceChildren(
    html(
      "div",
      { class: `moment ${look} ${data.side ?? ""}` },
      html("strong", {}, headline),
      html("span", {}, who),
    ),
  );
  clearTimeout(timer);
  timer = setTimeout(clearBanner, LINGER_MS);
}

/**
 * The run-up to a kick, which must not show how it ends.
 * @param {MatchEvent} event
 * @param {ShownMatch} match
 */
export function bannerBefore(event, match) {
  if ("scored" in event.data) show("run-up", `${HEADLINES[event.type]}…`, event, match);
}

/**
 * @param {MatchEvent} event
 * @param {ShownMatch} match
 */
export function bannerFor(event, match) {
  const { type, data } = event;
  if (type === "goal" || data.scored) show("goal", gettext("Goal!"), event, match);
  else if ("scored" in data) show("miss", gettext("No goal"), event, match);
  else if (type === "card") show(`booking ${data.card}`, HEADLINES[data.card], event, match);
  else if (HEADLINES[type]) show("period", HEADLINES[type], event, match);
}
