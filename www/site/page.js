// What our pages do and an element must not: translate the page, look after the URL, ask for lasting storage, and
// install the offline app. It is a classic script, since a sandboxed frame or a file can load no module.
(() => {
  const html = document.documentElement;
  /** The language that the whole page has, or is about to. */
  let language = "en";

  /** @param {string} lang */
  async function translate(lang) {
    if (lang === language && lang === html.lang) return;
    language = html.lang = lang;
    const { Catalog } = await import("../element/catalog.js");
    const { translatePage } = await import("./translate.js");
    const words = new Catalog(lang, await (await fetch(`lang/${lang}.txt`)).text());
    if (language === lang) translatePage(words, "html");
  }

  /**
   * Opens the link in the address. On a touch screen, an open panel has a step in the history, so that Back closes it.
   * @param {import("../types.d.ts").TilecadeElement<unknown>} game
   */
  function followAddress(game) {
    game.setAttribute("link-base", location.href.split(/[?#]/)[0]);
    let [link, hasPanel, hasStep, isSteppingBack] = ["", false, false, false];
    const showLink = () => history.replaceState(history.state, "", location.pathname + location.search + link);
    const openLink = () => {
      // The element shows the error itself.
      if (location.hash !== link) game.openLink((link = location.hash)).catch(() => {});
    };
    const keepStep = () => {
      if (isSteppingBack || hasStep === hasPanel) return;
      [hasStep, isSteppingBack] = [hasPanel, !hasPanel];
      if (hasPanel) history.pushState("panel", "");
      else history.back();
    };
    game.addEventListener("game-link-close", () => {
      link = "";
      showLink();
    });
    game.addEventListener("game-panel", ({ detail }) => {
      hasPanel = detail.open && self === top && matchMedia("(pointer: coarse)").matches;
      keepStep();
    });
    addEventListener("popstate", () => {
      const [isOurs, isPlayers] = [isSteppingBack, hasStep];
      [hasStep, isSteppingBack] = [false, false];
      // The step before may still have a link that the player has left since.
      if (isOurs) showLink();
      if (isPlayers) game.closePanel();
      keepStep();
    });
    addEventListener("hashchange", openLink);
    openLink();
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

  addEventListener("game-look", ({ detail, target }) => {
    // A game in the embed page's preview has a language of its own.
    const game = /** @type {Element} */ (target);
    if (game.hasAttribute("fullpage") || !game.hasAttribute("lang")) translate(detail.lang).catch(() => {});
  });
  // A sandboxed frame or a file has no origin, so it cannot load modules or fetch wasm.
  if (origin === "null" || location.protocol === "file:") {
    document.head.append(Object.assign(document.createElement("script"), { src: "tilecade.standalone.js" }));
  }
  addEventListener("DOMContentLoaded", async () => {
    const game = document.querySelector(/** @type {"game-2048"} */ ("[fullpage], .preview > *"));
    if (!game) return;
    await customElements.whenDefined(game.localName);
    if (!document.body.matches(".game-page")) return;
    followAddress(game);
    if (self !== top) return;
    askToPersist(game);
    // Offline play is a bonus: browsers refuse it over plain HTTP and in private windows.
    game.ready.then(installApp).catch(() => {});
  });
})();
