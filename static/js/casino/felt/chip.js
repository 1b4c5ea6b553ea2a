import { svg } from "../../core/dom.js";
import { page } from "../page-data.js";
import { onAChip } from "../words.js";

/** @typedef {{coins: number, colour: number | null, state?: string}} Chip a colour of null is cash */

/**
 * Past the last colour, seats use the colours again with another edge.
 * @param {number | null} colour
 */
function classesOf(colour) {
  if (colour === null) return "cash";
  const [body, lap] = [colour % page.colours.length, Math.floor(colour / page.colours.length)];
  return `colour-${body}${lap ? ` edge-${(body + lap) % page.colours.length}` : ""}`;
}

/**
 * @param {Chip} chip
 * @param {number} radius
 * @param {boolean} showsItsFace
 */
export function drawChip({ coins, colour, state = "" }, radius, showsItsFace = true) {
  const face = showsItsFace && coins ? onAChip(coins) : "";
  return svg(
    "g",
    { class: `token ${classesOf(colour)} ${state}`, transform: `scale(${radius / 12})` },
    svg("circle", { class: "token-body", r: 12 }),
    svg("circle", { class: "token-edge", r: 10.2, pathLength: 12 }),
    face && svg("text", { "font-size": [12, 11, 8.5][face.length - 1] ?? 7 }, face),
  );
}

/** @param {Chip} chip */
export const chipIcon = (chip) =>
  svg("svg", { class: "token-icon", viewBox: "-13 -13 26 26", "aria-hidden": true }, drawChip(chip, 12));
