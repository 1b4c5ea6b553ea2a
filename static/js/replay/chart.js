/** The chances of a home win, a draw and an away win through the match. Each mini-time is a button. */

/** @import {Chances, ReviewedMiniTime} from "./review.js" */
import { html, part, svg } from "../core/dom.js";
import { format, gettext } from "../core/i18n.js";
import { percentage } from "../match/labels.js";
import { page } from "../match/page-data.js";
import { startOf } from "./steps.js";

/** @param {Chances} chances */
export const chancesInWords = ({ home, draw, away }) =>
  format(gettext("%(home)s %(win)s, %(neither)s %(draw)s, %(away)s %(loss)s"), {
    home: page.teams.home.name,
    away: page.teams.away.name,
    neither: part("neither").textContent ?? "",
    win: percentage(home),
    draw: percentage(draw),
    loss: percentage(away),
  });

/**
 * @param {ReviewedMiniTime[]} miniTimes
 * @param {number} current
 */
export function chart(miniTimes, current) {
  const points = [miniTimes[0].before, ...miniTimes.map(({ after }) => after)];
  const width = miniTimes.length;
  /** @type {(side: string, edge: number, reach: (chances: Chances) => number) => SVGElement} */
  const band = (side, edge, reach) =>
    svg("polygon", {
      class: side,
      points: `0,${edge} ${points.map((chances, x) => `${x},${reach(chances)}`).join(" ")} ${width},${edge}`,
    });
  const columns = miniTimes.map(({ mini_time: number, after }) => {
    const label = format(gettext("Mini-time %(number)s. After it: %(chances)s"), {
      number,
      chances: chancesInWords(after),
    });
    const attributes = {
      "data-go": startOf(number),
      "aria-current": number === current,
      "aria-label": label,
    };
    return html("button", { ...attributes, title: label }, String(number));
  });
  return [
    svg(
      "svg",
      { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none", "aria-hidden": true },
      band("home", 1, ({ home }) => 1 - home),
      band("away", 0, ({ away }) => away),
      svg("path", { d: `M0 .5H${width}` }),
    ),
    html("div", {}, ...columns),
  ];
}
