/** Taps, keys and drags on the cloth, as what they mean. */

import { dataAt } from "../../core/dom.js";

const DRAG_AFTER_PIXELS = 10;

/**
 * @typedef {object} Meanings
 * @property {(bet: string) => void} choose
 * @property {(bet: string) => void} remove
 * @property {(bet: string | null) => void} point
 * @property {(bet: string) => Element | null} lift the chip to drag, if this bet can be moved
 * @property {(from: string, to: string) => void} move
 */

/**
 * @param {HTMLElement} felt
 * @param {Meanings} meanings
 */
export function listenTo(felt, meanings) {
  /** @type {{from: string, chip: Element, x: number, y: number} | null} */
  let drag = null;
  let wasDragged = false;
  let isByMouse = false;
  /** @param {PointerEvent} event */
  const betUnder = ({ clientX, clientY }) => dataAt(document.elementFromPoint(clientX, clientY), "bet");
  const letGo = () => {
    drag?.chip.remove();
    drag = null;
  };

  felt.addEventListener("click", ({ target }) => {
    const bet = dataAt(target, "bet");
    if (bet && !wasDragged) meanings.choose(bet);
    wasDragged = false;
  });
  felt.addEventListener("contextmenu", (event) => {
    const bet = dataAt(event.target, "bet");
    event.preventDefault();
    if (bet && isByMouse) meanings.remove(bet); // a long press is how a drag begins
  });
  felt.addEventListener("keydown", (event) => {
    const bet = dataAt(event.target, "bet");
    const meaning = {
      Enter: meanings.choose,
      " ": meanings.choose,
      Delete: meanings.remove,
      Backspace: meanings.remove,
    }[event.key];
    if (!bet || !meaning) return;
    event.preventDefault();
    meaning(bet);
  });
  felt.addEventListener("focusin", ({ target }) => meanings.point(dataAt(target, "bet")));
  felt.addEventListener("focusout", () => meanings.point(null));
  felt.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && meanings.point(null));

  felt.addEventListener("pointerdown", ({ target, button, pointerType, clientX, clientY }) => {
    letGo();
    const from = dataAt(target, "bet");
    const chip = from && button === 0 && meanings.lift(from);
    [wasDragged, isByMouse] = [false, pointerType === "mouse"];
    if (from && chip) drag = { from, chip, x: clientX, y: clientY };
  });
  felt.addEventListener("pointermove", (event) => {
    if (drag || event.pointerType === "mouse") meanings.point(betUnder(event));
    if (!drag || !(drag.chip instanceof SVGElement)) return;
    wasDragged ||= Math.hypot(event.clientX - drag.x, event.clientY - drag.y) > DRAG_AFTER_PIXELS;
    if (!wasDragged) return;
    drag.chip.classList.add("dragged");
    drag.chip.style.translate = `${event.clientX}px ${event.clientY}px`;
    if (!drag.chip.isConnected) document.body.append(drag.chip);
  });
  addEventListener("pointerup", (event) => {
    const to = drag && wasDragged && betUnder(event);
    if (drag && to && to !== drag.from) meanings.move(drag.from, to);
    letGo();
  });
  addEventListener("pointercancel", letGo);
  // Only a finger on one's own chip keeps the page from scrolling.
  felt.addEventListener("touchmove", (event) => drag && event.cancelable && event.preventDefault(), {
    passive: false,
  });
}
