// Carries the wasm's reads and writes to the database, and keeps in touch with other tabs.
import { databaseFor, foldersOf } from "./database.js";

/** A tab of an older release writes to `localStorage` at every move. It is followed when it rests this long. */
const REST_MS = 1000;

/**
 * One of the three lists is given. `crates/app/src/session/storage/requests.rs` says what each asks for.
 * @typedef {object} Request
 * @property {string[]} [read]
 * @property {import("./database.js").Change[]} [write]
 * @property {[key: string, value: string][]} [forget]
 * @property {boolean} isUpgrading
 */

/** @typedef {Omit<import("../build/game-2048.js").SavesCore, symbol>} SavesCore */

/** What one element has stored under one `storage-key`. */
export class Saves {
  /** Whether a game can start. */
  isReady = false;
  #prefix;
  #database;
  #onNews;
  /** Where this tab leaves its last changes when it is hidden, as it may be closed before the database has them. */
  #unsavedKey = `unsaved:${Math.random().toString(36).slice(2)}`;
  #hasLeftUnsaved = false;
  /** @type {Promise<void> | undefined} Present while requests are under way. */
  #running;
  /** @type {BroadcastChannel | undefined} */
  #channel;
  /** @type {AbortController | undefined} */
  #listening;
  #isInUse = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #restTimer;

  /**
   * @param {string} name Under an empty one, nothing is stored.
   * @param {SavesCore} core
   * @param {() => void} onNews Called when the game may have something new to show.
   */
  constructor(name, core, onNews) {
    this.core = core;
    this.#prefix = name && `${name}:`;
    this.#database = databaseFor(name);
    this.#onNews = onNews;
    this.isReady = !name;
    this.ready = name ? this.#load() : Promise.resolve();
  }

  async #load() {
    this.open();
    this.#takeIn();
    await this.wake();
    while (!this.core.prepare()) await this.wake();
    this.#noteFirstPaint();
    this.isReady = true;
    // The element may have changed its `storage-key` meanwhile. If not, it opens these again at once.
    this.#isInUse = false;
    setTimeout(() => this.#isInUse || this.close());
  }

  /** Listens to other tabs, until `close`. */
  open() {
    this.#isInUse = true;
    if (this.#listening || !this.#prefix) return;
    try {
      this.#channel = new BroadcastChannel(`tilecade:${this.#prefix}`);
      this.#channel.onmessage = ({ data }) => {
        this.core.hearOf(data);
        void this.wake();
      };
    } catch {
      // Firefox refuses a channel where it refuses storage, and then there is nothing to hear of.
    }
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    // The game's own listeners capture, so it has paused before these run.
    addEventListener("pagehide", () => this.#leaveUnsaved(), { signal });
    addEventListener("visibilitychange", () => document.hidden && this.#leaveUnsaved(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#readAllAgain(), { signal });
    addEventListener("storage", (event) => this.#hearOfLocalStorage(event), { signal });
    if (this.isReady) this.#readAllAgain();
  }

  /** Stops listening once all is written, so that nothing keeps a removed element alive. */
  async close() {
    this.#isInUse = false;
    await this.wake();
    if (this.#isInUse) return;
    this.#channel?.close();
    this.#channel = undefined;
    this.#listening?.abort();
    this.#listening = undefined;
  }

  /** Carries out all that the wasm has to ask. */
  wake() {
    return (this.#running ??= this.#run());
  }

  async #run() {
    // The wasm may be on the stack, and all the changes of one task should be one transaction.
    await undefined;
    for (let request = this.core.nextRequest(); request; request = this.core.nextRequest()) {
      const hasNews = await this.#carryOut(request);
      if (hasNews && this.isReady) this.#onNews();
    }
    this.#running = undefined;
    if (this.#hasLeftUnsaved) this.#leaveUnsaved();
  }

  /** @param {Request} request */
  async #carryOut({ read, write, forget = [], isUpgrading }) {
    try {
      if (read) return this.core.answerRead((await this.#database.read(read)).flat());
      if (write) return this.core.answerWrite(await this.#write(write, isUpgrading));
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      return this.core.answerFailure(/** @type {Error} */ (error)?.name === "QuotaExceededError");
    }
    withLocalStorage((storage) => {
      if (forget.some(([key, value]) => (storage.getItem(this.#prefix + key) ?? value) !== value)) return;
      for (const [key] of forget) storage.removeItem(this.#prefix + key);
    });
    return true;
  }

  /**
   * @param {import("./database.js").Change[]} changes
   * @param {boolean} isStrict
   */
  async #write(changes, isStrict) {
    const folders = foldersOf(changes);
    if (folders.includes("setting:")) this.#noteFirstPaint();
    const isMade = await this.#database.write(changes, isStrict);
    if (isMade) this.#channel?.postMessage(folders);
    return isMade;
  }

  #readAllAgain() {
    this.core.readAllAgain();
    this.#takeIn();
    void this.wake();
  }

  /** Has the wasm move into the database what an older release or a closed tab has left in `localStorage`. */
  #takeIn() {
    withLocalStorage((storage) => {
      const ours = Object.keys(storage).filter((key) => key.startsWith(this.#prefix));
      this.core.takeIn(ours.flatMap((key) => [key.slice(this.#prefix.length), storage.getItem(key) ?? ""]));
    });
  }

  /** @param {StorageEvent} event */
  #hearOfLocalStorage({ key, newValue }) {
    if (newValue === null || !key?.startsWith(this.#prefix)) return;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => {
      this.#takeIn();
      void this.wake();
    }, REST_MS);
  }

  /** A browser aborts the transactions of a tab that closes, but `localStorage` takes a write at once. */
  #leaveUnsaved() {
    const unsaved = this.core.unsaved();
    this.#hasLeftUnsaved = Boolean(unsaved);
    this.#setLocally(this.#unsavedKey, unsaved);
  }

  /** `www/site/first-paint.js` reads this, to paint in the right theme before the database has answered. */
  #noteFirstPaint() {
    const settings = this.core.firstPaint();
    this.#setLocally("first-paint", settings === "auto," ? undefined : settings);
  }

  /**
   * @param {string} key
   * @param {string | undefined} value
   */
  #setLocally(key, value) {
    const fullKey = this.#prefix + key;
    withLocalStorage((storage) => (value ? storage.setItem(fullKey, value) : storage.removeItem(fullKey)));
  }
}

/** @param {(storage: Storage) => void} use */
function withLocalStorage(use) {
  try {
    use(localStorage);
  } catch (error) {
    // It may be turned off or full, and the database does not depend on it.
    if (error instanceof WebAssembly.RuntimeError) throw error;
  }
}
