/** The most characters in a title, or in one face. */
export const LONGEST_TEXT = 40;

/** The largest tile is 2³⁵. */
export const MOST_FACES = 35;

/** The comma, as the keyboards of our languages type it. */
export const COMMA = /[,，、،]/;

/**
 * What a page has made its own. A bad attribute counts as missing.
 * @typedef {object} CustomAttributes
 * @property {string} title
 * @property {string[]} faces From the 2 upward. A tile whose face is empty shows its number.
 * @property {string} pictures An address with `{value}` in it.
 * @property {{ name: string, key: string, values: (string | number)[] }[]} problems Each bad attribute, with its message.
 */

/** @param {string} text */
const tidied = (text) => text.trim().replace(/\s+/g, " ");

/** @param {string} text */
export const isTooLong = (text) => [...tidied(text)].length > LONGEST_TEXT;

/** What the message `long-text` says of a text. */
export function longTextValues(/** @type {string} */ text) {
  const start = [...tidied(text)].slice(0, LONGEST_TEXT).join("");
  return [`${start}…`, LONGEST_TEXT];
}

/** The tile that has that place in a list of faces. */
export const valueAt = (/** @type {number} */ index) => 2 ** (index + 1);

/**
 * @param {(name: string) => string | null} attribute
 * @returns {CustomAttributes}
 */
export function readCustomAttributes(attribute) {
  /** @type {CustomAttributes["problems"]} */
  const problems = [];

  /**
   * @param {string} name
   * @param {string[]} texts
   */
  function checked(name, texts) {
    const long = texts.find(isTooLong);
    if (long === undefined) return texts.map(tidied);
    problems.push({ name, key: "long-text", values: longTextValues(long) });
    return [];
  }

  const [title = ""] = checked("game-title", [attribute("game-title") ?? ""]);
  const faces = checked("tiles", (attribute("tiles") ?? "").split(COMMA, MOST_FACES));
  while (faces.at(-1) === "") faces.pop();

  let pictures = attribute("pictures")?.trim() ?? "";
  if (pictures && !pictures.includes("{value}")) {
    problems.push({ name: "pictures", key: "no-placeholder", values: ["{value}"] });
    pictures = "";
  }
  return { title, faces, pictures, problems };
}
