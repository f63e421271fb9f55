// Makes the site work offline. Each release has a cache of its own, filled whole or not at all.
// A page that is open keeps the release that it loaded, whose files have their own hashed names.
// The exceptions are a coach or a language that has never been used, which only the server has.

const worker = /** @type {any} */ (globalThis);

/**
 * The bundler fills this in. With no files, as under `cargo xtask serve`, the worker does nothing.
 * `files` gives each path's integrity hash. Some hosts add to their HTML, so a page has no hash: `pages` gives the
 * files that it must name.
 * @type {{ version: string, files: Record<string, string>, pages: Record<string, string[]> }}
 */
const release = /** @type {any} */ (globalThis).RELEASE ?? { version: "development", files: {}, pages: {} };

/** One origin may hold several copies of the site. */
const PREFIX = `tilecade ${worker.registration.scope} `;
const CACHE = PREFIX + release.version;

/** The coach, its networks and the languages are most of the site's weight. */
const EXTRAS = [
  /(?:^|\/)assets\/(coach|network-[\dx-]+)-\w+\.(?:wasm|bin)$/,
  /(?:^|\/)assets\/([\w-]+)-\w+\.txt$/,
  /(?:^|\/)lang\/(?!en\.)([\w-]+)\.txt$/,
];

/**
 * An extra is kept only for those who have used it.
 * @param {string} path
 * @returns The file's name without its hash, if it is one.
 */
const extraIn = (path) => EXTRAS.map((pattern) => path.match(pattern)?.[1]).find(Boolean);

/** @param {string} path */
async function download(path) {
  // The hash refuses a file from another release, as during a deployment.
  const integrity = release.files[path];
  const response = await fetch(path, { integrity, cache: path.startsWith("assets/") ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const body = await response.blob();
  for (const asset of release.pages[path] ?? [])
    if (!(await body.text()).includes(asset)) throw new Error(`${path} is from another release`);
  // A copy forgets any redirect, which would make it unusable for a navigation.
  return new Response(body, response);
}

async function usedExtras() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().flatMap(({ url }) => extraIn(url) ?? []);
}

async function install() {
  const used = await usedExtras();
  const paths = Object.keys(release.files).filter((path) => [undefined, ...used].includes(extraIn(path)));
  const copies = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(path, copies[index])));
  await worker.skipWaiting();
}

/** @param {string} path */
async function downloadAndKeep(path) {
  const copy = await download(path);
  // With no room to keep it, it still serves this once.
  await caches
    .open(CACHE)
    .then((cache) => cache.put(path, copy.clone()))
    .catch(() => {});
  return copy;
}

/** @param {string} name An extra that a page fetched before this worker was there to see it. */
async function keepExtra(name) {
  for (const path of Object.keys(release.files).filter((path) => extraIn(path) === name))
    if (!(await caches.match(path, { cacheName: CACHE }))) await downloadAndKeep(path);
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
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(keepExtra(String(event.data))));

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "") || "index";
  // Some hosts redirect to a page's name without its ending.
  const path = `${name}.html` in release.files ? `${name}.html` : name;
  const isOurs = path in release.files;
  if (request.method !== "GET" || !(isOurs || path.startsWith("assets/"))) return;
  if (request.mode === "navigate") event.waitUntil(dropOldReleases(event.resultingClientId));
  // An extra that was used before this worker started may still be in the HTTP cache.
  const getExtra = () => downloadAndKeep(path).catch(() => fetch(path, { cache: "force-cache" }));
  const get = () => (isOurs && extraIn(path) ? getExtra() : fetch(request));
  event.respondWith(caches.match(path, isOurs ? { cacheName: CACHE } : {}).then((cached) => cached ?? get()));
});
