// Prints what the 2048 page downloads before it is playable, and fails above the tripwire.
// Usage: node xtask/bundle/sizes.js <dist>
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** Gzipped bytes to the first playable 2048 board. If clear code passes it, raise it and say so. */
const TRIPWIRE = 300_000;

const dist = process.argv[2];
const size = (/** @type {string} */ path) => gzipSync(readFileSync(join(dist, path)), { level: 9 }).length;
const print = (/** @type {string} */ name, /** @type {number} */ bytes) =>
  console.log(`${String(bytes).padStart(9)}  ${name}`);

const assets = readdirSync(join(dist, "assets")).map((name) => `assets/${name}`);
const page = readFileSync(join(dist, "index.html"), "utf8");
const first = ["index.html", "site/page.js", "tilecade.js", ...assets.filter((path) => page.includes(path))];
const total = first.reduce((sum, path) => sum + size(path), 0);
console.log("Gzipped bytes:");
for (const path of first) print(path, size(path));
print(`to the first playable board (at most ${TRIPWIRE})`, total);
for (const path of assets)
  if (/\.(wasm|bin)$/.test(path) && !first.includes(path)) print(`${path}, when needed`, size(path));
if (total > TRIPWIRE) {
  console.error(`The first playable board is ${total - TRIPWIRE} bytes over its limit.`);
  process.exitCode = 1;
}
