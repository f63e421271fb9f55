import { blankDesign, newStorageKey, TILE_VALUES } from "./design.js";
import { say } from "./words.js";

/** @type {Record<string, () => Pick<import("./design.js").Design, "title" | "faces" | "colours">>} The starting themes. */
export const STARTERS = {
  blank: () => ({ title: "", faces: TILE_VALUES.map(() => ""), colours: null }),
  bakery: () => ({
    title: say("starter-bakery"),
    faces: ["🌾", "🥚", "🍞", "🥨", "🥐", "🍪", "🍩", "🧁", "🥧", "🍰", "🎂"],
    colours: { text: "#4a2433", surface: "#fff3f5", accent: "#b0265a" },
  }),
  garden: () => ({
    title: say("starter-garden"),
    faces: ["🌰", "🌱", "🌿", "🍀", "🌷", "🌻", "🌹", "🌵", "🌴", "🌳", "🌈"],
    colours: { text: "#23401f", surface: "#f2f7ea", accent: "#2f6b2a" },
  }),
  sky: () => ({
    title: say("starter-sky"),
    faces: say("starter-sky-faces").split(", "),
    colours: { text: "#e9ecff", surface: "#14172e", accent: "#ffc857" },
  }),
};

/**
 * A new game in that theme, by the rules that are on the form. It has saves of its own.
 * @param {string} name
 * @param {import("./design.js").Design} design
 * @returns {import("./design.js").Work}
 */
export function startFrom(name, design) {
  const options = { ...design.options };
  delete options["storage-key"];
  return { design: { ...design, ...STARTERS[name](), id: newStorageKey(), options }, pictures: new Map() };
}

/**
 * Whether it is only a starting theme, so that there is nothing in it to keep.
 * @param {import("./design.js").Work} work
 * @param {import("./design.js").Design} next What takes its place. Rules that stay on the form need no keeping.
 */
export function isUntouched({ design, pictures }, next) {
  const hasLookOf = (/** @type {() => object} */ starter) => isSame({ ...design, ...starter() }, design);
  const hasRulesOf = (/** @type {typeof next} */ { rules, options }) => isSame({ ...design, rules, options }, design);
  return pictures.size === 0 && Object.values(STARTERS).some(hasLookOf) && [next, blankDesign()].some(hasRulesOf);
}

/** @type {(one: object, other: object) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
