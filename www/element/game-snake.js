import { attach, GameElement } from "./base.js";
import { loadWasm } from "./loader.js";
import { numberAttribute } from "./placeholder.js";

/** The same test as in `crates/app/src/web/browser.rs`, which decides on a square field for a phone. */
const PHONE = "(max-width:520px),(pointer:coarse) and (max-height:520px)";
const WALLS = 12;

/** @type {import("./mount.js").Kind<import("../build/game-snake.js").GameSnake>} */
const kind = {
  async load() {
    const { GameSnake } = await loadWasm("game-snake.wasm", () => import("../build/game-snake.js"));
    return { savesCore: GameSnake.savesCore, create: (shell, saves) => new GameSnake(shell, saves) };
  },
  shape(host) {
    const [rows, cols] = ["rows", "cols"].map((name) => numberAttribute(host, name, 2, 100, 0));
    const ratio = !rows && !cols && matchMedia(PHONE).matches ? 1 : Math.min(1, (rows || 41) / (cols || 61));
    const pad = matchMedia("(pointer:coarse)").matches ? 56 : 0;
    return { ratio, border: WALLS * (1 - ratio), pad };
  },
};

/** `<game-snake>`. Its members are described in `www/types.d.ts`. */
export default class extends GameElement {
  #mount = attach(this, kind);

  start() {
    this.#mount.use((game) => game.start());
  }

  pause() {
    this.#mount.use((game) => game.pause());
  }

  /** @param {string} direction */
  turn(direction) {
    return this.#mount.use((game) => game.turn(String(direction)));
  }

  exportGame() {
    return this.#mount.use((game) => game.exportGame());
  }

  step() {
    return this.#mount.use((game) => game.step());
  }
}
