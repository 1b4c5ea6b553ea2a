/** The server's time. The device's own clock is never read, since it may be minutes off. */
export class ServerClock {
  /** @type {number | null} */
  #offset = null;

  now() {
    return performance.now() + (this.#offset ?? 0);
  }

  /**
   * The server read `time` at some moment between our asking and now, which bounds the offset.
   * @param {number} time
   * @param {number} askedAt
   */
  learn(time, askedAt) {
    const least = time - performance.now();
    this.#offset = Math.min(Math.max(this.#offset ?? least, least), time - askedAt);
  }
}
