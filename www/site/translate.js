/**
 * Puts the page around the game into that language.
 * @param {import("../element/catalog.js").Catalog} words
 * @param {string} selector The part of the page that those words are for.
 */
export function translatePage(words, selector) {
  const html = document.documentElement;
  html.lang = words.tag;
  html.dir = words.format("writing-direction");
  const part = document.querySelector(selector);
  if (!part) return;
  words.translate(part);
  for (const node of part.querySelectorAll("[data-text]")) node.setAttribute("lang", words.tag);
}
