// Games live in wasm memory, which the garbage collector does not see. A finalizer would not help, as none runs
// during a bot's loop. So only the newest games stay there, and any other is kept as text until it is used again.

const MOST_LIVE_GAMES = 2048;

/** @typedef {{ freeze(): string, free(): void }} Core */

/** @type {Pooled<any>[]} */
const live = [];
let oldest = 0;

/** @template {Core} C */
export class Pooled {
  /** @type {C | undefined} */
  #core;
  #frozen = "";
  #thaw;

  /**
   * @param {C} core
   * @param {(frozen: string) => C} thaw
   */
  constructor(core, thaw) {
    this.#thaw = thaw;
    this.#admit(core);
  }

  /** It is only good until another game is made or used. */
  get core() {
    return this.#core ?? this.#admit(this.#thaw(this.#frozen));
  }

  /** @param {C} core */
  #admit(core) {
    const leaver = live[oldest];
    if (leaver) {
      leaver.#frozen = leaver.#core.freeze();
      leaver.#core.free();
      leaver.#core = undefined;
    }
    live[oldest] = this;
    oldest = (oldest + 1) % MOST_LIVE_GAMES;
    return (this.#core = core);
  }
}
