/** What the rerun gives, set beside what the record says. */

/** @import {Draw} from "../core/chance.js" */
/** @import {MatchRecord, PlayEvent} from "./record.js" */
/** @import {Rerun} from "./rerun.js" */
import { commitmentTo } from "../core/chance.js";
import { format, gettext, ngettext } from "../core/i18n.js";
import { SIDES } from "../match/page-data.js";
import { EVENT_FIELDS } from "./record.js";
import { awardedGoals, rerun } from "./rerun.js";
import * as words from "./words.js";

/**
 * @typedef {object} Finding it holds if `follows` and `recorded` are the same
 * @property {string} title
 * @property {Draw} [draw]
 * @property {string} [working]
 * @property {string} follows
 * @property {string} recorded
 * @property {boolean} [isRemark] nothing can be told from a difference
 *
 * @typedef {{title: string, findings: Finding[], followsHeading?: string}} Chapter
 */

/** @param {Finding} finding */
export const isFault = ({ follows, recorded, isRemark }) => follows !== recorded && !isRemark;

/** @type {(due: PlayEvent[], stated: PlayEvent[], inWords: (event: PlayEvent) => string) => Pick<Finding, "follows" | "recorded">} */
const compared = (due, stated, inWords) => ({
  follows: words.listed(due, inWords),
  recorded: words.listed(stated, inWords),
});

const SPIN_TITLES = {
  home: [gettext("Home’s spin"), gettext("Home’s points, goals and card")],
  away: [gettext("Away’s spin"), gettext("Away’s points, goals and card")],
};

/** @type {[string, (event: PlayEvent) => string][]} */
const SET_PIECE_STEPS = [
  [gettext("Set piece"), words.kindOf],
  [gettext("Awarded to"), words.sideOf],
  [gettext("The shot"), words.shotOf],
];

/**
 * @param {Rerun["miniTimes"][number]} miniTime
 * @param {MatchRecord} record
 * @returns {Chapter}
 */
function miniTimeChapter({ number, spins, setPiece }, record) {
  /** @param {string[]} types */
  const stated = (...types) =>
    record.events.filter((each) => each.mini_time === number && types.includes(each.type));
  /** @type {Finding[]} */
  const findings = spins.flatMap(({ side, draw, working, events }) => {
    const own = (/** @type {PlayEvent} */ event) => event.side === side;
    const [spun, gained] = SPIN_TITLES[side];
    return [
      {
        title: spun,
        draw,
        working,
        ...compared(events.slice(0, 1), stated("spin").filter(own), words.sectorOf),
      },
      { title: gained, ...compared(events, stated("spin", "goal", "card").filter(own), words.gainOf) },
    ];
  });
  const due = setPiece?.event ? [setPiece.event] : [];
  const steps = setPiece?.steps ?? [{ working: gettext("None is drawn at the whistle.") }];
  for (const [index, step] of steps.entries()) {
    const [title, inWords] = SET_PIECE_STEPS[index];
    findings.push({ title, ...step, ...compared(due, stated("penalty", "free-kick"), inWords) });
  }
  return { title: words.miniTimeName(number), findings };
}

/**
 * @param {Rerun["kicks"]} kicks
 * @param {MatchRecord} record
 * @returns {Chapter}
 */
function shootOutChapter(kicks, record) {
  const stated = record.events.filter(({ type }) => type === "shoot-out-kick");
  const findings = Array.from({ length: Math.max(kicks.length, stated.length) }, (_, index) => ({
    title: format(gettext("Kick %(number)s"), { number: index + 1 }),
    ...(kicks[index] ?? { working: gettext("This kick was not due.") }),
    ...compared(kicks[index] ? [kicks[index].event] : [], stated.slice(index, index + 1), words.shotOf),
  }));
  return { title: gettext("Shoot-out"), findings };
}

/**
 * @param {Rerun} played
 * @param {MatchRecord} record
 * @returns {Finding}
 */
function length({ miniTimes, isOver }, { mini_times: stated, awarded }) {
  const inWords = (/** @type {number} */ count) =>
    format(ngettext("%(count)s mini-time", "%(count)s mini-times", count), { count });
  const next = format(gettext("mini-time %(number)s is still to play"), { number: miniTimes.length + 1 });
  const follows = isOver || awarded ? inWords(miniTimes.length) : next;
  return { title: gettext("Length of the match"), follows, recorded: inWords(stated.length) };
}

/**
 * Whatever no other finding covers: an event out of order, or in a mini-time that was never played.
 * @param {PlayEvent[]} due
 * @param {PlayEvent[]} stated
 * @returns {Finding}
 */
function everyEvent(due, stated) {
  /** @param {PlayEvent | undefined} event */
  const written = (event) =>
    event ? JSON.stringify(event, ["type", ...Object.keys(EVENT_FIELDS[event.type])]) : gettext("none");
  const longer = due.length > stated.length ? due : stated;
  const index = longer.findIndex((_, at) => written(due[at]) !== written(stated[at]));
  if (index >= 0)
    return { title: `events[${index}]`, follows: written(due[index]), recorded: written(stated[index]) };
  return {
    title: gettext("Events, all in order"),
    follows: String(due.length),
    recorded: String(stated.length),
  };
}

/**
 * @param {Rerun} played
 * @param {NonNullable<MatchRecord["awarded"]>} awarded
 * @returns {Finding}
 */
function award({ result, isOver }, awarded) {
  const recorded = words.scoreOf(awarded);
  if (awarded.reason === "corrected") {
    const follows = gettext("nothing: it is an admin’s decision");
    return { title: gettext("Corrected result"), follows, recorded, isRemark: true };
  }
  const title = gettext("Result after conceding");
  if (isOver) return { title, follows: gettext("none: the match was played to its end"), recorded };
  const winner = awarded.winner ?? "home";
  const goals = awardedGoals(result.goals, SIDES.indexOf(winner));
  return { title, follows: words.scoreOf({ goals, winner }), recorded };
}

/**
 * @param {MatchRecord} record
 * @returns {Chapter[]}
 */
export function chaptersOf(record) {
  const played = rerun(record);
  const commitment = {
    title: gettext("Commitment"),
    working: format(gettext("SHA-256 of the seed %(seed)s"), { seed: record.seed }),
    follows: commitmentTo(record.seed),
    recorded: record.commitment,
  };
  const ending = [
    length(played, record),
    everyEvent(played.events, record.events),
    {
      title: gettext("Result of play"),
      follows: words.resultOf(played.result),
      recorded: words.resultOf(record.result),
    },
    ...(record.awarded ? [award(played, record.awarded)] : []),
  ];
  return [
    { title: gettext("The seed"), findings: [commitment] },
    ...played.miniTimes.map((miniTime) => miniTimeChapter(miniTime, record)),
    shootOutChapter(played.kicks, record),
    { title: gettext("The end"), findings: ending },
  ].filter(({ findings }) => findings.length);
}
