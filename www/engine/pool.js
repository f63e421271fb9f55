// A Snake is too large to copy in and out of the wasm, so it lives there, where the garbage collector does not see it.
// A finalizer would not help, as none runs during a bot's loop. So only the newest games stay there, and any other is
// kept as text until it is used again.

const FIRST_LIVE_GAMES = 2048;
const MOST_LIVE_GAMES = 16_384;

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
    this.#admit(core, FIRST_LIVE_GAMES);
  }

  /** It is only good until another game is made or used. */
  get core() {
    // A game that is woken shows that the program uses more than there is room for.
    return this.#core ?? this.#admit(this.#thaw(this.#frozen), MOST_LIVE_GAMES);
  }

  /**
   * @param {C} core
   * @param {number} room With this many in the wasm already, the oldest leaves.
   */
  #admit(core, room) {
    if (live.length < room) {
      live.push(this);
    } else {
      const leaver = live[oldest];
      leaver.#frozen = leaver.#core.freeze();
      leaver.#core.free();
      leaver.#core = undefined;
      live[oldest] = this;
      oldest = (oldest + 1) % live.length;
    }
    return (this.#core = core);
  }
}
