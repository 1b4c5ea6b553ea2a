/**
 * Where each bet lies on the layout. Positions run along the twelve rows, with the zeros before 0, and across
 * the three columns, with the outside bets before 0.
 */

/** @import {Bet} from "../types.js" */
/** @import {Drawing, Place} from "./felt.js" */
import { svg } from "../../core/dom.js";
import { gettext } from "../../core/i18n.js";
import { bets, page, pocketColours } from "../page-data.js";

/** @typedef {[along: number, across: number, toAlong: number, toAcross: number]} Box */

const EVEN_CHANCES = ["low", "even", "red", "black", "odd", "high"];
const OUTSIDE_WIDTH = 0.58;
const HAS_TWO_ZEROS = "00" in bets;

/** @type {Record<string, number>} how far across, on the line between the zeros and the first row */
const BY_THE_ZEROS = HAS_TWO_ZEROS
  ? { "0-1": 0.45, "0-1-2": 0.9, "0-2": 1.2, "0-00-2": 1.5, "00-2": 1.8, "00-2-3": 2.1, "00-3": 2.55 }
  : { "0-1": 0.5, "0-1-2": 1, "0-2": 1.5, "0-2-3": 2, "0-3": 2.5 };

/** @type {Record<string, string[]>} */
const PRINT = {
  low: ["1–18"],
  high: ["19–36"],
  even: [gettext("EVEN")],
  odd: [gettext("ODD")],
  red: [gettext("RED")],
  black: [gettext("BLACK")],
  "dozen-1": [gettext("1st 12")],
  "dozen-2": [gettext("2nd 12")],
  "dozen-3": [gettext("3rd 12")],
  "black-odd-zero": [gettext("Black odd"), gettext("and 0")],
  "red-even-zero": [gettext("Red even"), gettext("and 0")],
};

/**
 * @param {Bet} bet
 * @returns {Box | null} null for a bet that lies on a line
 */
function boxOf({ name, kind }) {
  const third = Number(name.at(-1)) - 1;
  const chance = EVEN_CHANCES.indexOf(name);
  if (kind === "dozen") return [4 * third, -1, 4 * third + 4, 0];
  if (kind === "column") return [12, third, 13, third + 1];
  if (kind === "even-chance") return [2 * chance, -2, 2 * chance + 2, -1];
  if (kind === "side-bet") return name.startsWith("black") ? [-1, -2, 0, 0] : [12, -2, 13, 0];
  if (kind !== "straight-up") return null;
  if (!Number(name)) return [-1, name === "00" ? 1.5 : 0, 0, HAS_TWO_ZEROS && name === "0" ? 1.5 : 3];
  const [row, column] = [Math.floor((Number(name) - 1) / 3), (Number(name) - 1) % 3];
  return [row, column, row + 1, column + 1];
}

/**
 * @param {Bet} bet
 * @returns {Box} the patch of a line that takes its chip
 */
function patchOf({ name, kind, pockets }) {
  /** @type {(side: number) => number} */
  const middle = (side) =>
    pockets.reduce((sum, each) => sum + (boxOf(bets[each])?.[side] ?? 0), 0) / pockets.length;
  let [along, across] = [(middle(0) + middle(2)) / 2, (middle(1) + middle(3)) / 2];
  const touchesAZero = name.startsWith("0") && name !== "0-00";
  if (touchesAZero) [along, across] = [0, BY_THE_ZEROS[name] ?? 0];
  else if (kind === "street" || kind === "six-line") across = 0;
  const isNarrow =
    Number.isInteger(across) || name === "0-00" || (HAS_TWO_ZEROS && touchesAZero && name.includes("2"));
  const [long, wide] = [Number.isInteger(along) ? 0.2 : 0.3, isNarrow ? 0.15 : 0.35];
  return [along - long, across - wide, along + long, across + wide];
}

/** @type {Drawing} */
export function drawLayout(width, height) {
  const isUpright = height > width;
  const [length, breadth] = isUpright ? [height, width] : [width, height];
  const [row, column] = [length / 14, breadth / (3 + 2 * OUTSIDE_WIDTH)];
  /** @type {(along: number, across: number) => number[]} */
  const toScreen = (along, across) => {
    const over = column * (2 * OUTSIDE_WIDTH + across * (across < 0 ? OUTSIDE_WIDTH : 1));
    return isUpright ? [over, row * (along + 1)] : [row * (along + 1), breadth - over];
  };
  /** @type {(bet: Bet) => Place} */
  const place = (bet) => {
    const box = boxOf(bet);
    const [along, across, toAlong, toAcross] = box ?? patchOf(bet);
    const [[x1, y1], [x2, y2]] = [toScreen(along, across), toScreen(toAlong, toAcross)];
    const size = { width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
    const shape = svg("rect", { x: Math.min(x1, x2), y: Math.min(y1, y2), ...size });
    const [x, y] = box
      ? [(x1 + x2) / 2, (y1 + y2) / 2]
      : toScreen((along + toAlong) / 2, (across + toAcross) / 2);
    if (!box) return { bet, shape, x, y, look: "line", print: [] };
    const pocket = bet.kind === "straight-up" ? bet.name : undefined;
    const print = pocket ? [pocket] : (PRINT[bet.name] ?? [gettext("2 to 1")]);
    const look = pocket ? `number ${pocketColours[pocket]}` : `box ${bet.name} ${bet.kind}`;
    return {
      bet,
      shape,
      x,
      y,
      look,
      print,
      pocket,
      isTurned: isUpright && across < 0 && toAlong - along > 1,
    };
  };
  const places = page.bets.filter(({ kind }) => kind !== "racetrack").map(place);
  return {
    places: places.sort((a, b) => Number(a.look === "line") - Number(b.look === "line")),
    chipRadius: Math.min(0.37 * Math.min(row, column), 18),
  };
}
