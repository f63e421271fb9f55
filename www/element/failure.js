/** A failure that has a message in `www/lang/`. These cannot wait for the wasm to word them. */
export class GameFailure extends Error {
  /**
   * @param {string} key
   * @param {(string | number)[]} values
   */
  constructor(key, ...values) {
    super(key);
    this.values = values;
  }
}

/**
 * The sentence for whatever was thrown, for a page's author.
 * @param {unknown} thrown
 * @param {import("./catalog.js").Catalog} words
 */
export function explain(thrown, words) {
  const { message: key, values } = thrown instanceof GameFailure ? thrown : new GameFailure("crashed", String(thrown));
  return words.format(key, values.map(String));
}

/**
 * The same for a player, who has no use for addresses or policies.
 * @param {unknown} thrown
 * @param {import("./catalog.js").Catalog} words
 */
export function apologise(thrown, words) {
  if (!(thrown instanceof GameFailure)) return words.format("crashed", [""]).trimEnd();
  return words.format(thrown.message === "no-wasm" ? "no-wasm" : "load-failed");
}
