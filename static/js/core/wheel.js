import { svg } from "./dom.js";

/** @typedef {{name: string, label: string, colour: string, mark?: string}} Pocket */

const RIM = 96;
const POCKETS_FROM = 56;
const POCKETS_TO = 88;

/** @type {(radius: number, degrees: number) => string} */
const point = (radius, degrees) =>
  `${radius * Math.sin((degrees * Math.PI) / 180)} ${-radius * Math.cos((degrees * Math.PI) / 180)}`;

/** A roulette wheel whose ball always comes to rest at the top. */
export class Wheel {
  #angle = 0;
  #pockets;
  #rotor;
  #ball = svg("circle", { class: "wheel-ball", cy: -63, r: 4.2 });
  #orbit = svg("g", { visibility: "hidden" }, this.#ball);
  #hub = svg("circle", { class: "wheel-hub", r: 30 });
  #result = svg("text", { class: "wheel-result", y: 9 });
  #caption = svg("text", { class: "wheel-caption", y: 20 });

  /** @param {Pocket[]} pockets in their order round the wheel */
  constructor(pockets) {
    this.#pockets = pockets;
    this.#rotor = svg("g", {}, ...pockets.map((pocket, index) => this.#drawPocket(pocket, index)));
    for (const turn of [0, 45, 90, 135]) {
      this.#rotor.append(svg("path", { class: "wheel-spoke", d: "M-48 0H48", transform: `rotate(${turn})` }));
    }
    this.element = svg(
      "svg",
      { class: "wheel", viewBox: "-100 -100 200 200", "aria-hidden": true },
      svg("circle", { class: "wheel-rim", r: RIM }),
      svg("circle", { class: "wheel-cone", r: POCKETS_FROM }),
      this.#rotor,
      this.#hub,
      this.#result,
      this.#caption,
      this.#orbit,
    );
  }

  /**
   * @param {string} name
   * @param {number} duration until the ball lands, in milliseconds
   */
  spinTo(name, duration) {
    this.clear();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const from = this.#angle;
    const timing = { duration, easing: "cubic-bezier(.2, .45, .45, 1)" };
    this.#turnTo(name);
    this.#rotor.animate({ transform: [`rotate(${from - 720}deg)`, `rotate(${this.#angle}deg)`] }, timing);
    this.#orbit.animate({ transform: ["rotate(1440deg)", "rotate(0deg)"] }, timing);
    const heights = [-28, -28, -2, -12, 0].map((height) => `translateY(${height}px)`);
    this.#ball.animate({ transform: heights, offset: [0, 0.6, 0.8, 0.88, 1] }, duration);
  }

  /** @param {string} name */
  land(name) {
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    const pocket = this.#turnTo(name);
    this.#hub.setAttribute("class", `wheel-hub ${pocket.colour}`);
    this.#result.textContent = pocket.label;
    this.#caption.textContent = pocket.mark ?? "";
  }

  clear() {
    this.#hub.setAttribute("class", "wheel-hub");
    this.#result.textContent = this.#caption.textContent = "";
    this.#orbit.setAttribute("visibility", "hidden");
  }

  /** @param {string} name */
  #turnTo(name) {
    const index = this.#pockets.findIndex((pocket) => pocket.name === name);
    this.#angle = (-360 * index) / this.#pockets.length;
    this.#rotor.setAttribute("transform", `rotate(${this.#angle})`);
    this.#orbit.setAttribute("visibility", "visible");
    return this.#pockets[index];
  }

  /**
   * @param {Pocket} pocket
   * @param {number} index
   */
  #drawPocket(pocket, index) {
    const half = 180 / this.#pockets.length;
    const outer = `M${point(POCKETS_TO, -half)}A${POCKETS_TO} ${POCKETS_TO} 0 0 1 ${point(POCKETS_TO, half)}`;
    return svg(
      "g",
      { class: `wheel-pocket ${pocket.colour}`, transform: `rotate(${2 * half * index})` },
      svg("path", { d: `${outer}L${point(POCKETS_FROM, half)}L${point(POCKETS_FROM, -half)}Z` }),
      svg("text", { y: -76 }, pocket.label),
    );
  }
}
