/** @import {Bet, Box, OwnSlip} from "./types.js" */
/** @import {Message} from "../core/live-socket.js" */
import { newNonce } from "../core/nonce.js";
import { spots, table } from "./page-data.js";
import { without } from "./shown-match.js";
import { witnessNonce } from "./witness.js";

/** @typedef {{chip: string, spot: string | null}} Slot */

const OPEN = ".";

/** @param {Bet[]} bets */
const fingerprint = (bets) =>
  bets
    .map((bet) => `${bet.chip} ${bet.spot}`)
    .sort()
    .join();

/** My slip. A change shows at once and goes to the server, whose answer has the last word. */
export class Hand {
  /** @type {number | null} */
  combination = null;
  /** @type {Slot[]} */
  slots = [];
  /** @type {number | null} the slot whose chip goes on the next spot that I choose */
  held = null;
  /** @type {Box} */
  box = { chips: [], combinations: [] };
  confirming = false;
  #miniTime = 0;
  #nonce = "";
  #unanswered = 0;
  /** @type {OwnSlip | null} */
  #latest = null;
  #suggestion = { miniTime: 0, bets: "", reason: "" };
  #link;

  /**
   * @param {object} link
   * @param {(request: Message) => Promise<Message>} link.request
   * @param {() => void} link.render
   * @param {(text: string) => void} link.warn
   */
  constructor(link) {
    this.#link = link;
  }

  get stored() {
    return this.#latest?.mini_time === this.#miniTime ? this.#latest : null;
  }

  get locked() {
    return this.confirming || Boolean(this.stored?.confirmed);
  }

  get canConfirm() {
    return !this.locked && this.slots.length > 0 && this.slots.every((slot) => slot.spot);
  }

  /** @returns {Bet[]} */
  get bets() {
    return this.slots.flatMap(({ chip, spot }) => (spot ? [{ chip, spot }] : []));
  }

  /** The server's count for the chips as they lie now. */
  get odds() {
    return this.bets.length && this.#isAsStored() ? this.stored?.odds : null;
  }

  /** The coach's, for as long as my slip is the one that it suggested. */
  get reason() {
    const { miniTime, bets, reason } = this.#suggestion;
    return miniTime === this.#miniTime && bets === fingerprint(this.bets) ? reason : "";
  }

  /** The chips that are neither played nor in my hand. */
  get spare() {
    return without(
      this.box.chips,
      this.slots.map((slot) => slot.chip),
    );
  }

  /**
   * @param {number} miniTime
   * @param {Box} box
   */
  open(miniTime, box) {
    [this.#miniTime, this.box, this.#nonce, this.confirming] = [miniTime, box, newNonce(), false];
    this.#followServer();
  }

  /** @param {OwnSlip} slip from this tab's request or another's */
  receive(slip) {
    const latest = this.#latest;
    if (!latest || (slip.mini_time - latest.mini_time || slip.version - latest.version) > 0)
      this.#latest = slip;
    if (!this.#unanswered) this.#followServer();
  }

  /**
   * The server's mark for a spot where the held chip may not go, or null.
   * @param {string} name
   */
  whyClosed(name) {
    const { stored } = this;
    if (this.held === null || !stored || !this.#isAsStored()) return null;
    const { chip, spot } = this.slots[this.held];
    const laid = stored.bets.findIndex((bet) => bet.chip === chip && bet.spot === spot);
    const marks = spot ? stored.spots_for_laid_chips[laid] : stored.spots_for_next_chip;
    const mark = marks?.[table.spots.indexOf(spots[name])] ?? OPEN;
    return mark === OPEN ? null : mark;
  }

  /** @param {number} combination */
  choose(combination) {
    if (combination === this.combination) return;
    this.#deal(combination, []);
    this.#sendSlip("draft");
  }

  /** @param {number | null} slot */
  hold(slot) {
    this.held = slot ?? this.#firstUnlaid();
    this.#link.render();
  }

  /**
   * @param {number} slot
   * @param {string | null} spot null takes the chip back
   */
  move(slot, spot) {
    this.slots[slot].spot = spot;
    this.held = spot ? this.#firstUnlaid() : slot;
    this.#sendSlip("draft");
  }

  /**
   * @param {number} slot
   * @param {string} chip
   */
  swap(slot, chip) {
    [this.slots[slot].chip, this.held] = [chip, slot];
    this.#sendSlip("draft");
  }

  layForMe() {
    this.#send({ type: "fill" });
  }

  suggest() {
    this.#send({ type: "suggest" });
  }

  async confirm() {
    if (!this.canConfirm) return;
    [this.confirming, this.held] = [true, null];
    await this.#sendSlip("confirm");
    this.confirming = false;
    this.#link.render();
  }

  /** @param {string} type */
  #sendSlip(type) {
    return this.#send({ type, combination: this.combination, bets: this.bets });
  }

  /** @param {Message} request */
  async #send(request) {
    this.#unanswered++;
    this.#link.render();
    const [miniTime, nonce] = [this.#miniTime, this.#nonce];
    witnessNonce(miniTime, nonce, false);
    const reply = await this.#link.request({ ...request, mini_time: miniTime, nonce });
    if (request.type === "confirm" && reply.slip) witnessNonce(miniTime, nonce, true);
    this.#unanswered--;
    if (reply.reason)
      this.#suggestion = { miniTime, bets: fingerprint(reply.slip.bets), reason: reply.reason };
    if (reply.slip) this.receive(reply.slip);
    else if (!this.#unanswered) this.#followServer();
    if (reply.reasons)
      this.#link.warn(reply.reasons.map((/** @type {any} */ reason) => reason.message).join(" "));
    this.#link.render();
  }

  #isAsStored() {
    return (
      this.stored?.combination === this.combination &&
      fingerprint(this.stored.bets) === fingerprint(this.bets)
    );
  }

  #followServer() {
    const { stored } = this;
    if (!stored) [this.combination, this.slots, this.held] = [null, [], null];
    else if (!this.#isAsStored()) this.#deal(stored.combination, stored.bets);
    if (this.locked) this.held = null;
  }

  /**
   * Fill the combination's slots with the chips laid, and then with those of which the box has most.
   * @param {number} combination
   * @param {Bet[]} bets
   */
  #deal(combination, bets) {
    let [laid, spare] = [
      bets,
      without(
        this.box.chips,
        bets.map((bet) => bet.chip),
      ),
    ];
    const copies = (/** @type {string} */ chip) => spare.filter((each) => each === chip).length;
    this.combination = combination;
    this.slots = table.combinations[combination].map((value) => {
      const bet = laid.find(({ chip }) => table.chip_values[chip] === value);
      if (bet) {
        laid = without(laid, [bet]);
        return { ...bet };
      }
      const [chip] = spare
        .filter((each) => table.chip_values[each] === value)
        .sort((a, b) => copies(b) - copies(a));
      spare = without(spare, [chip]);
      return { chip, spot: null };
    });
    this.held = this.#firstUnlaid();
  }

  #firstUnlaid() {
    const slot = this.slots.findIndex(({ spot }) => !spot);
    return slot < 0 ? null : slot;
  }
}
