// What a game's page does and its element must not: theme the page, and look after the URL.
// A classic script in the head, so that the theme is right before the first paint.
(() => {
  const html = document.documentElement;

  /** @param {string} theme */
  function showTheme(theme) {
    html.dataset.theme = theme;
    document.querySelector("[name=theme-color]")?.setAttribute("content", getComputedStyle(html).backgroundColor);
  }

  /** What the element will decide once it has loaded. `docs/formats.md` lists the setting's key. */
  function expectedTheme() {
    try {
      const setting = localStorage.getItem("tilecade:setting:theme");
      if (setting && setting !== "auto") return setting;
    } catch {
      // Storage is denied, so there is no setting.
    }
    if (matchMedia("(prefers-contrast: more)").matches) return "contrast";
    return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "classic";
  }

  /** @param {string} lang */
  async function translate(lang) {
    if (lang === html.lang) return;
    html.lang = lang;
    const response = await fetch(`lang/${lang}.txt`);
    const lines = (await response.text()).split("\n");
    for (const node of html.lang === lang ? document.querySelectorAll("[data-text]") : []) {
      const start = `${node.getAttribute("data-text")} = `;
      node.textContent = lines.find((line) => line.startsWith(start))?.slice(start.length) ?? node.textContent;
      node.setAttribute("lang", lang);
    }
  }

  /** @param {import("../tilecade.d.ts").TilecadeElement<unknown>} game */
  function followLinks(game) {
    game.setAttribute("link-base", location.href.split(/[?#]/)[0]);
    // The element shows the error itself.
    const open = () => game.openLink(location.hash).catch(() => {});
    addEventListener("hashchange", open);
    if (location.hash) void open();
    game.addEventListener("game-link-close", () => history.replaceState(null, "", location.pathname + location.search));
  }

  showTheme(expectedTheme());
  addEventListener("game-look", ({ detail }) => {
    showTheme(detail.theme);
    // The element has already said so if the language cannot be fetched.
    translate(detail.lang).catch(() => {});
  });
  addEventListener("DOMContentLoaded", () => {
    const game = document.querySelector("game-2048[fullpage], game-snake[fullpage]");
    if (game) followLinks(/** @type {any} */ (game));
  });
})();
