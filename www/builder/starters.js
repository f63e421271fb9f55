import { TILE_VALUES } from "./design.js";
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
