// The IndexedDB database of one `storage-key`. `docs/formats.md` describes what it holds.
import { openDB } from "idb";

const STORE = "folders";

/** Some browsers never answer when storage is broken. Play must start all the same. */
const OPEN_WITHIN_MS = 10_000;

/** How long a page that has come back waits to hear of the transaction that it left. */
const LAST_WORD_MS = 500;

/** @typedef {[key: string, before: string, after: string]} Change An empty value is the same as none. */

/** All of a key up to its last colon. The entries of one folder are stored together, as a `Map`. */
const folderOf = (/** @type {string} */ key) => key.slice(0, key.lastIndexOf(":") + 1);

export const foldersOf = (/** @type {Change[]} */ changes) => [...new Set(changes.map(([key]) => folderOf(key)))];

/** @type {Map<string, Database>} */
const databases = new Map();

/**
 * Elements come and go, and share one connection.
 * @param {string} storageKey
 */
export function databaseFor(storageKey) {
  const database = databases.get(storageKey) ?? new Database(storageKey);
  databases.set(storageKey, database);
  return database;
}

class Database {
  #name;
  /** @type {Promise<import("idb").IDBPDatabase> | undefined} */
  #connection;
  /** @type {Promise<unknown> | undefined} Present from when the page is left until the player comes back to it. */
  #absence;

  /** @param {string} storageKey */
  constructor(storageKey) {
    this.#name = `tilecade:${storageKey}`;
    addEventListener("pagehide", () => {
      const back = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
      this.#absence = back.then(() => (this.#absence = undefined));
    });
  }

  /**
   * Every entry in those folders, and in any folders within them.
   * @param {string[]} folders
   * @returns {Promise<[string, string][]>}
   */
  async read(folders) {
    const ranges = folders.map((folder) => IDBKeyRange.bound(folder, `${folder}\uffff`));
    const rows = await this.#transact("readonly", (store) => Promise.all(ranges.map((range) => store.getAll(range))));
    return rows.flat().flatMap((entries) => [...entries]);
  }

  /**
   * Makes all the changes or, if any key does not hold its `before`, none. Returns whether it made them.
   * @param {Change[]} changes
   * @param {boolean} isStrict Wait until they are on the disk, where a loss of power cannot undo them.
   */
  write(changes, isStrict) {
    return this.#transact("readwrite", (store) => change(store, changes), isStrict ? "strict" : "relaxed");
  }

  /**
   * Safari freezes a page that is left, and its open transaction would hold up the next page for ever. So that
   * is aborted, and made again if the player comes back.
   * @template {IDBTransactionMode} Mode
   * @template T
   * @param {Mode} mode
   * @param {(store: import("idb").IDBPObjectStore<unknown, ["folders"], "folders", Mode>) => Promise<T>} work
   * @param {IDBTransactionDurability} [durability]
   * @returns {Promise<T>}
   */
  async #transact(mode, work, durability) {
    const transaction = await this.#begin(mode, durability);
    let wasLeft = false;
    let giveUp = () => {};
    /** @type {Promise<never>} */
    const lost = new Promise((_, reject) => (giveUp = reject));
    const abort = () => {
      wasLeft = true;
      // Firefox may never say how it ended. If it was written after all, the second write finds a conflict with itself.
      void this.#absence?.then(() => setTimeout(giveUp, LAST_WORD_MS));
      try {
        transaction.abort();
      } catch {
        // It is being committed, which needs no more from this page.
      }
    };
    addEventListener("pagehide", abort);
    try {
      // A commit that fails, as on a full disk, fails no request. Only `done` tells of it.
      const [result] = await Promise.race([Promise.all([work(transaction.store), transaction.done]), lost]);
      return result;
    } catch (error) {
      if (!wasLeft) throw error;
      return this.#transact(mode, work, durability);
    } finally {
      removeEventListener("pagehide", abort);
    }
  }

  /**
   * @template {IDBTransactionMode} Mode
   * @param {Mode} mode
   * @param {IDBTransactionDurability} [durability]
   */
  async #begin(mode, durability) {
    const begin = async () => {
      const connection = await (this.#connection ??= this.#open());
      await this.#absence;
      return connection.transaction(STORE, mode, { durability });
    };
    try {
      return await begin();
    } catch (error) {
      // iOS closes the connection of a page that is in the background, and any other failure may pass too.
      if (error instanceof DOMException && error.name === "TimeoutError") throw error;
      this.#connection = undefined;
      return begin();
    }
  }

  /** @returns {Promise<import("idb").IDBPDatabase>} */
  #open() {
    /** @type {Promise<import("idb").IDBPDatabase>} */
    const opened = openDB(this.#name, 1, {
      upgrade: (database) => database.createObjectStore(STORE),
      // An open connection would keep a later release from upgrading the database.
      blocking: () => opened.then((database) => database.close()),
    });
    // If it opens after all, the next request uses it.
    opened.then(
      () => (this.#connection = opened),
      () => {},
    );
    /** @type {Promise<never>} */
    const late = new Promise((_, reject) => setTimeout(reject, OPEN_WITHIN_MS, new DOMException("", "TimeoutError")));
    return Promise.race([opened, late]);
  }
}

/**
 * @param {import("idb").IDBPObjectStore<unknown, ["folders"], "folders", "readwrite">} store
 * @param {Change[]} changes
 */
async function change(store, changes) {
  const folders = foldersOf(changes);
  const stored = await Promise.all(folders.map((folder) => store.get(folder)));
  /** @type {Record<string, Map<string, string>>} */
  const rows = Object.fromEntries(folders.map((folder, index) => [folder, stored[index] ?? new Map()]));
  for (const [key, before, after] of changes) {
    const entries = rows[folderOf(key)];
    if ((entries.get(key) ?? "") !== before) return false;
    if (after) entries.set(key, after);
    else entries.delete(key);
  }
  const save = async (/** @type {string} */ folder) =>
    rows[folder].size ? store.put(rows[folder], folder) : store.delete(folder);
  await Promise.all(folders.map(save));
  return true;
}
