import { loaderText } from "../build/loader-text.js";

/** A failure that has a message in `www/lang/`. These cannot wait for the wasm to word them. */
export class GameFailure extends Error {
  /**
   * @param {string} key
   * @param {unknown[]} values
   */
  constructor(key, ...values) {
    super(key);
    this.values = values;
  }
}

/**
 * The sentence for whatever was thrown, from `catalog` or else in English.
 * @param {unknown} thrown
 * @param {string} catalog
 */
export function explain(thrown, catalog) {
  const { message: key, values } = thrown instanceof GameFailure ? thrown : new GameFailure("crashed", thrown);
  const line = `${catalog}\n${loaderText}`.split("\n").find((line) => line.startsWith(`${key} = `)) ?? "";
  return line.slice(key.length + 3).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}
