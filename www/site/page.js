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
   * Opens the link in the address. On a touch screen, each open panel has a step in the history, so that Back closes it.
   * @param {import("../types.d.ts").TilecadeElement<unknown>} game
   */
  function followAddress(game) {
    game.setAttribute("link-base", location.href.split(/[?#]/)[0]);
    let link = "";
    let panels = 0;
    // A reload closes the panels, and keeps their steps.
    let steps = history.state?.panels ?? 0;
    let isSteppingBack = false;
    const showLink = () => history.replaceState(history.state, "", location.pathname + location.search + link);
    const openLink = () => {
      // The element shows the error itself.
      if (location.hash !== link) game.openLink((link = location.hash)).catch(() => {});
    };
    const keepSteps = () => {
      if (isSteppingBack) return;
      // Forward may have led to a step whose panel has closed.
      if (steps === 0 && panels > 0) history.replaceState(null, "");
      while (steps < panels) history.pushState({ panels: ++steps }, "");
      if (steps === panels) return;
      history.go(panels - steps);
      steps = panels;
      isSteppingBack = true;
    };
    game.addEventListener("game-link-close", () => {
      link = "";
      showLink();
    });
    game.addEventListener("game-panel-depth", ({ detail }) => {
      panels = self === top && matchMedia("(pointer: coarse)").matches ? detail.depth : 0;
      keepSteps();
    });
    addEventListener("popstate", () => {
      if (isSteppingBack) {
        isSteppingBack = false;
        // The step before may still have a link that the player has left since.
        showLink();
      } else if (steps > 0) {
        steps = Math.min(steps, history.state?.panels ?? 0);
        game.closePanel({ depth: steps });
      }
      keepSteps();
    });
    addEventListener("hashchange", openLink);
    openLink();
    keepSteps();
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
