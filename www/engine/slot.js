// The wasm holds one position of 2048: that of the game which was last used. Every other game keeps a copy of those
// bytes in JavaScript, where the garbage collector can see it. So no game needs freeing, and their number costs no time.
import { presentBytes, words } from "./program.js";

const [START, END] = [...presentBytes()].map((address) => address >>> 2);

/** @type {Position | undefined} */
let present;

/** @param {number[]} copy */
function copyOut(copy) {
  const memory = words();
  for (let index = START; index < END; index++) copy[index - START] = memory[index];
  return copy;
}

/** @param {number[]} copy */
function copyIn(copy) {
  const memory = words();
  for (let index = START; index < END; index++) memory[index] = copy[index - START];
}

export class Position {
  /** @type {number[]} It is out of date while this is the present position. */
  #copy;

  /** @param {number[]} copy From `snapshot()`. */
  constructor(copy) {
    this.#copy = copy.slice();
  }

  /** It is whatever is next put into the wasm. */
  static makeNew() {
    Position.#makeRoom();
    return (present = new Position([]));
  }

  static #makeRoom() {
    if (present) copyOut(present.#copy);
    present = undefined;
  }

  /** Makes it the one that the wasm's functions act on. */
  use() {
    if (present === this) return;
    Position.#makeRoom();
    copyIn(this.#copy);
    present = this;
  }

  snapshot() {
    return present === this ? copyOut([]) : this.#copy.slice();
  }
}
