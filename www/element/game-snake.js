import { attach, GameElement, SHARED_ATTRIBUTES } from "./base.js";
import { loadWasm } from "./loader.js";
import { numberAttribute } from "./placeholder.js";

/** @typedef {typeof import("../build/snake.js")} Glue */

/** The same test as in `src/web/snake/config.rs`, which picks a square field for a phone. */
const PHONE = "(max-width:520px),(pointer:coarse) and (max-height:520px)";
const WALLS = 12;

const load = () => loadWasm("snake.wasm", () => import("../build/snake.js"));

/** @type {import("./mount.js").Kind<InstanceType<Glue["GameSnake"]>, InstanceType<Glue["MenuSnake"]>>} */
const kind = {
  async loadGame() {
    const { GameSnake } = await load();
    return (shell) => new GameSnake(shell);
  },
  async loadMenu() {
    const { MenuSnake } = await load();
    return (shell, game) => new MenuSnake(shell, game);
  },
  shape(host) {
    const [rows, cols] = ["rows", "cols"].map((name) => numberAttribute(host, name, 2, 100, 0));
    const ratio = !rows && !cols && matchMedia(PHONE).matches ? 1 : Math.min(1, (rows || 41) / (cols || 61));
    return { ratio, border: WALLS * (1 - ratio), pad: 56 };
  },
};

/** `<game-snake>`. Its members are described in `www/types.d.ts`. */
export class GameSnakeElement extends GameElement {
  static observedAttributes = [...SHARED_ATTRIBUTES, "walls", "speed"];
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

  step() {
    return this.#mount.use((game) => game.step());
  }
}
