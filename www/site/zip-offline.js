// Keeps the site in the builder's zip playable offline. The network comes first, so that a new upload shows at once.
(() => {
  const worker = /** @type {any} */ (globalThis);
  /** @type {{ atOnce: string[], whenUsed: string[] }} The builder puts this before the script. */
  const { atOnce, whenUsed } = worker.FILES;
  const { scope } = worker.registration;
  const openCache = () => caches.open(`own game ${scope}`);

  /**
   * @param {Request} request
   * @param {string} path
   */
  async function answer(request, path) {
    const cache = await openCache();
    const response = await fetch(request).catch(() => undefined);
    if (response?.ok) void cache.put(path, response.clone()).catch(() => {});
    if (response) return response;
    const kept = await cache.match(path);
    // A copy forgets any redirect, which would make it unusable for a navigation.
    return kept ? new Response(kept.body, kept) : Response.error();
  }

  worker.addEventListener("install", (/** @type {any} */ event) => {
    event.waitUntil(openCache().then((cache) => cache.addAll(atOnce)));
    worker.skipWaiting();
  });
  worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("fetch", (/** @type {any} */ event) => {
    const path = event.request.url.split(/[?#]/)[0].replace(scope, "") || "index.html";
    if ([...atOnce, ...whenUsed].includes(path)) event.respondWith(answer(event.request, path));
  });
})();
