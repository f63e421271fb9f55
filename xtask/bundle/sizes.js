// Prints what the 2048 page downloads, and fails above either tripwire. Usage: node xtask/bundle/sizes.js <dist>
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

// Both are in gzipped bytes, and neither may be raised.
const PAGE_TRIPWIRE = 35_000;
const APP_TRIPWIRE = 300_000;

const dist = process.argv[2];
const size = (/** @type {string} */ path) => gzipSync(readFileSync(join(dist, path)), { level: 9 }).length;
const print = (/** @type {string} */ name, /** @type {number} */ bytes) =>
  console.log(`${String(bytes).padStart(9)}  ${name}`);

/**
 * @param {string} name
 * @param {number} bytes
 * @param {number} tripwire
 */
function check(name, bytes, tripwire) {
  print(`${name} (at most ${tripwire})`, bytes);
  if (bytes <= tripwire) return;
  console.error(`That is ${bytes - tripwire} bytes over the limit.`);
  process.exitCode = 1;
}

const assets = readdirSync(join(dist, "assets")).map((name) => `assets/${name}`);
const page = readFileSync(join(dist, "index.html"), "utf8");
const app = ["site/first-paint.js", "site/page.js", "tilecade.js", ...assets.filter((path) => page.includes(path))];
const appBytes = app.reduce((sum, path) => sum + size(path), 0);
console.log("Gzipped bytes:");
check("index.html, with the first board", size("index.html"), PAGE_TRIPWIRE);
for (const path of app) print(path, size(path));
check("the app, which loads behind it", appBytes, APP_TRIPWIRE);
for (const path of assets)
  if (/\.(wasm|bin)$/.test(path) && !app.includes(path)) print(`${path}, when needed`, size(path));
