// Puts the heart, and what dresses it as the element, inside index.html.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";

/** The element's sheets that show on a new game, in its order. The heart has style.css inside it. */
const STYLES = [
  "www/styles/themes.css",
  "www/styles/scale.css",
  "www/styles/frame.css",
  "www/styles/buttons.css",
  "www/styles/header.css",
  "www/styles/layouts/embedded.css",
  "www/styles/layouts/upright.css",
  "www/styles/layouts/square.css",
  "www/styles/layouts/sideways.css",
  "crates/app/src/web/g2048/colours.css",
  "www/site/first-board/waiting.css",
];

/** What those sheets style that a first board never has. */
const NEVER_SHOWN =
  /\.(pad|deck|result|coach|notice|badge|invitation|toggle|chart|probe|main|strip)\b|data-(staged|strip|tall|result|done)|=(minimal|none|focus)|scores>button|dialog/;

/** A first board is always a whole page, with all its controls. */
const FOR_EMBEDS = /^\.frame:not\(\[data-(fullpage|controls=full)\]\)/;

/** The parts of the frame's markup that it never has: the deck, the result, a streak, the notices and other games' buttons. */
const NEVER_USED =
  /<div class=deck.*<div class=notices.*?<\/div>|<span class=unseen.*?<\/small>|<use class=done.*?>|<template.*<\/template>|<button data-if=.*?<\/button>/g;

/** The messages that the page and the first board show. */
const MESSAGES = [
  ...["writing-direction", "snake", "play-snake"],
  ...["score", "best", "undo", "redo", "hint", "new-game", "sound", "menu", "daily"],
  ...["welcome-2048", "welcome-2048.touch", "over", "not-saving"],
];

/**
 * The first board brings its own frame, so the heart's goes unused.
 * @type {import("esbuild").Plugin}
 */
const WITHOUT_SMALL_FRAME = {
  name: "without-small-frame",
  setup(bundler) {
    bundler.onLoad({ filter: /snippets.*frame\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/(?<=const (MARKUP|STYLES) = )`[^`]*`/g, `""`),
    }));
  },
};

/**
 * Bundles the script. Call it before the stage's own scripts are bundled in place.
 * @param {string} stage
 * @param {string} minified Where minify.js has written.
 */
export async function bundleFirstBoard(stage, minified) {
  const read = (/** @type {string} */ path) => readFileSync(join(minified, path), "utf8");
  const frameMarkup = read("www/markup/frame.html").replace(NEVER_USED, "");
  const boardMarkup = read("crates/app/src/web/g2048/board.html").replace(/<p data-into=.headlines.*(?=<\/div>)/, "");
  const parts = {
    frameMarkup,
    boardMarkup,
    icons: iconsFor(frameMarkup + boardMarkup, read("www/markup/icons.html")),
    styles: withoutUnusedRules(STYLES.map(read).join("")),
  };
  const exports = Object.entries(parts).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`);
  exports.push(`/** @type {Record<string, string>} */\nexport const languages = ${JSON.stringify(languages(stage))};`);
  writeFileSync(join(stage, "build/first-board.js"), exports.join("\n"));

  const entryPoints = [join(stage, "site/first-board/main.js")];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    charset: "utf8",
    plugins: [WITHOUT_SMALL_FRAME],
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * @param {string} markup
 * @param {string} icons
 */
function iconsFor(markup, icons) {
  return icons.replace(/<symbol id=([\w-]+).*?<\/symbol>/g, (symbol, id) => (markup.includes(`#${id}`) ? symbol : ""));
}

/** @param {string} css Minified. */
function withoutUnusedRules(css) {
  return css.replace(/([^{}]+)\{[^{}]*\}/g, (rule, /** @type {string} */ selectors) => {
    if (FOR_EMBEDS.test(selectors) && !selectors.includes(",")) return "";
    // A name in brackets, as in `:not(.result)`, need not be there for the rule to apply.
    const outsideBrackets = selectors.replace(/\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/g, "");
    return outsideBrackets.split(",").every((selector) => NEVER_SHOWN.test(selector)) ? "" : rule;
  });
}

/** @param {string} stage */
function languages(stage) {
  const isShown = (/** @type {string} */ line) => MESSAGES.includes(line.split(" = ")[0]);
  const entries = readdirSync(join(stage, "lang")).map((name) => {
    const lines = readFileSync(join(stage, "lang", name), "utf8").split("\n");
    return [basename(name, ".txt"), lines.filter(isShown).join("\n")];
  });
  return Object.fromEntries(entries);
}

/**
 * The heart has style.css inside it as it is written. A minified copy takes its place, with spaces to keep the length.
 * @param {string} stage
 * @param {string} minified
 */
function heartWasm(stage, minified) {
  const wasm = readFileSync(join(stage, "build/heart.wasm"));
  const written = readFileSync("style.css");
  const start = wasm.indexOf(written);
  if (start < 0) throw new Error("heart.wasm does not have style.css");
  wasm.fill(" ", start, start + written.length);
  readFileSync(join(minified, "style.css")).copy(wasm, start);
  return wasm;
}

/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * The page keeps its links to page.css and first-paint.js, for a host whose own policy forbids what is inline.
 * @param {string} path The built index.html.
 * @param {string} script
 * @param {string} stage
 * @param {string} minified
 */
export function writeFirstBoard(path, script, stage, minified) {
  const style = readFileSync(join(stage, "site/page.css"), "utf8").trim();
  // The server's gzip all but undoes the base64 of what is gzipped already, if little other text is near it.
  const heart = gzipSync(heartWasm(stage, minified), { level: 9, memLevel: 6 }).toString("base64");
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashOf(script)}`,
    `style-src 'self' ${hashOf(style)}`,
    // Opened from a file, the page runs the standalone script, whose coach starts from a blob.
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  let page = readFileSync(path, "utf8");
  /**
   * @param {string} text
   * @param {string} addition
   */
  const addBefore = (text, addition) => {
    if (!page.includes(text)) throw new Error(`index.html has no ${text}`);
    page = page.replace(text, () => addition + text);
  };
  addBefore(`src="site/first-paint.js"`, "defer ");
  addBefore(`src="site/page.js"`, "defer ");
  addBefore(`<meta name="viewport"`, `<meta http-equiv="Content-Security-Policy" content="${policy}" />`);
  // A script that came after the link would wait for its file.
  addBefore(`<link rel="stylesheet"`, `<style>${style}</style><script>${script}</script>`);
  addBefore("</body>", `<script type="application/gzip" id="heart">${heart}</script>`);
  writeFileSync(path, page);
}
