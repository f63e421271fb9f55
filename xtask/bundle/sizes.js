import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The most that the first playable 2048 board may cost, in gzipped bytes. */
const BUDGET = 60_000;

/**
 * Prints what the 2048 page downloads before it is playable, and fails the build above the budget.
 * @param {import("./output.js").Output} output
 */
export function reportSizes({ folder, assets }) {
  const size = (/** @type {string} */ path) =>
    gzipSync(readFileSync(join(folder, assets.get(path) ?? path)), { level: 9 }).length;
  const print = (/** @type {string} */ name, /** @type {number} */ bytes) =>
    console.log(`${String(bytes).padStart(9)}  ${name}`);

  const first = ["index.html", "site/page.css", "site/page.js", "tilecade.js", "build/g2048.wasm"];
  const total = first.reduce((sum, path) => sum + size(path), 0);
  console.log("Gzipped bytes:");
  for (const path of first) print(path, size(path));
  print(`to the first playable board (budget ${BUDGET})`, total);
  for (const path of assets.keys())
    if (path.endsWith(".wasm") && !first.includes(path)) print(`${path}, when needed`, size(path));
  if (total > BUDGET) {
    console.error(`The first playable board is ${total - BUDGET} bytes over its budget.`);
    process.exitCode = 1;
  }
}
