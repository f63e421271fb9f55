/**
 * Puts the page around the game into that language.
 * @param {import("../element/catalog.js").Catalog} words
 */
export function translatePage(words) {
  const html = document.documentElement;
  html.lang = words.tag;
  html.dir = words.format("writing-direction");
  words.translate(html);
  for (const node of document.querySelectorAll("[data-text]")) node.setAttribute("lang", words.tag);
}
