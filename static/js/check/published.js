/** A changed award, rating or losing bet can leave a record sound in itself. The site's own copy shows it. */

/** @import {Finding} from "./findings.js" */
/** @import {MatchRecord} from "./record.js" */
import { gettext } from "../core/i18n.js";
import { SIDES } from "../match/page-data.js";

/**
 * Names are left out, since staff may replace them later.
 * @param {MatchRecord} record
 * @returns {Record<string, string>}
 */
function givens(record) {
  const { awarded, mini_times: miniTimes } = record;
  const teams = SIDES.map((side) => [side, `${record[side].rating} ${record[side].captain}`]);
  const slips = miniTimes.flatMap((both, index) =>
    SIDES.map((side) => [
      `mini_times[${index}].${side}`,
      both[side].bets.map(({ chip, spot }) => `${chip} ${spot}`).join(", "),
    ]),
  );
  const award = awarded
    ? [["awarded", `${awarded.goals.join("–")} ${awarded.winner} ${awarded.reason}`]]
    : [];
  return Object.fromEntries([...teams, ...slips, ...award]);
}

/**
 * @param {MatchRecord} record
 * @param {MatchRecord} published
 * @returns {Finding[]} the first difference, if there is one
 */
export function differenceFrom(published, record) {
  const [theirs, ours] = [givens(published), givens(record)];
  const place = Object.keys({ ...theirs, ...ours }).find((each) => theirs[each] !== ours[each]);
  if (!place) return [];
  const [follows, recorded] = [theirs[place] ?? gettext("none"), ours[place] ?? gettext("none")];
  return [{ title: `${gettext("The site’s own copy")}, ${place}`, follows, recorded }];
}
