// Shrinks, in place, the staged wasm files. Usage: node xtask/bundle/optimise.js <stage>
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
