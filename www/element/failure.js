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
 * The sentence for whatever was thrown.
 * @param {unknown} thrown
 * @param {import("./catalog.js").Catalog} words
 */
export function explain(thrown, words) {
  const { message: key, values } = thrown instanceof GameFailure ? thrown : new GameFailure("crashed", thrown);
  return words.format(key, values.map(String));
}
