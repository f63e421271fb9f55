import english from "../build/english.js";
import { files } from "../build/files.js";
import { Catalog } from "./catalog.js";
import { GameFailure } from "./failure.js";
import { matchLanguage } from "./language-tag.js";
import { once, readFile } from "./loader.js";

export const ENGLISH = new Catalog("en", english);

/** @param {string | null | undefined} tag */
const supported = (tag) => matchLanguage(tag, (name) => `${name}.txt` in files);

/**
 * The player's setting comes first, then the element's `lang`, the page's and the browser's.
 * @param {HTMLElement} host
 * @param {string} setting
 * @returns {{ tag: string, refused: string | null }} `refused` is a `lang` that we do not have.
 */
export function pickLanguage(host, setting) {
  const own = host.getAttribute("lang") || null;
  const page = host.parentElement?.closest("[lang]") ?? host.ownerDocument.documentElement;
  const tag = [setting, own, page?.getAttribute("lang"), ...navigator.languages].find(supported);
  return { tag: supported(tag) ?? "en", refused: supported(own) ? null : own };
}

/** @param {string} tag */
export async function loadLanguage(tag) {
  const load = async () => {
    const words = new Catalog(tag, new TextDecoder().decode(await readFile(`${tag}.txt`)));
    if (!words.isLanguage) throw new GameFailure("load-other-file", `${tag}.txt`);
    return words;
  };
  return tag === "en" ? ENGLISH : once(tag, load);
}
