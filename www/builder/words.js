// The builder's messages, in the reader's language.

import { Catalog } from "../element/catalog.js";
import { GameFailure } from "../element/failure.js";
import { matchLanguage } from "../element/language-tag.js";
import { fetchWords, translatePage } from "../site/translate.js";

let words = new Catalog("en", "");

/** @type {(key: string, ...values: (string | number)[]) => string} */
export const say = (key, ...values) => words.format(key, values);

/** @param {unknown} thrown */
export const explain = (thrown) =>
  thrown instanceof GameFailure ? say(thrown.message, ...thrown.values) : String(thrown);

/** The player's setting comes first, which first-paint.js has put on `main`, and then the browser's languages. */
export async function translateBuilder() {
  const offered = globalThis.tilecadeManifest.options.find(({ name }) => name === "lang")?.choices ?? [];
  const isOffered = (/** @type {string} */ tag) => offered.some(({ value }) => value === tag);
  const wanted = [document.querySelector("main")?.lang, ...navigator.languages];
  const tag = wanted.map((tag) => matchLanguage(tag, isOffered)).find(Boolean) ?? "en";
  words = await fetchWords(tag).catch(() => fetchWords("en"));
  translatePage(words, "html");
}
