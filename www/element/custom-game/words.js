import { Catalog } from "../catalog.js";

/** The messages that are a game's name. */
const TITLES = ["title-2048", "snake"];

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/**
 * A tile in a sentence, such as "Cake (8)".
 * @param {string | undefined} face
 * @param {number} value
 */
function tileName(face, value) {
  if (!face) return String(value);
  // These marks keep the number on the side of the face where the sentence expects it.
  return RIGHT_TO_LEFT.test(face) ? `\u2068${face}\u2069 (${value})` : `${face} (${value})`;
}

/** A sentence may add an ending to a tile. It belongs to the number, as in "your Cake (8s)". */
const withEndingsInside = (/** @type {string} */ sentence) => sentence.replace(/(?<= \(\d+)\)([a-z]+)/g, "$1)");

/**
 * @param {Catalog} words
 * @param {import("./attributes.js").CustomAttributes} custom
 * @returns {Catalog}
 */
export function withCustomNames(words, { title, faces }) {
  class CustomCatalog extends Catalog {
    customTitle = title;

    /** @type {Catalog["format"]} */
    format(key, values) {
      return title && TITLES.includes(key) ? title : withEndingsInside(super.format(key, values));
    }

    /** @param {number} value */
    tile(value) {
      return tileName(faces[Math.log2(value) - 1], value);
    }
  }
  return new CustomCatalog(words.tag, words.text);
}
