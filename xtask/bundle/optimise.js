// Shrinks, in place, the staged wasm files. Usage: node xtask/bundle/optimise.js <stage>
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { promisify } from "node:util";

const WASM_OPT = createRequire(import.meta.url).resolve("binaryen/bin/wasm-opt");
const FLAGS = ["--strip-debug", "--strip-producers", "--strip-target-features"];
const RESHAPE = ["--flatten", "--rereloop", "-Oz"];
const SMALLEST = [
  // Memory starts with the far end of a 1 MB stack, so nothing is ever in its first kilobyte.
  "--low-memory-unused",
  // These steps make the file smaller, but its gzipped copy larger.
  "--skip-pass=local-cse",
  "--skip-pass=memory-packing",
  "--skip-pass=merge-similar-functions",
  "--one-caller-inline-max-function-size=20",
  "-Oz",
  // Each round opens savings for the next.
  ...RESHAPE,
  ...RESHAPE,
  "-Oz",
  // A load's alignment is only a hint. With the same hint on every one, they compress better.
  "--dealign",
  // Functions with like names have like code, which compresses better side by side.
  "--reorder-functions-by-name",
  "--minify-imports-and-exports-and-modules",
];
const stage = process.argv[2];
const CACHE = join(stage, "../optimised");

/**
 * Runs wasm-opt on a file in place, and returns what it printed. That takes up to a minute, so each file's last result is kept.
 * @param {string} path
 * @param {string[]} flags
 * @returns {Promise<string>}
 */
async function runWasmOpt(path, flags) {
  const hash = createHash("sha256").update(readFileSync(WASM_OPT)).update(flags.join(" "));
  const key = hash.update(readFileSync(path)).digest("hex");
  const cachePath = join(CACHE, `${basename(path)}.json`);
  const last = existsSync(cachePath) ? JSON.parse(readFileSync(cachePath, "utf8")) : {};
  if (last.key === key) {
    writeFileSync(path, last.wasm, "base64");
    return last.stdout;
  }
  const { stdout } = await promisify(execFile)(process.execPath, [WASM_OPT, path, ...flags, "-o", path]);
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(cachePath, JSON.stringify({ key, stdout, wasm: readFileSync(path, "base64") }));
  return stdout;
}

/** @param {string} name */
async function optimiseWasm(name) {
  const path = join(stage, "build", name);
  const isGame = name.startsWith("game-") || name === "heart.wasm";
  const goal = isGame ? [...SMALLEST] : ["-O3"];
  // The first board calls none of these methods.
  if (name === "heart.wasm") goal.unshift("--remove-exports=game2048_undo,game2048_redo,game2048_peek");
  const stdout = await runWasmOpt(path, [...goal, ...FLAGS]);
  if (isGame) renameInGlue(path.replace(/wasm$/, "js"), JSON.parse(stdout));
}

/**
 * wasm-bindgen ends each import's name with a hash, which does not compress, and stands in both the wasm and its glue.
 * wasm-opt has shortened the names in the wasm, and listed them.
 * @param {string} path
 * @param {{ imports: [string, string, string][], exports: [string, string][] }} renamed
 */
function renameInGlue(path, { imports, exports }) {
  const direct = imports.find(([module]) => module !== imports[0][0]);
  if (direct)
    throw new Error(`${path} imports from both ${imports[0][0]} and ${direct[0]}. Mark the function \`catch\`.`);
  const importNames = new Map(imports.map(([, long, short]) => [long, short]));
  const exportNames = new Map(exports);
  const glue = readFileSync(path, "utf8")
    .replace(/\b__wb\w+(?=:)/g, (long) => importNames.get(long) ?? long)
    .replace(/(?<=\bwasm\.)\w+/g, (long) => exportNames.get(long) ?? long)
    // All imports now come from one module, which it always names so.
    .replace(`"${imports[0][0]}":`, "a:");
  writeFileSync(path, glue);
}

const wasmFiles = readdirSync(join(stage, "build")).filter((name) => name.endsWith(".wasm"));
await Promise.all(wasmFiles.map(optimiseWasm));
