/** Win chances, as they stood when bets last opened. */

/** @import {ShownMatch} from "./shown-match.js" */
import { part } from "../core/dom.js";
import { percentage } from "./labels.js";

/** @param {ShownMatch} match */
export function renderChances({ chances, teams }) {
  const panel = part("chances");
  panel.classList.toggle("unknown", !chances);
  if (!chances) return;
  for (const [result, chance] of Object.entries(chances)) {
    part(`${result}-share`, panel).style.flexGrow = String(chance);
    part(`${result}-chance`, panel).textContent = percentage(chance);
  }
  part("home-label", panel).textContent = teams.home.name;
  part("away-label", panel).textContent = teams.away.name;
}
