// Turns the owner's files into tiles. They never leave the browser.

import { loadImage } from "../element/custom-game/pictures.js";
import { GameFailure } from "../element/failure.js";
import { TILE_VALUES } from "./design.js";
import { explain, say } from "./words.js";

/** A tile is at most 100 CSS pixels wide, and this is sharp on a phone. */
const SIDE = 256;
export const LARGEST_FILE_MB = 20;
const MOST_MEGAPIXELS = 50;

/**
 * A PNG of a tile's size. Drawing it anew also drops what a photo says of where it was taken.
 * @param {File} file
 */
export async function scaledToTile(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new GameFailure("large-file", file.name, LARGEST_FILE_MB);
  const address = URL.createObjectURL(file);
  const image = await loadImage(address);
  URL.revokeObjectURL(address);
  if (!image) throw new GameFailure("no-picture", file.name);
  // A browser knows a picture's size from its first bytes, and unpacks it only to draw it.
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > MOST_MEGAPIXELS * 1e6) throw new GameFailure("many-pixels", file.name, MOST_MEGAPIXELS);

  // A photo fills its tile, and loses its edges. A drawing or a logo stays whole.
  const isPhoto = /jpeg|webp|avif|hei[cf]/.test(file.type);
  const scale = SIDE / (isPhoto ? Math.min(width, height) : Math.max(width, height));
  // An SVG file need not state a size.
  const across = width * scale || SIDE;
  const down = height * scale || SIDE;
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  try {
    pen.drawImage(image, (SIDE - across) / 2, (SIDE - down) / 2, across, down);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } catch {
    throw new GameFailure("no-picture", file.name);
  }
}

/** @typedef {{ name: string, picture: Uint8Array<ArrayBuffer> }} Scaled */

/**
 * A file that is refused does not stop the others. No more are read than there are tiles.
 * @param {File[]} files
 */
export async function scaleAll(files) {
  /** @type {Scaled[]} */
  const scaled = [];
  const refusals = [];
  for (const file of files) {
    try {
      if (scaled.length === TILE_VALUES.length) refusals.push(say("no-free-tile", file.name));
      else scaled.push({ name: file.name, picture: await scaledToTile(file) });
    } catch (error) {
      refusals.push(explain(error));
    }
  }
  return { scaled, refusals };
}

/**
 * Gives the pictures with those added, and the names of any for which no tile was left.
 * @param {import("./design.js").Pictures} old
 * @param {Scaled[]} scaled
 * @param {number | undefined} first The tile that they were given to. With none, they go to the free tiles.
 */
export function withAdded(old, scaled, first) {
  const offered = TILE_VALUES.filter((value) => (first ? value >= first : !old.has(value)));
  const names = scaled.map(({ name }) => name);
  const values = first && scaled.length === 1 ? [first] : tilesFor(names, offered);
  const pictures = new Map(old);
  for (const [index, value] of values.entries()) if (value) pictures.set(value, scaled[index].picture);
  return { pictures, left: names.filter((_, index) => !values[index]) };
}

/**
 * Says which tile each picture goes to. If all are named for tiles, as 2.png and 4.png are, those are their tiles.
 * Otherwise they go in the order of their names, to the tiles that are on offer.
 * @param {string[]} names
 * @param {number[]} offered
 * @returns {(number | undefined)[]} Nothing for a picture that has no tile left.
 */
function tilesFor(names, offered) {
  const named = names.map((name) => TILE_VALUES.find((value) => name.startsWith(`${value}.`)));
  if (named.every(Boolean) && new Set(named).size === names.length) return named;
  const { compare } = new Intl.Collator([], { numeric: true });
  const inOrder = [...names.keys()].sort((one, other) => compare(names[one], names[other]));
  return names.map((_, index) => offered[inOrder.indexOf(index)]);
}
