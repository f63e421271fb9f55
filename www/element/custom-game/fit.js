// Fits a face to a square tile. Sizes and widths are shares of the tile's side.

const ROOM = 0.88;
export const LINE_HEIGHT = 1.15;

/** An emoji fills its tile. Words stop short of that, so that short and long ones look like one set. */
const LARGEST_SYMBOL = 0.6;
const LARGEST_WORDS = 0.34;
/** Below this a word is easier to read in two parts than whole. */
const SMALLEST_WHOLE_WORD = 0.11;
const STEP = 0.97;

/**
 * @typedef {{ lines: string[], size: number }} Fitted
 * @typedef {(text: string) => number} Measure The text's width in a font of size 1.
 */

/** Whether it is one letter or one emoji, however many code points that takes. */
export const isSymbol = (/** @type {string} */ face) => letters(face).length === 1;

/**
 * The largest size at which the face fits, and its lines at that size.
 * @param {string} face
 * @param {Measure} measure
 * @returns {Fitted}
 */
export function fit(face, measure) {
  const largest = isSymbol(face) ? LARGEST_SYMBOL : LARGEST_WORDS;
  const whole = fitPieces(words(face), largest, measure);
  return whole.size >= SMALLEST_WHOLE_WORD ? whole : fitPieces(letters(face), largest, measure);
}

/**
 * @param {string[]} pieces A line may end after any of them.
 * @param {number} largest
 * @param {Measure} measure
 */
function fitPieces(pieces, largest, measure) {
  for (let size = largest; ; size *= STEP) {
    const width = ROOM / size;
    const lines = wrap(pieces, width, measure);
    const isLowEnough = lines.length * LINE_HEIGHT * size <= ROOM;
    if (isLowEnough && lines.every((line) => measure(line) <= width)) return { lines, size };
  }
}

/**
 * @param {string[]} pieces
 * @param {number} width
 * @param {Measure} measure
 */
function wrap(pieces, width, measure) {
  const lines = [];
  let line = "";
  for (const piece of pieces) {
    if (line.trim() && measure((line + piece).trim()) > width) {
      lines.push(line.trim());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trim()];
}

/** @param {string} text */
function letters(text) {
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/**
 * A line may end after a space or a hyphen, and between the words of a script that has no spaces.
 * @param {string} text
 */
function words(text) {
  const pieces = [""];
  let followsWord = false;
  for (const { segment, isWordLike = false } of new Intl.Segmenter([], { granularity: "word" }).segment(text)) {
    const last = pieces.length - 1;
    if ((followsWord && isWordLike) || /[ -]$/.test(pieces[last])) pieces.push(segment);
    else pieces[last] += segment;
    followsWord = isWordLike;
  }
  return pieces;
}
