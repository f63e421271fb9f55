// Keeps the owner's work in this browser, and the same in each of its tabs.

import { openDB } from "idb";

/**
 * The work on the form, and those that a starting theme or a zip has replaced, newest last.
 * @typedef {import("./design.js").Work & { replaced: import("./design.js").Work[] }} Stored
 */

const STORE = "work";
const tabs = new BroadcastChannel("tilecade-builder");
/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opened;

function database() {
  return (opened ??= openDB("tilecade-builder", 1, {
    upgrade: (database) => database.createObjectStore(STORE),
    terminated: () => (opened = undefined),
  }));
}

/** @returns {Promise<Partial<Stored>>} */
export async function readWork() {
  const { store } = (await database()).transaction(STORE);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}

/** @param {Partial<Stored>} changes The pictures are large, so they are written only if they change. */
export async function writeWork(changes) {
  const transaction = (await database()).transaction(STORE, "readwrite");
  const writes = Object.entries(changes).map(([key, value]) => transaction.store.put(value, key));
  // Left to itself, it would commit later, and a reload could come first.
  transaction.commit();
  await Promise.all([...writes, transaction.done]);
  tabs.postMessage(null);
}

/** @param {() => void} listener Called when another tab has changed the work. */
export function followTabs(listener) {
  tabs.onmessage = listener;
}
