import { Game2048, initSync } from "../build/game-2048.js";
import { attach, GameElement } from "./base.js";
import { CoachLine } from "./coach-line.js";
import { loadWasm } from "./loader.js";
import { numberAttribute } from "./placeholder.js";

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
  unmounted: (shell) => coachLines.get(shell.root.host)?.close(),
  shape(host) {
    const [rows, cols] = ["rows", "cols"].map((name) => 120 * numberAttribute(host, name, 2, 8, 4) + 20);
    const isPuzzle = host.matches("[board][goal], [board][max-moves]");
    const hasStrip = isPuzzle || host.matches("[mode]:not([mode=classic i])");
    return { ratio: rows / Math.max(rows, cols), border: 0, pad: 0, hasStrip };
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
