// Keeps the owner's work in this browser, and the same in each of its tabs.

import { openDB } from "idb";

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

/** @returns {Promise<Partial<import("./design.js").Work>>} */
export async function readWork() {
  const { store } = (await database()).transaction(STORE);
  const [design, pictures] = await Promise.all([store.get("design"), store.get("pictures")]);
  return { ...(design && { design }), ...(pictures && { pictures }) };
}

/** @param {Partial<import("./design.js").Work>} changes The pictures are large, so they are written only if they change. */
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
