// Makes the site work offline. Each release has a cache of its own, filled whole or not at all.
// A page that is open keeps the release that it loaded, whose files have their own hashed names.

const worker = /** @type {any} */ (globalThis);

/**
 * The bundler fills this in. With no files, as under `cargo xtask serve`, the worker does nothing.
 * @type {{ version: string, files: Record<string, string> }} Each path, with its integrity hash.
 */
const release = /** @type {any} */ (globalThis).RELEASE ?? { version: "development", files: {} };

/** One origin may hold several copies of the site. */
const PREFIX = `tilecade ${worker.registration.scope} `;
const CACHE = PREFIX + release.version;

async function install() {
  const download = async (/** @type {[string, string]} */ [path, integrity]) => {
    // The hash refuses a file from another release, as during a deployment.
    const response = await fetch(path, { integrity, cache: path.startsWith("assets/") ? "default" : "no-cache" });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    // A copy forgets any redirect, which would make it unusable for a navigation.
    return { path, copy: new Response(await response.blob(), response) };
  };
  const files = await Promise.all(Object.entries(release.files).map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, copy }) => cache.put(path, copy)));
  await worker.skipWaiting();
}

/**
 * Once a page that has just loaded is the only one open, none can need an older release.
 * @param {string} newPage Its client id.
 */
async function dropOldReleases(newPage) {
  await worker.clients.get(newPage);
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = pages.every((/** @type {{ id: string }} */ page) => page.id === newPage);
  if (!isAlone || worker.registration.installing || worker.registration.waiting) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "") || "index.html";
  const isOurs = path in release.files;
  if (request.method !== "GET" || !(isOurs || path.startsWith("assets/"))) return;
  if (request.mode === "navigate") event.waitUntil(dropOldReleases(event.resultingClientId));
  event.respondWith(caches.match(path, isOurs ? { cacheName: CACHE } : {}).then((cached) => cached ?? fetch(request)));
});
