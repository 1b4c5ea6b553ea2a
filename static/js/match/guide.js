/** The guided match's lesson. Each step follows from the match and the hand, so a reload keeps its place. */

/** @import {Hand} from "./hand.js" */
/** @import {ShownMatch} from "./shown-match.js" */
/** @import {Side} from "./types.js" */
import { part, setText } from "../core/dom.js";
import { format, gettext } from "../core/i18n.js";
import { spots, table } from "./page-data.js";

/** @typedef {[text: string, pointAt?: string]} Step */
/** @typedef {{title: string, betting: (hand: Hand) => Step, show: string}} Lesson */

/** @param {Hand} hand */
const hasNumber = (hand) => hand.bets.some((bet) => spots[bet.spot].kind === "number");

/** @param {Hand} hand */
const hasWideBet = (hand) => hand.bets.some((bet) => spots[bet.spot].kind !== "number");

/** @type {Lesson[]} one for each of the first mini-times */
const LESSONS = [
  {
    title: gettext("Chips"),
    betting(hand) {
      if (hand.combination === null)
        return [
          gettext("Your chips are your players. Pick combination 1: a single chip, worth 1 point."),
          "combinations",
        ];
      if (hasNumber(hand) && !hand.canConfirm)
        return [gettext("Now lay the rest, wherever you like."), "pitch"];
      if (!hand.canConfirm)
        return [
          gettext(
            "First limit: one chip must be on a single number. Lay it on any shirt; that pays 36 times.",
          ),
          "pitch",
        ];
      return [gettext("Press Bet laid. Your opponent sees nothing until both slips are in."), "confirm"];
    },
    show: gettext(
      "The wheel spins once for each side. A winning chip earns its value times the payout. Either way it is used up.",
    ),
  },
  {
    title: gettext("Combinations"),
    betting(hand) {
      if (hand.combination === null)
        return [
          gettext(
            "You play each combination once, in any order. Pick one with a big dot: that is a tactical chip, worth 3.",
          ),
          "combinations",
        ];
      if (!hasNumber(hand)) return [gettext("The first limit again: put one chip on a shirt."), "pitch"];
      if (!hand.canConfirm)
        return [
          gettext(
            "Now a team bet, such as Black. Second limit: together your bets cover at most %(most)s sectors.",
          ),
          "team-bets",
        ];
      if (hasWideBet(hand))
        return [
          gettext(
            "Wider bets win more often and pay less. The bar counts your sectors, up to %(most)s. Press Bet laid.",
          ),
          "confirm",
        ];
      return [
        gettext("Second limit: together your bets cover at most %(most)s sectors. Press Bet laid."),
        "confirm",
      ];
    },
    show: gettext("Points carry over for the whole match. Watch the bar under your name."),
  },
  {
    title: gettext("%(goal)s points make a goal"),
    betting(hand) {
      if (!hand.canConfirm)
        return [
          gettext(
            "Every %(goal)s points is a goal, and points short of one count for nothing. Lay any slip, or press Suggest.",
          ),
          "suggest",
        ];
      return [
        gettext(
          "Goal and Blank count the sectors that would score, and those that would win nothing. Press Bet laid.",
        ),
        "odds",
      ];
    },
    show: gettext(
      "A spin that wins nothing is a blank. Two in a row bring a yellow card, which costs no chips.",
    ),
  },
  {
    title: gettext("The skill"),
    betting(hand) {
      if (!hand.canConfirm)
        return [
          gettext(
            "Every bet is fair. The skill is in fitting your risk to the score, your points and your chips. Press Suggest.",
          ),
          "suggest",
        ];
      return [
        gettext("The coach gives its reason. Move any chip that you like, then press Bet laid."),
        "confirm",
      ];
    },
    show: gettext(
      "Between mini-times a penalty or a free kick may add a goal. They favour the team with the higher rating.",
    ),
  },
];
const PLAY_ON = gettext(
  "Most goals after %(last)s mini-times wins. Play on, and press Suggest whenever you like.",
);

/**
 * @param {ShownMatch} match
 * @param {Hand} hand
 * @param {Side} side
 * @returns {[title: string, ...Step]}
 */
function currentStep(match, hand, side) {
  const { mode, confirmed, scoreboard } = match;
  const lesson = LESSONS[scoreboard.mini_time - 1];
  if (match.ending?.type === "abandoned")
    return [gettext("Called off"), gettext("You can start again from Learn.")];
  if (mode === "over")
    return [
      gettext("Full time"),
      gettext("The replay shows what your choices were worth, and what was luck."),
    ];
  if (!lesson) return [gettext("That is the whole game"), PLAY_ON];
  if (!match.boxes[side])
    return [gettext("Welcome"), gettext("There is no clock in this match, so take your time.")];
  const title = `${scoreboard.mini_time}/${LESSONS.length} · ${lesson.title}`;
  return mode === "betting" && !confirmed[side] ? [title, ...lesson.betting(hand)] : [title, lesson.show];
}

/**
 * @param {ShownMatch} match
 * @param {Hand} hand
 * @param {Side} side
 */
export function renderGuide(match, hand, side) {
  const [title, text, pointAt] = currentStep(match, hand, side);
  const figures = { most: table.most_sectors, goal: table.points_for_a_goal, last: table.full_time };
  setText(part("guide-title"), format(title, figures));
  setText(part("guide-text"), format(text, figures));
  part("match").dataset.pointAt = pointAt ?? "";
}
