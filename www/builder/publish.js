// The link and the snippets of a design.

import { isSymbol } from "../element/custom-game/fit.js";
import { has2048Strip } from "../element/strip.js";
import { COLOUR_NAMES, declarationsOf } from "./colours.js";
import { attributesOf, hasPictures, hasTiles, PICTURES } from "./design.js";

/** @typedef {import("./design.js").Design} Design */

/** The heights in a frame, in pixels: the board with the page's margins, what may be under it, and all else by `controls`. */
const BOARD = 516;
const STRIP = 52;
const KEY_ROW = 28;
const HEADERS = new Map([
  ["full", 168],
  ["minimal", 56],
]);

/** The file that each way needs on the owner's own site. */
export const SCRIPTS = new Map([
  ["standalone", "tilecade.standalone.js"],
  ["lite", "tilecade.lite.js"],
]);

/** @param {string} text */
export const escaped = (text) =>
  text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** @param {Iterable<[string, string]>} attributes */
export const written = (attributes) => [...attributes].map(([name, value]) => ` ${name}="${escaped(value)}"`).join("");

const onThisSite = (/** @type {string} */ path) => new URL(path, location.href).href;

/**
 * @param {Design} design
 * @param {string} storageKey
 */
function frameQuery(design, storageKey) {
  const query = new URLSearchParams([["game", design.game], ...attributesOf(design)]);
  for (const name of COLOUR_NAMES) if (design.colours) query.set(name, design.colours[name].slice(1));
  query.delete("keys");
  // A frame saves unless this is empty. It comes last, as messengers cut some marks off the end of a link.
  query.delete("storage-key");
  query.set("storage-key", storageKey);
  return query;
}

/**
 * A page of this site that is the owner's game.
 * @param {Design} design
 */
export function linkTo(design) {
  const query = frameQuery(design, design.options["storage-key"] ?? design.id);
  // It is in no other page.
  if (query.get("theme") === "page") query.delete("theme");
  return onThisSite(`frame.html?${query}`);
}

/**
 * @param {Design} design
 * @param {string} storageKey
 */
function iframe(design, storageKey) {
  const query = frameQuery(design, storageKey);
  const header = HEADERS.get(query.get("controls") ?? "full") ?? 0;
  const strip = hasTiles(design) && has2048Strip((name) => query.get(name)) ? STRIP : 0;
  const faces = query.get("tiles")?.split(",").filter(Boolean) ?? [];
  const keyRows = faces.length === 0 ? 0 : faces.every(isSymbol) ? 1 : 2;
  const around = header > 0 ? header + strip + keyRows * KEY_ROW : 0;
  // On a phone the board is smaller. With all its controls a game can use the height that is left, and others cannot.
  const tallest = query.has("controls") ? `min(100svh, 100vw + ${around}px)` : "100svh";
  const attributes = {
    src: onThisSite(`frame.html?${query}`),
    title: query.get("game-title") ?? design.game,
    // Any narrower, and Snake would take it for a phone.
    width: "540",
    height: String(BOARD + around),
    style: `max-width: 100%; max-height: ${tallest}; border: 0`,
    allow: "clipboard-write; web-share",
  };
  return `<iframe${written(Object.entries(attributes))}></iframe>`;
}

/**
 * @param {string} way `iframe`, `module`, or one of `SCRIPTS`.
 * @param {import("./design.js").Work} work
 * @param {string} storageKey
 */
export function snippetOf(way, work, storageKey) {
  const { design } = work;
  if (way === "iframe") return iframe(design, storageKey);
  const attributes = attributesOf(design);
  const isCustom = attributes.has("game-title") || attributes.has("tiles") || design.colours;
  // A friend gets a whole page, and needs all the controls to race or replay.
  const customPage = linkTo({ ...design, options: { ...design.options, controls: "" } });
  const plainPage = onThisSite(hasTiles(design) ? "./" : `${design.game}.html`);
  if (hasPictures(work)) attributes.set("pictures", PICTURES);
  if (storageKey) attributes.set("storage-key", storageKey);
  attributes.set("link-base", isCustom ? customPage : plainPage);
  if (design.colours) attributes.set("style", declarationsOf(design.colours));
  const file = escaped(onThisSite(SCRIPTS.get(way) ?? ""));
  const script = way === "module" ? `type="module" src="/tilecade/tilecade.js"` : `src="${file}"`;
  return `<script ${script}></script>\n<game-${design.game}${written(attributes)}></game-${design.game}>`;
}
