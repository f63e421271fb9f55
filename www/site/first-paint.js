// Gives our pages the player's theme and language. It is a classic script in the head, so that it runs before they paint.
// The built index.html also has a copy inside it, and running both does no harm.
(() => {
  const html = document.documentElement;

  /** The player's settings, from the copy that `www/element/saves.js` keeps where it can be read at once. */
  function settings() {
    try {
      const [theme, lang] = localStorage.getItem("tilecade:first-paint")?.split(",") ?? [];
      return { theme, lang };
    } catch {
      return {};
    }
  }

  /** @param {string} theme */
  function showTheme(theme) {
    html.dataset.theme = theme;
    document.querySelector("[name=theme-color]")?.setAttribute("content", getComputedStyle(html).backgroundColor);
  }

  /** What `crates/app/src/web/look.rs` will decide once the element has loaded. */
  function expectedTheme() {
    const isFrame = /\/frame(\.html)?$/.test(location.pathname);
    const chosen = [settings().theme, isFrame ? new URLSearchParams(location.search).get("theme") : null];
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "classic";
    const theme = chosen.find((theme) => theme && theme !== "auto");
    // A frame cannot see its host's colour scheme.
    if (theme === "page") return "classic";
    return theme ?? (matchMedia("(prefers-contrast: more)").matches ? "contrast" : system);
  }

  /** Has the player's language load beside the wasm, and not after it. */
  function expectLanguage() {
    const main = document.querySelector(":not(.frame-page) > main");
    const { lang } = settings();
    if (!main || !lang) return;
    main.setAttribute("lang", lang);
    // From then on the game knows the setting, which may go back to automatic.
    main.querySelector("[fullpage]")?.addEventListener("game-look", () => main.setAttribute("lang", ""));
  }

  showTheme(expectedTheme());
  html.toggleAttribute("data-framed", self !== top);
  addEventListener("game-look", ({ detail, target }) => {
    // A game in the builder's preview has a theme of its own.
    if (/** @type {Element} */ (target).hasAttribute("fullpage")) showTheme(detail.theme);
  });
  if (document.readyState === "loading") document.addEventListener("readystatechange", expectLanguage, { once: true });
  else expectLanguage();
})();
