/** The match page: joins the socket, the show and the controls. */

/** @import {MatchEvent} from "./types.js" */
/** @import {LaidChip} from "./table/chips.js" */
import { part } from "../core/dom.js";
import { LiveSocket } from "../core/live-socket.js";
import { bannerBefore, bannerFor, clearBanner } from "./banner.js";
import { renderBoxes } from "./boxes.js";
import { commentate } from "./commentary.js";
import { Controls } from "./controls.js";
import { Hand } from "./hand.js";
import { playerName } from "./labels.js";
import { warn } from "./notices.js";
import { page, spots } from "./page-data.js";
import { keepPresence, offerToConcede } from "./presence.js";
import { renderClocks, renderScoreboard } from "./scoreboard.js";
import { closeSheet } from "./sheets.js";
import { ShownMatch } from "./shown-match.js";
import { renderStage, revealedChips, wheel } from "./stage.js";
import { narrowScreen } from "./table/geometry.js";
import { Pitch } from "./table/pitch.js";
import { Timeline } from "./timeline.js";
import { witnessEvents } from "./witness.js";

const match = new ShownMatch();
const pitch = new Pitch(part("pitch"));
const timeline = new Timeline({ now: () => socket.clock.now(), buildUp, reveal, render });
const hand = new Hand({ request: (request) => socket.request(request), render, warn });
const controls = new Controls(match, hand, pitch);

/** @type {LiveSocket} */
const socket = new LiveSocket({
  path: () => `/ws/matches/${page.id}/?after=${timeline.lastReceived}`,
  pingEveryMs: page.side ? 5000 : 20000, // a crowd is large, and has no clock to lose
  onStatus: () => (part("reconnecting").hidden = socket.connected),
  onMessage(message) {
    if (message.type === "events") witnessEvents(message.events);
    if (message.type === "events" && !timeline.add(message.events)) {
      socket.request({ type: "sync", after: timeline.lastReceived });
    } else if (message.type === "slip") {
      hand.receive(message.slip);
      render();
    } else if (message.type === "pong") timeline.advance();
    else if (message.type === "hello" && message.side !== page.side) location.reload(); // signed in or out meanwhile
  },
});

/**
 * @param {MatchEvent} event
 * @param {number} duration
 */
function buildUp(event, duration) {
  if (event.type === "spin") {
    match.spinning = event.data.side;
    wheel.spinTo(event.data.sector, duration);
  }
  bannerBefore(event, match);
}

/**
 * @param {MatchEvent} event
 * @param {boolean} isFresh
 */
function reveal(event, isFresh) {
  const { type, data } = event;
  match.apply(event);
  commentate(event, match, isFresh);
  if (isFresh) bannerFor(event, match);
  if (type === "spin") wheel.land(data.sector);
  if (type === "betting" && page.side) {
    hand.open(data.mini_time, data.boxes[page.side]);
    clearBanner();
  }
  if (type === "betting" || type === "shoot-out") wheel.clear();
  if (["betting", "slips", "full-time"].includes(type)) closeSheet();
}

/** @returns {LaidChip[]} */
function chipsOnTable() {
  const { side } = page;
  if (match.mode === "betting" && side) {
    return hand.slots.flatMap(({ chip, spot }, slot) => {
      const state = hand.held === slot ? "held" : "";
      return spot ? [{ chip, spot, side, slot, state, player: playerName(match.teams[side], chip) }] : [];
    });
  }
  return revealedChips(match);
}

function render() {
  const chips = chipsOnTable();
  const inPlay = chips.filter(
    (chip) => chip.side === (match.mode === "betting" ? page.side : match.spinning),
  );
  part("match").dataset.mode = match.mode;
  part("match").classList.toggle("can-bet", controls.canBet || hand.confirming);
  pitch.render({
    chips,
    covered: inPlay.flatMap((chip) => spots[chip.spot].sectors),
    landed: (match.spinning && match.spins[match.spinning]?.sector) ?? null,
    laying: controls.canBet && hand.held !== null,
    whyClosed: controls.whyClosed,
  });
  controls.render();
  renderScoreboard(match);
  renderClocks(match, socket.clock.now());
  renderStage(match);
  renderBoxes(match);
}

if (page.side) {
  keepPresence(socket, match, page.side);
  offerToConcede(socket);
}
narrowScreen.addEventListener("change", render);
// Challenges would distract during play, but an offer of a rematch should show.
setInterval(
  () =>
    match.mode === "over" && document.querySelector('[data-part="calls"]')?.dispatchEvent(new Event("look")),
  3000,
);
setInterval(() => renderClocks(match, socket.clock.now()), 200);
render();
