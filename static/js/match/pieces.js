/** Small things that several panels draw. */

/** @import {Sector, Side} from "./types.js" */
import { html } from "../core/dom.js";
import { twinMark } from "./labels.js";
import { table } from "./page-data.js";

/**
 * @param {string} chip
 * @param {Side} side
 */
export const chipToken = (chip, side) =>
  html("span", { class: `chip ${side} ${table.chip_values[chip] > 1 ? "tactical" : ""}` }, chip);

/** @param {Sector} sector */
export const sectorBadge = (sector) =>
  html("span", { class: `badge ${sector.colour}` }, sector.number + twinMark(sector));
