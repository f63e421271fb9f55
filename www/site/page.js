// What our pages do and an element must not: translate the page, look after the URL, ask for lasting storage, and
// install the offline app. It is a classic script, since a sandboxed frame or a file can load no module.
(() => {
  const html = document.documentElement;
  /** The language that the whole page has, or is about to. */
  let language = "en";
  /** Once the game has been touched, a new release waits for the next visit. */
  let isInUse = false;
  for (const name of ["keydown", "pointerdown", "game-change"]) addEventListener(name, () => (isInUse = true), true);

  /** @param {string} lang */
  async function translate(lang) {
    if (lang === language && lang === html.lang) return;
    language = html.lang = lang;
    const { fetchWords, translatePage } = await import("./translate.js");
    const words = await fetchWords(lang);
    if (language === lang) translatePage(words, "html");
  }

  /** None of this is needed to play, so it waits until the game is on the screen. */
  async function installApp() {
    for (const [rel, href] of [
      ["manifest", "manifest.webmanifest"],
      ["apple-touch-icon", "icons/icon-192.png"],
    ]) {
      document.head.append(Object.assign(document.createElement("link"), { rel, href }));
    }
    await navigator.serviceWorker.register("sw.js");
    const registration = await navigator.serviceWorker.ready;
    // The worker keeps only the languages that it knows to be used.
    registration.active?.postMessage(html.lang);
    // A file that will not load may have gone with a new release, which a reload should then find ready.
    addEventListener("game-error", () => registration.update().catch(() => {}));
  }

  /**
   * Asks the browser not to delete the games when the disk runs low. Firefox asks the player in turn, so this
   * waits until there is something worth keeping.
   * @param {import("../types.d.ts").TilecadeElement<{ best: number, moves?: number }>} game
   */
  function askToPersist(game) {
    const asked = new AbortController();
    const ask = () => {
      if (game.state.best === 0) return;
      asked.abort();
      navigator.storage?.persist?.().catch(() => {});
    };
    game.addEventListener("game-over", ask, { signal: asked.signal });
    game.addEventListener("game-change", ({ detail }) => (detail.moves ?? 0) >= 100 && ask(), { signal: asked.signal });
  }

  addEventListener("game-look", ({ detail }) => translate(detail.lang).catch(() => {}));
  // A sandboxed frame or a file has no origin, so it cannot load modules or fetch wasm.
  if (origin === "null" || location.protocol === "file:") {
    document.head.append(Object.assign(document.createElement("script"), { src: "tilecade.standalone.js" }));
  }
  addEventListener("DOMContentLoaded", async () => {
    const game = document.querySelector(/** @type {"game-2048"} */ ("[fullpage]"));
    if (!game) return;
    const { followAddress } = await import("./address.js");
    await customElements.whenDefined(game.localName);
    const isSite = document.body.matches(".game-page");
    // Some hosts add a fragment of their own to a frame's address.
    if (isSite || self === top) followAddress(game);
    if (self !== top || !isSite) return;
    askToPersist(game);
    // After a deployment, this page is the release that the browser had kept, until the new one has been fetched.
    if (navigator.serviceWorker?.controller) {
      navigator.serviceWorker.addEventListener("controllerchange", () => isInUse || location.reload());
    }
    // Offline play is a bonus: browsers refuse it over plain HTTP and in private windows.
    game.ready.then(installApp).catch(() => {});
  });
})();
