// A face is a style of its value. So it shows wherever a tile does, and a move does no more work than with numbers.
// The number stays in the tile, out of sight. `CSS.escape` keeps a page's words and addresses from being read as styles.

import { LINE_HEIGHT } from "./fit.js";

/**
 * What a value shows in place of its number.
 * @typedef {import("./fit.js").Fitted & { value: number, picture?: HTMLImageElement }} Face
 */

const TILE = ".tiles > *";
/** A chip is a tile in a list. With a face it is at least this many pixels a side. */
const CHIP = 40;
const SMALL_TILE = ":is(.rival .small-board > *, .options [data-for] > :empty)";

/**
 * The key is a row of small tiles under the board. A low frame has room for it only while little else is there,
 * and says the title in its header and not in its result too.
 */
export const STYLES = `
.face-key { display: flex; flex-wrap: wrap; justify-content: center; gap: 2px; margin-bottom: 0; padding: 0; list-style: none; }
.face-key li { min-width: 24px; padding: 0 4px; border-radius: 4px; font: bold var(--text-1) / 24px var(--tilecade-font, Arial), sans-serif; text-align: center; }
:where(.face-key) li { background: #000; color: #fff; }
.face-key [data-symbol] { padding: 0; font-size: var(--text-3); }
.frame .face-key [data-picture] { width: 24px; height: 24px; padding: 0; background-size: cover; font-size: 0; }
[data-controls="none"] .face-key { display: none; }
[data-faces] .stages .chip { margin-bottom: 2px; }
.custom-title { font-size: var(--text-1); font-weight: bold; overflow-wrap: anywhere; }
@container frame (height < 600px) {
  [data-strip]:has(.coach:not([hidden])) .face-key { display: none; }
}
@container frame (height < 460px) {
  [data-controls="full"] .custom-title { display: none; }
  .face-key li { font-size: 10px; line-height: 16px; }
  .frame:is([data-strip], :has(.coach:not([hidden]))) .face-key { display: none; }
}
@container frame (height < 300px) {
  [data-faces] .result { --headline: var(--text-2); }
}
.font-probe { position: absolute; top: 0; font-weight: bold; visibility: hidden; }`;

/**
 * A longer title is smaller, so that it leaves room for the scores.
 * @param {string} title
 */
export function titleStyles(title) {
  const { length } = [...title];
  if (length <= 7) return "";
  const size = length <= 16 ? "clamp(14px, 5cqw, 22px)" : "clamp(12px, 3.6cqw, 14px)";
  return `.frame [name="title"] { font-size: ${size}; }`;
}

/** @param {Face} face */
export function faceStyles({ value, lines, size, picture }) {
  // The app's own rules for these places are many, and each of them must give way.
  const at = (/** @type {string} */ place) => `.frame[data-faces] .layout ${place}[data-value="${value}"]`;
  const image = picture ? `url("${CSS.escape(picture.src)}")` : "none";
  // A picture covers the words, which a screen reader still gets.
  const share = picture ? 0 : size;
  // A chip is wider than it is tall, and long words need that width.
  const chipFont = Math.min(1.3 * CHIP * share, (0.7 * CHIP) / lines.length);
  return `
    ${at(TILE)}::before, ${at(SMALL_TILE)}::before, ${at(".chip")}::before {
      content: "${CSS.escape(lines.join("\n"))}";
      display: grid;
      place-content: center;
      height: 100%;
      border-radius: inherit;
      background: ${image} center / contain no-repeat;
      line-height: ${LINE_HEIGHT};
      text-align: center;
      white-space: pre;
      unicode-bidi: plaintext;
    }
    ${at(TILE)} { font-size: ${share}em; }
    ${at(SMALL_TILE)} { place-content: stretch; }
    ${at(SMALL_TILE)}::before { font-size: calc(var(--side) * ${share}); }
    ${at(".chip")} { place-content: center stretch; padding: 0; font-size: 0; }
    ${at(".chip")}::before { min-width: ${CHIP}px; height: ${CHIP}px; font-size: ${chipFont}px; }
    ${at(".face-key li")} { background-image: ${image}; }`;
}
