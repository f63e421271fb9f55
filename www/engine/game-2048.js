import { Core2048 } from "../build/engine.js";
import { attributes, DIRECTIONS, indexOf, randomSeed } from "./arguments.js";
import { Pooled } from "./pool.js";

const MODES = ["classic", "power-ups", "sprint", "puzzle"];

/**
 * Much quicker than `Array.from`.
 * @param {Float64Array} figures
 * @param {number} start
 */
function listFrom(figures, start) {
  const list = [];
  for (let index = start; index < figures.length; index++) list.push(figures[index]);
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
    const figures = this.#game.core.figures();
    const mode = MODES[figures[7]];
    return {
      rows: figures[0],
      cols: figures[1],
      cells: listFrom(figures, 11),
      score: figures[2],
      moves: figures[3],
      won: figures[4] > 0,
      over: figures[5] > 0,
      assisted: figures[6] > 0,
      mode,
      powerUps: mode === "power-ups" ? { undo: figures[8], swap: figures[9], clear: figures[10] } : null,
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
    return figures.length > 0 ? { cells: listFrom(figures, 1), points: figures[0] } : null;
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
