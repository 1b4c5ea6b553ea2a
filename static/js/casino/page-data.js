/** @import {Pocket} from "../core/wheel.js" */
/** @import {Bet} from "./types.js" */

/**
 * @type {{id: number, is_open: boolean, team: number | null, terms: string, wheel: Pocket[], bets: Bet[], chips: number[],
 *   token_stacks: number[] | null, colours: string[], no_spin_reasons: Record<string, string>}}
 */
export const page = JSON.parse(document.getElementById("table-data")?.textContent ?? "");

/** @type {Record<string, Bet>} */
export const bets = Object.fromEntries(page.bets.map((bet) => [bet.name, bet]));

/** @type {Record<string, string>} */
export const pocketColours = Object.fromEntries(page.wheel.map(({ name, colour }) => [name, colour]));
