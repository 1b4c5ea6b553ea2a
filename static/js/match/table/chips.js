/** Chips as they lie on the table. */

/** @import {Bet, Side} from "../types.js" */
/** @import {Layout} from "./geometry.js" */
import { svg } from "../../core/dom.js";
import { isInside, spots, table } from "../page-data.js";
import { placed } from "./drawing.js";
import { placeOf } from "./geometry.js";

/** @typedef {Bet & {side: Side, player: string, slot?: number, state?: string}} LaidChip */

const LONGEST_TAG = 10;

/**
 * Beside the shirt or the label, so that both stay readable.
 * @param {Layout} layout
 * @param {string} name
 */
function restingPlace(layout, name) {
  const spot = spots[name];
  if (isInside(spot)) {
    const { along, across } = placeOf(spot);
    const { x, y } = layout.at(along, across);
    return spot.kind === "number" ? { x: x + 24 * layout.unit, y: y + 6 * layout.unit } : { x, y };
  }
  const box = layout.boxes[name];
  if (!box) return null;
  const isNarrow = box.width < 100;
  return isNarrow
    ? { x: box.x + box.width - 14, y: box.y + box.height - 6 }
    : { x: box.x + box.width / 2 + 58, y: box.y + 15 };
}

/**
 * @param {Layout} layout
 * @param {LaidChip[]} chips
 */
export function drawChips(layout, chips) {
  return chips.map((chip, index) => {
    const place = restingPlace(layout, chip.spot);
    if (!place) return null;
    const beneath = chips.slice(0, index).filter((other) => other.spot === chip.spot).length;
    const isOnTop = !chips.slice(index + 1).some((other) => other.spot === chip.spot);
    const letters = [...chip.player];
    const tag = letters.length > LONGEST_TAG ? `${letters.slice(0, LONGEST_TAG - 1).join("")}…` : chip.player;
    // A pile leans away from whichever is nearer: a label, or the edge of the table.
    const lean = (layout.boxes[chip.spot]?.width ?? 0) > 100 ? 13 : -13 * layout.unit;
    const kind = table.chip_values[chip.chip] > 1 ? "tactical" : "";
    return svg(
      "g",
      {
        class: `laid ${chip.side} ${kind} ${chip.state ?? ""}`,
        "data-slot": chip.slot,
        transform: placed({ x: place.x + beneath * lean, y: place.y }, Math.max(layout.unit, 0.8)),
      },
      svg("circle", { class: "face", r: 15 }),
      svg("circle", { class: "edge", r: 12.6, pathLength: 48 }),
      svg("text", { y: 4.6 }, chip.chip),
      isOnTop && svg("text", { class: "tag", y: 27 }, tag),
    );
  });
}
