import { advise, initSync, load } from "../build/coach.js";
import { files } from "../build/files.js";
import { readFile } from "../element/loader.js";
import { coreOf, Game2048 } from "./game-2048.js";

/** @type {string | undefined} The wasm holds one network at a time. */
let loaded;

export class Coach {
  #networks;

  /** @param {Map<string, Uint8Array>} networks */
  constructor(networks) {
    if (!(networks instanceof Map)) throw new TypeError("Get a coach from `await Coach.load()`.");
    this.#networks = networks;
  }

  /** @param {unknown} [options] Those of the only kind of game that it will be asked about. */
  static async load(options) {
    const wanted = options === undefined ? "" : `${coreOf(new Game2048(options)).network()}.bin`;
    const paths = Object.keys(files).filter((path) => path.startsWith(`network-${wanted}`));
    const [module, ...networks] = await Promise.all(["coach.wasm", ...paths].map(readFile));
    initSync({ module });
    return new Coach(new Map(paths.map((path, index) => [path, networks[index]])));
  }

  /** @param {Game2048} game */
  advise(game) {
    if (!(game instanceof Game2048)) throw new TypeError("advise takes a Game2048.");
    const core = coreOf(game);
    const name = core.network();
    const file = this.#networks.get(`network-${name}.bin`);
    if (name && !file) throw new Error(`This coach was loaded for other games than ${name}.`);
    if (name && file && name !== loaded && load(name, file)) loaded = name;
    return core.hint(advise(core.question()));
  }
}
