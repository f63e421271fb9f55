import { MOST_FACES, valueAt } from "./attributes.js";

/** The tiles from 2 to 2048, which any game may need. */
const USUAL_TILES = 11;

/**
 * The builder's pictures have no addresses with `{value}` in them. It puts a `Map` from values to addresses on its
 * element under this key.
 */
export const UNPUBLISHED_PICTURES = Symbol.for("tilecade.pictures");

/**
 * @param {string} address
 * @param {string | null} crossOrigin
 * @returns {Promise<HTMLImageElement | undefined>} Nothing, if there is no picture there.
 */
export function loadImage(address, crossOrigin = null) {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { crossOrigin, src: address });
    image.onload = () => resolve(image);
    image.onerror = () => resolve(undefined);
  });
}

/**
 * Loads every tile's picture before a move can need it. Past 2048, it stops at the first that is missing.
 * @param {(value: number) => string | undefined} addressOf
 * @param {(value: number, image: HTMLImageElement) => void} use Called as each arrives.
 */
export async function loadPictures(addressOf, use) {
  /** @param {number} index */
  async function load(index) {
    const address = addressOf(valueAt(index));
    const image = address && (await loadImage(address));
    if (image) use(valueAt(index), image);
    return Boolean(image);
  }

  const usual = await Promise.all(Array.from({ length: USUAL_TILES }, (_, index) => load(index)));
  let mayHaveMore = usual.at(-1);
  for (let index = USUAL_TILES; mayHaveMore && index < MOST_FACES; index++) mayHaveMore = await load(index);
}
