import { CoreSnake } from "./program.js";
import { attributes, indexOf } from "./arguments.js";
import { Pooled } from "./pool.js";

export class Snake {
  #game;

  /** @param {unknown} options */
  constructor(options = {}) {
    const core = options instanceof CoreSnake ? options : CoreSnake.deal(...attributes(options));
    this.#game = new Pooled(core, CoreSnake.thaw);
  }

  /** @param {string} text */
  static import(text) {
    return new Snake(CoreSnake.import(String(text)));
  }

  get state() {
    return JSON.parse(this.#game.core.state());
  }

  /** @param {string} direction */
  turn(direction) {
    return this.#game.core.turn(indexOf(direction));
  }

  step() {
    return this.#game.core.step();
  }

  clone() {
    return new Snake(this.#game.core.copy());
  }

  exportGame() {
    return this.#game.core.export();
  }
}
