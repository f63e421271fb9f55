// What runs in a page, to see and change what is stored there by the layout in `docs/formats.md`.

/**
 * Runs before a page. `window.databaseIdle()` resolves when the games have nothing more to ask of IndexedDB.
 */
export function watchDatabase() {
  let underWay = 0;
  const count = (target, endings) => {
    underWay++;
    for (const name of endings) target.addEventListener(name, () => underWay--);
    return target;
  };
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (...values) {
    return count(open.apply(this, values), ["success", "error"]);
  };
  // Taken now, since tests may stop the clock.
  const { setTimeout } = window;
  function holdBack(event) {
    event.stopImmediatePropagation();
    setTimeout(() => this.dispatchEvent(new Event("complete")), window.databaseLateMs);
  }
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    const begun = transaction.apply(this, values);
    if (window.databaseLateMs) begun.addEventListener("complete", holdBack, { once: true });
    return count(begun, ["complete", "abort"]);
  };
  // A timer would do, but tests may stop the clock.
  const nextTask = () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(0);
    });
  window.databaseIdle = async () => {
    do await nextTask();
    while (underWay > 0);
  };
}

/**
 * Runs in or before a page that has `watchDatabase`. Every transaction then ends that much later, as on a slow disk. A test
 * that does not wait for the database fails every time, and not once in a while.
 */
export function delayDatabase(lateMs) {
  window.databaseLateMs = lateMs;
}

/** Every entry of that `storage-key`'s database. With `changes`, it stores those first. */
export async function useDatabase([storageKey, changes = {}]) {
  await window.databaseIdle?.();
  const name = `tilecade:${storageKey}`;
  if (!(await indexedDB.databases()).some((each) => each.name === name)) return {};
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open(name));
  const store = database.transaction("folders", "readwrite").objectStore("folders");
  for (const [key, value] of Object.entries(changes)) {
    const folder = key.slice(0, key.lastIndexOf(":") + 1);
    store.put(((await answer(store.get(folder))) ?? new Map()).set(key, value), folder);
  }
  const rows = await answer(store.getAll());
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  database.close();
  return Object.fromEntries(rows.flatMap((entries) => [...entries]));
}

/** Leaves nothing stored but those entries of `localStorage`. */
export async function replaceStorage(entries) {
  for (const { name } of await indexedDB.databases())
    await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  Object.assign(localStorage, entries);
}
