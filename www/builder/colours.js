// The owner's three colours, and whether text can be read in them.

/** @typedef {{ text: string, surface: string, accent: string }} Colours Each is `#rrggbb`. */

export const COLOUR_NAMES = /** @type {const} */ (["text", "surface", "accent"]);

/** @type {Colours} Those of the light theme. */
export const USUAL_COLOURS = { text: "#4d443c", surface: "#faf8ef", accent: "#bf3f17" };

/** What WCAG 2 asks of small text. */
const LEAST_CONTRAST = 4.5;

/** A button is the surface with this much of the text's colour in it, as in `www/styles/themes.css`. */
const BUTTON_SHADE = 0.08;

const BLACK = "#000000";
const WHITE = "#ffffff";

const channels = (/** @type {string} */ colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** @param {string} colour */
function luminance(colour) {
  const [red, green, blue] = channels(colour).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(one: string, other: string) => number} From 1 to 21. */
function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** @type {(from: string, to: string, share: number) => string} */
function mix(from, to, share) {
  const mixed = channels(from).map((channel, index) => channel + (channels(to)[index] - channel) * share);
  return `#${mixed.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** @param {Colours} colours */
export const isDark = ({ surface }) => contrast(surface, WHITE) > contrast(surface, BLACK);

/** @type {(text: string, surface: string) => boolean} */
const isTextClear = (text, surface) => contrast(text, mix(surface, text, BUTTON_SHADE)) >= LEAST_CONTRAST;

/** @type {(accent: string, surface: string) => boolean} */
const isAccentClear = (accent, surface) => contrast(accent, surface) >= LEAST_CONTRAST;

/**
 * Which colours are hard to read on the surface.
 * @param {Colours} colours
 */
export function faintColours({ text, surface, accent }) {
  return { text: !isTextClear(text, surface), accent: !isAccentClear(accent, surface) };
}

/** @type {(from: string, to: string, isEnough: (colour: string) => boolean) => string} The least change that is enough. */
function shifted(from, to, isEnough) {
  const steps = Array.from({ length: 100 }, (_, percent) => mix(from, to, percent / 100));
  return steps.find(isEnough) ?? to;
}

/**
 * The nearest colours that can be read. Each keeps its hue, and one that is clear already stays as it is.
 * @param {Colours} colours
 * @returns {Colours}
 */
export function mended(colours) {
  const clearest = isDark(colours) ? WHITE : BLACK;
  const opposite = isDark(colours) ? BLACK : WHITE;
  // No text is clear on a middle tone, so there the surface gives way too.
  const surface = shifted(colours.surface, opposite, (surface) => isTextClear(clearest, surface));
  return {
    text: shifted(colours.text, clearest, (text) => isTextClear(text, surface)),
    surface,
    accent: shifted(colours.accent, clearest, (accent) => isAccentClear(accent, surface)),
  };
}

/**
 * As CSS declarations.
 * @param {Colours | null} colours
 */
export function declarationsOf(colours) {
  return colours ? COLOUR_NAMES.map((name) => `--tilecade-${name}: ${colours[name]}`).join("; ") : "";
}
