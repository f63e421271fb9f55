// A design is all that an owner has chosen, apart from the pictures. It is stored, and is in each zip.

import { GameFailure } from "../element/failure.js";
import { COLOUR_NAMES, isDark } from "./colours.js";

/**
 * **Frozen:** docs/formats.md has its format.
 * @typedef {object} Design
 * @property {1} version
 * @property {string} id Its link saves under this, so that the players keep their games when the design changes.
 * @property {string} game
 * @property {string} title
 * @property {string[]} faces One for each of `TILE_VALUES`.
 * @property {import("./colours.js").Colours | null} colours
 * @property {Record<string, Record<string, string>>} rules Each game's own attributes, by its id.
 * @property {Record<string, string>} options The attributes that every game has. An empty one is left out.
 */

/** @typedef {Map<number, Uint8Array<ArrayBuffer>>} Pictures PNG files, by the value of their tile. */
/** @typedef {{ design: Design, pictures: Pictures }} Work */

export const TILE_VALUES = [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048];

export const hasTiles = (/** @type {Design} */ design) => design.game === "2048";

export const newStorageKey = () => `game-${Math.random().toString(36).slice(2, 8)}`;

/** @returns {Design} */
export function blankDesign() {
  const { games } = globalThis.tilecadeManifest;
  // A page that sets one of Snake's rules gets the original ones for the rest, unless it sets those too.
  const standardRules = (/** @type {import("../site/manifest.d.ts").Option[]} */ options) =>
    options.filter((option) => option.starter !== option.default).map(({ name, starter }) => [name, starter]);
  return {
    version: 1,
    id: newStorageKey(),
    game: games[0].id,
    title: "",
    faces: TILE_VALUES.map(() => ""),
    colours: null,
    rules: Object.fromEntries(games.map(({ id, options }) => [id, Object.fromEntries(standardRules(options))])),
    options: { theme: "page" },
  };
}

/**
 * Reads a design from a zip, which anyone may have written.
 * @param {any} json
 * @returns {Design}
 */
export function checkedDesign(json) {
  if (json?.version > 1) throw new GameFailure("newer-version", String(json.version));
  const { games, options } = globalThis.tilecadeManifest;
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  /** @type {(given: any, known: { name: string }[]) => boolean} */
  const hasOnly = (given, known) =>
    given instanceof Object &&
    Object.entries(given).every(([name, value]) => isText(value) && known.some((option) => option.name === name));
  const isWhole =
    json?.version === 1 &&
    games.some(({ id }) => id === json.game) &&
    isText(json.id) &&
    isText(json.title) &&
    Array.isArray(json.faces) &&
    json.faces.length === TILE_VALUES.length &&
    json.faces.every(isText) &&
    (json.colours === null || COLOUR_NAMES.every((name) => /^#[\da-f]{6}$/i.test(json.colours?.[name]))) &&
    games.every(({ id, options }) => hasOnly(json.rules?.[id], options)) &&
    hasOnly(json.options, options);
  if (!isWhole) throw new GameFailure("damaged");
  return json;
}

/**
 * The element's attributes, but for its pictures and colours, which each way of publishing gives in its own form.
 * @param {Design} design
 * @returns {Map<string, string>}
 */
export function attributesOf(design) {
  const faces = hasTiles(design) ? design.faces.map((face) => face.trim()) : [];
  const attributes = {
    "game-title": design.title.trim(),
    tiles: faces.join(",").replace(/,+$/, ""),
    ...design.rules[design.game],
    ...design.options,
  };
  // The tiles must suit the owner's background, whatever the reader's system prefers.
  const theme = design.colours && { theme: isDark(design.colours) ? "dark" : "classic" };
  return new Map(Object.entries({ ...attributes, ...theme }).filter(([, value]) => value));
}

/** @param {Work} work */
export const hasPictures = ({ design, pictures }) => hasTiles(design) && pictures.size > 0;

/** Where a snippet and a zip look for the pictures. */
export const PICTURES = "pictures/{value}.png";
