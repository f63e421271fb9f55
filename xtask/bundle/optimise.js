// Shrinks, in place, the staged files that Vite copies as they are. Usage: node xtask/bundle/optimise.js <stage>
import { build } from "esbuild";
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";

const WASM_OPT = createRequire(import.meta.url).resolve("binaryen/bin/wasm-opt");
const FLAGS = ["--strip-debug", "--strip-producers", "--strip-target-features"];
const stage = process.argv[2];

/** @param {string} name */
function optimiseWasm(name) {
  const [path, goal] = [join(stage, "build", name), name.startsWith("game-") ? "-Oz" : "-O3"];
  return promisify(execFile)(process.execPath, [WASM_OPT, path, goal, ...FLAGS, "-o", path]);
}

const wasmFiles = readdirSync(join(stage, "build")).filter((name) => name.endsWith(".wasm"));
await Promise.all(wasmFiles.map(optimiseWasm));

// A sandboxed frame or a page opened from a file can load neither modules nor the `crossorigin` sheets that Vite
// would write. So these scripts are classic, and a `media` attribute keeps Vite from taking over page.css.
const entryPoints = ["coach/worker.js", "site/page.js", "site/frame.js", "site/page.css"].map((path) =>
  join(stage, path),
);
await build({ entryPoints, outdir: stage, allowOverwrite: true, bundle: true, minify: true, format: "iife" });
