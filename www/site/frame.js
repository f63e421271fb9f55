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
  for (const { name } of [...listed.options, ...options])
    if (query.has(name)) game.setAttribute(name, query.getAll(name).at(-1) ?? "");
  // Frames with different options are different games, and none can reach the site's own saves.
  const key = query.get("storage-key") ?? query.toString();
  const own = {
    fullpage: "",
    keys: "page",
    "link-base": new URL(listed === games[0] ? "./" : `${id}.html`, location.href).href,
    "storage-key": query.get("storage-key") === "" ? "" : `frame:${key}`,
  };
  for (const [name, value] of Object.entries(own)) game.setAttribute(name, value);
  const title = Object.assign(document.createElement("h1"), { slot: "title", textContent: listed.title.text });
  title.dataset.text = listed.title.key;
  game.append(title);
  main?.append(game);
  // Any parent may hear these, since a frame's games are apart from the site's own.
  for (const name of ["change", "win", "over", "link-close", "look", "panel", "error"].map((name) => `game-${name}`))
    addEventListener(name, (event) =>
      parent.postMessage({ tilecade: name, detail: /** @type {CustomEvent} */ (event).detail }, "*"),
    );
  // A frame has the keyboard only after a click, so it shows when it does, as an element would.
  for (const event of ["focus", "blur"])
    addEventListener(event, () => game.classList.toggle("has-keyboard", document.hasFocus()));
})();
