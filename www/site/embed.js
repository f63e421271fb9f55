// The embed page: the form gives a live game, and the snippet for it.

import { has2048Strip } from "../element/strip.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const preview = /** @type {HTMLElement} */ (document.querySelector(".preview"));
const snippetBox = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
const copyButton = /** @type {HTMLButtonElement} */ (form.querySelector("button"));

/** The preview must not store anything, or take this page's keys. */
const NOT_PREVIEWED = ["storage-key", "keys"];

/** Each snippet saves under a key of its own, and takes its host's colour scheme. */
const FIRST_VALUES = new Map([
  ["storage-key", `game-${Math.random().toString(36).slice(2, 8)}`],
  ["theme", "page"],
]);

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
function field({ name, label, about, default: usual, starter, example, choices, min, max }) {
  const control = document.createElement(choices ? "select" : "input");
  // The first choice is the default, which needs no attribute.
  choices?.forEach(({ value, label }, index) =>
    control.append(Object.assign(worded("option", label), { value: index ? value : "" })),
  );
  const value = FIRST_VALUES.get(name) ?? (starter === usual ? "" : starter);
  Object.assign(control, { name }, max && { type: "number", min, max }, { value });
  if (!choices) control.setAttribute("placeholder", usual || (example ?? ""));
  const row = document.createElement("label");
  row.append(worded("span", label), control, about ? worded("small", about) : "");
  return row;
}

const gameChoice = /** @type {HTMLSelectElement} */ (form.querySelector("[name=game]"));
const { games, options: sharedOptions } = globalThis.tilecadeManifest;
const gameFields = games.map(({ options }) => options.map(field));
gameChoice.append(...games.map(({ id, title }) => Object.assign(worded("option", title), { value: id })));
form.querySelector(".shared-options")?.append(...sharedOptions.map(field));

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The heights in a frame, in pixels: the board with the page's margins, a mode's strip, and all else by `controls`. */
const BOARD = 516;
const STRIP = 52;
const HEADERS = new Map([
  ["full", 168],
  ["minimal", 56],
]);

/** The file that each way needs on the author's own site. */
const DOWNLOADS = new Map([
  ["standalone", "tilecade.standalone.js"],
  ["lite", "tilecade.lite.js"],
]);

/**
 * @param {string} game
 * @param {string[][]} options
 */
function frameFor(game, options) {
  // A frame saves unless told not to, and always has its own keys.
  const query = new URLSearchParams([["game", game], ...options.filter(([name]) => name !== "keys")]);
  if (!query.has("storage-key")) query.set("storage-key", "");
  const hasStrip = game === games[0].id && has2048Strip((name) => query.get(name));
  const header = HEADERS.get(query.get("controls") ?? "full") ?? 0;
  const strip = hasStrip && header > 0 ? STRIP : 0;
  // Any narrower, and Snake would take it for a phone.
  const box = { width: "540", height: String(BOARD + header + strip) };
  return { src: new URL(`frame.html?${query}`, location.href).href, title: game, ...box };
}

/**
 * @param {string} way
 * @param {string} game
 * @param {string[][]} options
 */
function snippet(way, game, options) {
  /** @param {string[][]} attributes */
  const written = (attributes) => attributes.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");
  if (way === "iframe") {
    const frame = frameFor(game, options);
    const attributes = written(Object.entries(frame)).replaceAll("&#38;", "&amp;");
    // On a phone the board is smaller. With all its controls a game can use the height that is left, and others cannot.
    const hasAllControls = !options.some(([name]) => name === "controls");
    const tallest = hasAllControls ? "100svh" : `min(100svh, 100vw + ${Number(frame.height) - BOARD}px)`;
    return `<iframe${attributes} style="max-width: 100%; max-height: ${tallest}; border: 0" allow="clipboard-write; web-share"></iframe>`;
  }
  const file = escaped(new URL(DOWNLOADS.get(way) ?? "", location.href).href);
  const script = way === "module" ? `type="module" src="/tilecade/tilecade.js"` : `src="${file}"`;
  const page = new URL(game === games[0].id ? "./" : `${game}.html`, location.href).href;
  return `<script ${script}></script>\n<game-${game}${written([...options, ["link-base", page]])}></game-${game}>`;
}

function showGameFields() {
  form.querySelector(".game-options")?.replaceChildren(...gameFields[gameChoice.selectedIndex]);
}

function update() {
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);
  const [game, way] = fields.splice(0, 2).map((field) => field.value);
  for (const node of form.querySelectorAll("[data-way], [role=status] > *, #refused")) {
    node.toggleAttribute("hidden", !node.matches(`[data-way~="${way}"]`));
  }
  form.querySelector("#file")?.setAttribute("href", DOWNLOADS.get(way) ?? "");
  const options = fields.filter((field) => field.value).map(({ name, value }) => [name, value]);
  snippetBox.value = snippet(way, game, options);
  copyButton.disabled = false;
  const invalid = fields.find((field) => !field.validity.valid);
  if (invalid) return refuse(`${invalid.labels?.[0].firstChild?.textContent}: ${invalid.validationMessage}`);

  // A new element, since each complains of a bad value only once.
  const element = document.createElement(`game-${game}`);
  const previewed = options.filter(([name]) => !NOT_PREVIEWED.includes(name));
  for (const [name, value] of previewed) element.setAttribute(name, value);
  // A frame has a layout of its own. The element still checks the values, and gives this page its language.
  element.hidden = way === "iframe";
  const frame = element.hidden ? Object.assign(document.createElement("iframe"), frameFor(game, previewed)) : "";
  preview.replaceChildren(element, frame);
}

/** @param {string} why */
function refuse(why) {
  snippetBox.value = "";
  copyButton.disabled = true;
  for (const note of form.querySelectorAll("p[data-way]")) note.toggleAttribute("hidden", true);
  Object.assign(document.getElementById("refused") ?? {}, { textContent: why, hidden: false });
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
copyButton.addEventListener("click", copy);
preview.addEventListener("game-error", ({ detail: { message } }) => refuse(message));
update();
