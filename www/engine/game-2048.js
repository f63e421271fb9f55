import { attributes, DIRECTIONS, indexOf, randomSeed } from "./arguments.js";
import * as wasm from "./program.js";
import { Position } from "./slot.js";

const MODES = wasm.modes();

/** An undo replays at most this many moves. */
const CHECKPOINT_GAP = 64;

/**
 * Where a game's moves start from. Its clones share it.
 * @typedef {object} Origin
 * @property {() => wasm.Record2048} open
 * @property {Uint8Array} spawns An imported game's new tiles, one for each move.
 * @property {boolean} hasFreeUndo
 */

/**
 * A move, which leads to those before it. It never changes, so a clone shares it too.
 * @typedef {object} Move
 * @property {number} direction
 * @property {number} index
 * @property {number[] | undefined} checkpoint The position before it.
 * @property {Move | undefined} earlier
 */

/** @typedef {{ direction: number, later: Undone | undefined }} Undone */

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

/** @param {Float64Array} figures The points and then the cells, or nothing. */
function slideFrom(figures) {
  return figures.length > 0 ? { cells: listFrom(figures, 1, figures.length), points: figures[0] } : null;
}

/**
 * @param {number[]} cells
 * @param {number} cols
 * @param {string} direction
 */
export function slide(cells, cols, direction) {
  if (!Array.isArray(cells) || cells.some((value) => typeof value !== "number"))
    throw new TypeError("The cells are an array of numbers, with 0 for an empty one.");
  if (typeof cols !== "number") throw new TypeError(`cols is a number, not a ${typeof cols}.`);
  if (!Number.isInteger(cols) || cols < 1 || cells.length % cols !== 0)
    throw new Error(`${cells.length} cells do not make rows of ${cols}.`);
  return slideFrom(wasm.slide(/** @type {any} The glue copies any list. */ (cells), cols, indexOf(direction)));
}

/** @type {(game: Game2048) => void} For the coach: it makes that game's position the wasm's present one. */
export let usePositionOf;
/** @type {<T>(game: Game2048, read: (record: wasm.Record2048) => T) => T} */
export let readRecordOf;

/** As the constructor's options, it makes a game whose fields are yet to be set. */
const BLANK = Symbol();

export class Game2048 {
  /** @type {Origin} */
  // @ts-expect-error `#begin` or `clone` sets it.
  #origin;
  /** @type {Position} */
  // @ts-expect-error The same.
  #position;
  /** @type {Move | undefined} */
  #lastMove;
  /** @type {Undone | undefined} */
  #undone;
  #isAssisted = false;

  static {
    usePositionOf = (game) => game.#position.use();
    readRecordOf = (game, read) => game.#withRecord(read);
  }

  /** @param {unknown} options */
  constructor(options = {}) {
    if (options === BLANK) return;
    const [names, values] = attributes(options);
    this.#begin(() => wasm.Record2048.deal(names, values));
  }

  /** @param {string | Uint8Array} input */
  static import(input) {
    const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
    if (!(bytes instanceof Uint8Array)) throw new TypeError("import takes a string or a Uint8Array.");
    // The caller may use its own again.
    const copy = new Uint8Array(bytes);
    const seed = randomSeed();
    const game = new Game2048(BLANK);
    game.#begin(() => wasm.Record2048.import(copy, seed));
    return game;
  }

  /** @param {Origin["open"]} open */
  #begin(open) {
    const record = open();
    this.#position = Position.makeNew();
    const moves = record.rewind();
    this.#origin = { open, spawns: record.spawns(), hasFreeUndo: record.hasFreeUndo() };
    this.#isAssisted = record.isAssisted();
    this.#lastMove = undefined;
    record.free();
    for (const direction of moves) this.#play(direction);
  }

  /**
   * Lends `read` the whole game, which takes a replay of it.
   * @template T
   * @param {(record: wasm.Record2048) => T} read
   */
  #withRecord(read) {
    const moves = new Uint8Array(this.#nextIndex());
    for (let move = this.#lastMove; move; move = move.earlier) moves[move.index] = move.direction;
    const record = this.#origin.open();
    try {
      record.replay(moves, this.#isAssisted);
      return read(record);
    } finally {
      record.free();
    }
  }

  #nextIndex() {
    return this.#lastMove ? this.#lastMove.index + 1 : 0;
  }

  /** @param {number} direction */
  #play(direction) {
    const { spawns } = this.#origin;
    const index = this.#nextIndex();
    this.#position.use();
    const checkpoint = index % CHECKPOINT_GAP === 0 ? this.#position.snapshot() : undefined;
    if (!wasm.play(direction, index < spawns.length ? spawns[index] : 0)) return false;
    this.#lastMove = { direction, index, checkpoint, earlier: this.#lastMove };
    return true;
  }

  get state() {
    this.#position.use();
    const at = wasm.figures() >>> 3;
    const figures = wasm.numbers();
    const mode = MODES[figures[at + 6]];
    return {
      rows: figures[at],
      cols: figures[at + 1],
      cells: listFrom(figures, at + 10, at + 10 + figures[at] * figures[at + 1]),
      score: figures[at + 2],
      moves: figures[at + 3],
      won: figures[at + 4] > 0,
      over: figures[at + 5] > 0,
      assisted: this.#isAssisted,
      mode,
      powerUps: mode === "power-ups" ? { undo: figures[at + 7], swap: figures[at + 8], clear: figures[at + 9] } : null,
    };
  }

  /** @param {string} direction */
  move(direction) {
    const hasMoved = this.#play(indexOf(direction));
    if (hasMoved) this.#undone = undefined;
    return hasMoved;
  }

  undo() {
    let move = this.#lastMove;
    if (!move || !this.#origin.hasFreeUndo) return false;
    this.#undone = { direction: move.direction, later: this.#undone };
    this.#isAssisted = true;
    const replayed = [];
    while (!move.checkpoint) {
      // The first move has a checkpoint.
      move = /** @type {Move} */ (move.earlier);
      replayed.push(move.direction);
    }
    this.#position = new Position(move.checkpoint);
    this.#lastMove = move.earlier;
    for (const direction of replayed.reverse()) this.#play(direction);
    return true;
  }

  redo() {
    if (!this.#undone) return false;
    const { direction, later } = this.#undone;
    this.#undone = later;
    return this.#play(direction);
  }

  /**
   * @param {string} kind
   * @param {unknown[]} targets
   */
  usePowerUp(kind, ...targets) {
    const name = String(kind);
    const texts = targets.map(String);
    this.#position.use();
    if (!wasm.mayUse(name, texts)) return false;
    const frozen = this.#withRecord((record) => record.usePowerUp(name, texts) && record.freeze());
    if (frozen) this.#begin(() => wasm.Record2048.thaw(frozen));
    return Boolean(frozen);
  }

  /** @param {string} direction */
  peek(direction) {
    const index = indexOf(direction);
    this.#position.use();
    return slideFrom(wasm.peek(index));
  }

  legalMoves() {
    this.#position.use();
    return DIRECTIONS.filter((_, index) => wasm.peek(index).length > 0);
  }

  clone() {
    const copy = new Game2048(BLANK);
    copy.#origin = this.#origin;
    copy.#position = new Position(this.#position.snapshot());
    copy.#lastMove = this.#lastMove;
    copy.#undone = this.#undone;
    copy.#isAssisted = this.#isAssisted;
    return copy;
  }

  exportGame(format = "tilecade") {
    const name = String(format);
    return this.#withRecord((record) => record.export(name));
  }
}
