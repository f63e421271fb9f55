import { Game2048, initSync } from "../build/game-2048.js";
import { attach, GameElement } from "./base.js";
import { CoachLine } from "./coach-line.js";
import { loadWasm } from "./loader.js";
import { numberAttribute } from "./placeholder.js";
import { has2048Strip } from "./strip.js";

/** @type {WeakMap<Element, CoachLine>} Each mounted element's. */
const coachLines = new WeakMap();

/** @type {import("./mount.js").Kind<Game2048>} */
const kind = {
  async load() {
    await loadWasm("game-2048.wasm", async () => ({ initSync }));
    return {
      savesCore: Game2048.savesCore,
      create(shell, saves) {
        const coach = new CoachLine(shell);
        coachLines.set(shell.root.host, coach);
        return new Game2048(Object.assign(shell, { coach }), saves);
      },
    };
  },
  customAttributes: ["game-title", "tiles", "pictures"],
  unmounted: (shell) => coachLines.get(shell.root.host)?.close(),
  shape(host) {
    const height = 120 * numberAttribute(host, "rows", 2, 8, 4) + 20;
    const width = 120 * numberAttribute(host, "cols", 2, 8, 4) + 20;
    const hasStrip = has2048Strip((name) => host.getAttribute(name));
    const hasKey = Boolean(host.getAttribute("tiles") || host.getAttribute("pictures"));
    return { ratio: height / Math.max(height, width), border: 0, pad: 0, hasStrip, hasKey };
  },
};

/** `<game-2048>`. Its members are described in `www/types.d.ts`. */
export default class extends GameElement {
  #mount = attach(this, kind);

  /** @param {string} direction */
  move(direction) {
    return this.#mount.use((game) => game.move(String(direction)));
  }

  undo() {
    return this.#mount.use((game) => game.undo());
  }

  redo() {
    return this.#mount.use((game) => game.redo());
  }

  /** @param {string} direction */
  peek(direction) {
    return this.#mount.use((game) => game.peek(String(direction)));
  }

  /**
   * @param {string} kind
   * @param {unknown[]} targets
   */
  usePowerUp(kind, ...targets) {
    return this.#mount.use((game) => game.usePowerUp(String(kind), targets.map(String)));
  }

  exportGame(format = "tilecade") {
    return this.#mount.use((game) => game.exportGame(String(format)));
  }

  hint() {
    return this.#mount.whenReady((game) => coachLines.get(this)?.call((id) => game.hint(id)));
  }

  review() {
    return this.#mount.whenReady((game) => coachLines.get(this)?.call((id) => game.review(id)));
  }

  /** @param {string | Uint8Array} input */
  importGame(input) {
    return this.#mount.untilDone((game) => game.importGame(input));
  }
}
