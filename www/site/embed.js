// The embed page: the form gives a live game, and the snippet for it.

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const preview = /** @type {HTMLElement} */ (document.querySelector(".preview"));
const snippetBox = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));

/** The preview must not store anything, or take this page's keys. */
const NOT_PREVIEWED = ["storage-key", "keys"];

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {import("./manifest.d.ts").Words} words
 */
function worded(tag, { key, text }) {
  const node = Object.assign(document.createElement(tag), { textContent: text });
  if (key) node.dataset.text = key;
  return node;
}

/** @param {import("./manifest.d.ts").Option} option */
function field({ name, label, choices, min, max }) {
  const control = document.createElement(choices ? "select" : "input");
  // The first choice is the default, which needs no attribute.
  choices?.forEach(({ value, label }, index) =>
    control.append(Object.assign(worded("option", label), { value: index ? value : "" })),
  );
  Object.assign(control, { name }, max && { type: "number", min, max }, name === "storage-key" && { value: "my-site" });
  const row = document.createElement("label");
  row.append(worded("span", label), control);
  return row;
}

const gameChoice = /** @type {HTMLSelectElement} */ (form.querySelector("[name=game]"));
const { games, options: sharedOptions } = tilecadeManifest;
const gameFields = games.map(({ options }) => options.map(field));
gameChoice.append(...games.map(({ id, title }) => Object.assign(worded("option", title), { value: id })));
form.querySelector(".shared-options")?.append(...sharedOptions.map(field));

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {string} way
 * @param {string} game
 * @param {string[][]} options
 */
function snippet(way, game, options) {
  if (way === "iframe") {
    // A frame saves unless told not to, and always has its own keys.
    const query = new URLSearchParams([["game", game], ...options.filter(([name]) => name !== "keys")]);
    if (!query.has("storage-key")) query.set("storage-key", "");
    const source = escaped(new URL(`frame.html?${query}`, location.href).href).replaceAll("&#38;", "&amp;");
    return `<iframe src="${source}" title="${game}" width="516" height="630" frameborder="0"></iframe>`;
  }
  const script = way === "module" ? `type="module" src="tilecade/tilecade.js"` : `src="tilecade.standalone.js"`;
  const attributes = options.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  return `<script ${script}></script>\n<game-${game}${attributes}></game-${game}>`;
}

function showGameFields() {
  form.querySelector(".game-options")?.replaceChildren(...gameFields[gameChoice.selectedIndex]);
}

function update() {
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  const [game, way] = fields.splice(0, 2).map((field) => field.value);
  for (const node of form.querySelectorAll("[data-way], [role=status] > *")) {
    node.toggleAttribute("hidden", node.getAttribute("data-way") !== way);
  }
  const options = fields.filter((field) => field.value).map(({ name, value }) => [name, value]);
  snippetBox.value = snippet(way, game, options);

  if (preview.firstElementChild?.localName !== `game-${game}`)
    preview.replaceChildren(document.createElement(`game-${game}`));
  const element = /** @type {Element} */ (preview.firstElementChild);
  for (const { name } of fields.filter(({ name }) => !NOT_PREVIEWED.includes(name))) {
    const value = options.find(([option]) => option === name)?.[1];
    if (value) element.setAttribute(name, value);
    else element.removeAttribute(name);
  }
}

async function copy() {
  snippetBox.select();
  try {
    await navigator.clipboard.writeText(snippetBox.value);
    document.getElementById("copied")?.removeAttribute("hidden");
  } catch {
    document.getElementById("copy-yourself")?.removeAttribute("hidden");
  }
}

gameChoice.addEventListener("input", showGameFields);
showGameFields();
form.addEventListener("input", update);
form.querySelector("button")?.addEventListener("click", copy);
update();
