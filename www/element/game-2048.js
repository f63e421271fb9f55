import { Game2048, initSync } from "../build/g2048.js";
import { Base, Mount, SHARED_ATTRIBUTES } from "./base.js";
import { loadWasm } from "./loader.js";
import { numberAttribute } from "./placeholder.js";

/** @type {import("./base.js").Kind<Game2048, import("../build/panels.js").Menu2048>} */
const kind = {
  async loadGame() {
    await loadWasm("g2048.wasm", async () => ({ initSync }));
    return (shell) => new Game2048(shell);
  },
  async loadMenu() {
    const { Menu2048 } = await loadWasm("panels.wasm", () => import("../build/panels.js"));
    return (shell, game) => new Menu2048(shell, game);
  },
  shape(host) {
    const [rows, cols] = ["rows", "cols"].map((name) => 120 * numberAttribute(host, name, 2, 8, 4) + 20);
    return { ratio: rows / Math.max(rows, cols), below: 0 };
  },
};

/** `<game-2048>`. Its members are described in `tilecade.d.ts`. */
export class Game2048Element extends Base {
  static observedAttributes = [...SHARED_ATTRIBUTES, "fours", "board"];
  #mount = new Mount(this, kind);

  connectedCallback() {
    this.#mount.connected();
  }

  disconnectedCallback() {
    this.#mount.disconnected();
  }

  attributeChangedCallback() {
    this.#mount.attributeChanged();
  }

  get ready() {
    return this.#mount.ready;
  }

  get state() {
    return this.#mount.state;
  }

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

  newGame() {
    this.#mount.use((game) => game.newGame());
  }

  exportGame(format = "tilecade") {
    return this.#mount.use((game) => game.exportGame(String(format)));
  }

  /** @param {string | Uint8Array} input */
  importGame(input) {
    return this.#mount.withMenu((menu) => menu.importGame(input));
  }

  /** @param {string} link */
  openLink(link) {
    return this.#mount.openLink(link);
  }
}
