// The iframe page: its query string gives the game and its attributes.
(() => {
  const { games, options } = globalThis.tilecadeManifest;
  const query = new URLSearchParams(location.search);
  const id = query.get("game") ?? games[0].id;
  const listed = games.find((game) => game.id === id);
  const main = document.querySelector("main");
  if (!listed) return main?.append(`The game “${id}” is not one of: ${games.map(({ id }) => id).join(", ")}.`);

  const game = document.createElement(`game-${id}`);
  // Only the game's options, so that a URL cannot set something like `onclick`.
  // Nor does it take `pictures`, by which a link could make this site fetch from any other.
  const given = (/** @type {string} */ name) => query.getAll(name).at(-1) ?? "";
  const names = [...listed.options, ...options].map(({ name }) => name);
  for (const name of [...names, "game-title", "tiles"]) if (query.has(name)) game.setAttribute(name, given(name));
  const colours = ["text", "surface", "accent"].filter(given);
  for (const name of colours) {
    const [, digits] = given(name).match(/^#?([\da-f]{6})$/i) ?? [];
    if (!digits) queueMicrotask(() => refuseColour(name));
    else game.style.setProperty(`--tilecade-${name}`, `#${digits}`);
    if (digits && name === "surface") colourPage(digits);
  }
  // What is shared from an owner's game opens in that game.
  const isCustom = colours.length > 0 || given("game-title") || given("tiles");
  // A friend gets a whole page, and needs all the controls to race or replay.
  const customPage = `?${new URLSearchParams([...query].filter(([name]) => name !== "controls"))}`;
  const plainPage = listed === games[0] ? "./" : `${id}.html`;
  // Frames with different options are different games, and none can reach the site's own saves.
  const key = query.get("storage-key") ?? query.toString();
  const own = {
    fullpage: "",
    keys: "page",
    "link-base": new URL(isCustom ? customPage : plainPage, location.href).href,
    "storage-key": query.get("storage-key") === "" ? "" : `frame:${key}`,
  };
  for (const [name, value] of Object.entries(own)) game.setAttribute(name, value);
  const title = Object.assign(document.createElement("h1"), { slot: "title", textContent: listed.title.text });
  title.dataset.text = listed.title.key;
  if (given("game-title")) document.title = given("game-title");
  else game.append(title);
  main?.append(game);
  // Any parent may hear these, since a frame's games are apart from the site's own.
  for (const name of ["change", "win", "over", "link-close", "look", "panel", "error"].map((name) => `game-${name}`))
    addEventListener(name, (event) =>
      parent.postMessage({ tilecade: name, detail: /** @type {CustomEvent} */ (event).detail }, "*"),
    );
  // A frame has the keyboard only after a click, so it shows when it does, as an element would.
  for (const event of ["focus", "blur"])
    addEventListener(event, () => game.classList.toggle("has-keyboard", self !== top && document.hasFocus()));

  /** @param {string} digits The surface. The page has it for as long as the game has the theme that goes with it. */
  function colourPage(digits) {
    // Below this luminance, white text is clearer than black. A classic script cannot import the builder's `isDark`.
    const [red, green, blue] = [0, 2, 4].map((at) => (parseInt(digits.slice(at, at + 2), 16) / 255) ** 2.2);
    const isDark = 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18;
    const theme = ["classic", "dark"].find((name) => name === given("theme")) ?? (isDark ? "dark" : "classic");
    if (given("theme") !== "contrast") game.setAttribute("theme", (document.documentElement.dataset.theme = theme));
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`html[data-theme="${theme}"] { background: #${digits}; }`);
    document.adoptedStyleSheets = [sheet];
  }

  /** @param {string} name */
  function refuseColour(name) {
    const message = `The ${name} colour was ignored. “${given(name)}” is not six hex digits, such as 1a2b3c.`;
    console.error(message);
    game.dispatchEvent(new CustomEvent("game-error", { detail: { message }, bubbles: true }));
  }
})();
