import { advise, initSync, load } from "../build/coach.js";
import { files } from "../build/files.js";
import { readFile } from "../element/loader.js";
import { Game2048, readRecordOf, usePositionOf } from "./game-2048.js";
import { hint, network, question, Reviewer } from "./program.js";

/** @type {string | undefined} The wasm holds one network at a time. */
let loaded;

/** @param {Game2048} game */
function networkOf(game) {
  usePositionOf(game);
  return network();
}

/** @param {unknown} options */
function goalIn(options) {
  if (typeof options !== "object" || !options)
    throw new TypeError(`The options are an object, not ${String(options)}.`);
  const { goal, ...others } = /** @type {{ goal?: unknown }} */ (options);
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new Error(`“${unknown}” is not an option of advise, which has only goal.`);
  return goal === undefined ? undefined : String(goal);
}

export class Coach {
  #networks;

  /** @param {Map<string, Uint8Array>} networks */
  constructor(networks) {
    if (!(networks instanceof Map)) throw new TypeError("Get a coach from `await Coach.load()`.");
    this.#networks = networks;
  }

  /** @param {unknown} [options] Those of the only kind of game that it will be asked about. */
  static async load(options) {
    const wanted = options === undefined ? "" : `${networkOf(new Game2048(options))}.bin`;
    const paths = Object.keys(files).filter((path) => path.startsWith(`network-${wanted}`));
    const [module, ...networks] = await Promise.all(["coach.wasm", ...paths].map(readFile));
    initSync({ module });
    return new Coach(new Map(paths.map((path, index) => [path, networks[index]])));
  }

  /**
   * @param {Game2048} game
   * @param {unknown} [options]
   */
  advise(game, options = {}) {
    const goal = goalIn(options);
    this.#prepare(game, "advise");
    return hint(advise(question(goal)));
  }

  /** @param {Game2048} game */
  review(game) {
    this.#prepare(game, "review");
    const reviewer = readRecordOf(game, Reviewer.of);
    try {
      for (let asked = reviewer.question(); asked; asked = reviewer.question()) reviewer.record(advise(asked));
      return reviewer.result();
    } finally {
      reviewer.free();
    }
  }

  /**
   * Gives the engine's wasm that game's position, and the coach's its networks.
   * @param {Game2048} game
   * @param {string} method
   */
  #prepare(game, method) {
    if (!(game instanceof Game2048)) throw new TypeError(`${method} takes a Game2048.`);
    const name = networkOf(game);
    const file = this.#networks.get(`network-${name}.bin`);
    if (name && !file)
      throw new Error(
        `This coach was loaded for other games than ${name.replace("-", " with ")}% fours. Give Coach.load this game's rows, cols and fours, or no options.`,
      );
    if (name && file && name !== loaded && load(name, file)) loaded = name;
  }
}
