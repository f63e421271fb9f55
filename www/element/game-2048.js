import { Game2048, initSync } from "../build/g2048.js";
import { attach, GameElement, SHARED_ATTRIBUTES } from "./base.js";
import { compile, loadWasm, workerUrl } from "./loader.js";
import { numberAttribute } from "./placeholder.js";

/** @type {import("./mount.js").Kind<Game2048, import("../build/panels.js").Menu2048>} */
const kind = {
  async loadGame() {
    await loadWasm("g2048.wasm", async () => ({ initSync }));
    return (shell) => new Game2048(shell);
  },
  async loadMenu() {
    const [{ Menu2048 }, { Engine }] = await Promise.all([
      loadWasm("panels.wasm", () => import("../build/panels.js")),
      import("../coach/engine.js"),
    ]);
    return (shell, game, explain) => new Menu2048(shell, game, new Engine({ compile, workerUrl, explain }));
  },
  shape(host) {
    const [rows, cols] = ["rows", "cols"].map((name) => 120 * numberAttribute(host, name, 2, 8, 4) + 20);
    return { ratio: rows / Math.max(rows, cols), border: 0, pad: 0 };
  },
};

/** `<game-2048>`. Its members are described in `www/types.d.ts`. */
export class Game2048Element extends GameElement {
  static observedAttributes = [...SHARED_ATTRIBUTES, "fours", "board"];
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

  exportGame(format = "tilecade") {
    return this.#mount.use((game) => game.exportGame(String(format)));
  }

  hint() {
    return this.#mount.withMenu((menu) => menu.hint());
  }

  /** @param {string | Uint8Array} input */
  importGame(input) {
    return this.#mount.withMenu((menu) => menu.importGame(input));
  }
}
