import { attach, GameElement } from "./base.js";
import { loadWasm } from "./loader.js";
import { numberAttribute } from "./placeholder.js";

/** The same tests as in `crates/app/src/web/browser.rs`, which decide on a phone's field. */
const PHONE = "(max-width:520px),(pointer:coarse) and (max-height:520px)";
const UPRIGHT = "(max-width:520px) and (orientation:portrait)";
/** With none of these attributes, a newcomer gets the standard rules: `is_bare` in the app's `config.rs` decides that. */
const CHOICES = ["seed", "rows", "cols", "mode", "fruit", "speed", "pace", "walls"];
const WALLS = 12;

/** @type {import("./mount.js").Kind<import("../build/game-snake.js").GameSnake>} */
const kind = {
  async load() {
    const { GameSnake } = await loadWasm("game-snake.wasm", () => import("../build/game-snake.js"));
    return { savesCore: GameSnake.savesCore, create: (shell, saves) => new GameSnake(shell, saves) };
  },
  customAttributes: ["game-title"],
  shape(host) {
    const [rows, cols] = ["rows", "cols"].map((name) => numberAttribute(host, name, 2, 100, 0));
    const isBare = !CHOICES.some((name) => host.hasAttribute(name));
    let ratio = Math.min(1, (rows || 41) / (cols || 61));
    if (isBare) ratio = matchMedia(UPRIGHT).matches ? 1 : 15 / 17;
    else if (!rows && !cols && matchMedia(PHONE).matches) ratio = 1;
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
