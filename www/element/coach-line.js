import { askCoach, isPresent, releaseCoach } from "../coach/engine.js";
import { explain, GameFailure } from "./failure.js";

/** One game's line to the coach. `crates/app/src/web/g2048/coach/line.rs` is the other side. */
export class CoachLine {
  isPresent = isPresent();
  #shell;
  /** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void }>} The page's calls, by id. */
  #calls = new Map();
  #lastId = 0;

  /** @param {import("./mount.js").Shell} shell */
  constructor(shell) {
    this.#shell = shell;
  }

  /**
   * A failure has its `detail` for the page's author. `isOffline` says that a file did not arrive.
   * @param {Uint8Array} question Wasm memory, which is only ours until this returns.
   * @param {string} [network]
   */
  ask(question, network) {
    return askCoach(this, question.slice(), network).catch((error) => {
      const isOffline = error instanceof GameFailure && error.message === "load-network";
      throw { isOffline, detail: explain(error, this.#shell.words) };
    });
  }

  /**
   * A promise for the page, which the wasm settles by its id.
   * @param {(id: number) => void} start
   * @returns {Promise<any>}
   */
  call(start) {
    const id = ++this.#lastId;
    const promise = new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject }));
    start(id);
    return promise;
  }

  /**
   * @param {number} id
   * @param {unknown} value
   */
  resolve(id, value) {
    this.#calls.get(id)?.resolve(value);
    this.#calls.delete(id);
  }

  /**
   * @param {number} id
   * @param {string} message
   */
  reject(id, message) {
    this.#calls.get(id)?.reject(new Error(message));
    this.#calls.delete(id);
  }

  /** The game has left the page, and no call may wait for ever. */
  close() {
    for (const id of this.#calls.keys()) this.reject(id, this.#shell.words.format("coach-removed"));
    releaseCoach(this);
  }
}
