/** A match for a big screen or a frame: the show, and nothing to press. */

import { part } from "../core/dom.js";
import { Show } from "./show.js";
import { revealedTable } from "./stage.js";
import { Pitch } from "./table/pitch.js";

const pitch = new Pitch(part("pitch"));
/** @type {Show} */
const show = new Show({ neverSeated: true, render: () => pitch.render(revealedTable(show.match)) });
show.render();
