// Writes minified copies of the markup and styles that the wasm and index.html carry. Usage: node xtask/bundle/minify.js <folder>
import { transform } from "esbuild";
import { minify } from "html-minifier-terser";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const HTML = {
  collapseWhitespace: true,
  collapseInlineTagWhitespace: true,
  removeComments: true,
  removeAttributeQuotes: true,
};

const under = (/** @type {string} */ folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));

for (const path of [
  "style.css",
  ...["www/markup", "www/styles", "www/site/first-board", "src/web", "crates/app/src/web"].flatMap(under),
]) {
  if (!/\.(css|html)$/.test(path)) continue;
  const source = readFileSync(path, "utf8");
  const copy = join(process.argv[2], path);
  const small = path.endsWith(".css")
    ? (await transform(source, { loader: "css", minify: true })).code
    : await minify(source, HTML);
  mkdirSync(dirname(copy), { recursive: true });
  // Touching a file would make cargo build the crate again.
  if (!existsSync(copy) || readFileSync(copy, "utf8") !== small) writeFileSync(copy, small);
}
