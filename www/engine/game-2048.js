import { attributes, DIRECTIONS, indexOf, randomSeed } from "./arguments.js";
import { Pooled } from "./pool.js";
import { Core2048, numbers } from "./program.js";

const MODES = Core2048.modes();

/**
 * Much quicker than `Array.from`.
 * @param {Float64Array} figures
 * @param {number} start
 * @param {number} end
 */
function listFrom(figures, start, end) {
  const list = [];
  for (let index = start; index < end; index++) list.push(figures[index]);
  return list;
}

/** @type {(game: Game2048) => Core2048} For the coach. */
export let coreOf;

export class Game2048 {
  #game;

  static {
    coreOf = (game) => game.#game.core;
  }

  /** @param {unknown} options */
  constructor(options = {}) {
    const core = options instanceof Core2048 ? options : Core2048.deal(...attributes(options));
    this.#game = new Pooled(core, Core2048.thaw);
  }

  /** @param {string | Uint8Array} input */
  static import(input) {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    if (!(bytes instanceof Uint8Array)) throw new TypeError("import takes a string or a Uint8Array.");
    return new Game2048(Core2048.import(bytes, randomSeed()));
  }

  get state() {
    const at = this.#game.core.figures() >>> 3;
    const figures = numbers();
    const mode = MODES[figures[at + 7]];
    return {
      rows: figures[at],
      cols: figures[at + 1],
      cells: listFrom(figures, at + 11, at + 11 + figures[at] * figures[at + 1]),
      score: figures[at + 2],
      moves: figures[at + 3],
      won: figures[at + 4] > 0,
      over: figures[at + 5] > 0,
      assisted: figures[at + 6] > 0,
      mode,
      powerUps: mode === "power-ups" ? { undo: figures[at + 8], swap: figures[at + 9], clear: figures[at + 10] } : null,
    };
  }

  /** @param {string} direction */
  move(direction) {
    return this.#game.core.play(indexOf(direction));
  }

  undo() {
    return this.#game.core.undo();
  }

  redo() {
    return this.#game.core.redo();
  }

  /**
   * @param {string} kind
   * @param {unknown[]} targets
   */
  usePowerUp(kind, ...targets) {
    return this.#game.core.usePowerUp(String(kind), targets.map(String));
  }

  /** @param {string} direction */
  peek(direction) {
    const figures = this.#game.core.peek(indexOf(direction));
    return figures.length > 0 ? { cells: listFrom(figures, 1, figures.length), points: figures[0] } : null;
  }

  legalMoves() {
    return DIRECTIONS.filter((_, index) => this.#game.core.peek(index).length > 0);
  }

  clone() {
    return new Game2048(this.#game.core.copy());
  }

  exportGame(format = "tilecade") {
    return this.#game.core.export(String(format));
  }
}
