// The iframe page: its query string gives the game and its attributes.
(() => {
  // Only these, so that a URL cannot set something like `onclick`.
  const OPTIONS = ["rows", "cols", "seed", "theme", "lang", "controls", "fours", "board", "walls", "speed"];
  const PAGES = new Map([
    ["2048", "./"],
    ["snake", "snake.html"],
  ]);

  const query = new URLSearchParams(location.search);
  const name = query.get("game") ?? "2048";
  const page = PAGES.get(name);
  const main = document.querySelector("main");
  if (!page) return main?.append(`The game “${name}” is not one of: ${[...PAGES.keys()].join(", ")}.`);

  const game = document.createElement(`game-${name}`);
  const attributes = {
    fullpage: "",
    keys: "page",

    "link-base": new URL(page, location.href).href,
  };
  for (const [attribute, value] of [
    ...Object.entries(attributes),
    ...[...query].filter(([key]) => OPTIONS.includes(key)),
  ]) {
    game.setAttribute(attribute, value);
  }
  // Frames with different options are different games, and none can reach the site's own saves.
  const key = query.get("storage-key") ?? query.toString();
  if (key || !query.has("storage-key")) game.setAttribute("storage-key", `frame:${key}`);
  const title = Object.assign(document.createElement("h1"), {
    slot: "title",
    textContent: name === "snake" ? "Snake" : name,
  });
  if (name === "snake") title.dataset.text = "snake";
  game.append(title);
  main?.append(game);
  // A frame has the keyboard only after a click, so it shows when it does, as an element would.
  for (const event of ["focus", "blur"])
    addEventListener(event, () => game.classList.toggle("has-keyboard", document.hasFocus()));
})();
