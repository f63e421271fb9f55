// Shrinks the staged wasm files in place. Usage: node xtask/bundle/wasm.js <stage>
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { promisify } from "node:util";

const WASM_OPT = createRequire(import.meta.url).resolve("binaryen/bin/wasm-opt");
const FLAGS = ["--strip-debug", "--strip-producers", "--strip-target-features"];

/**
 * wasm-bindgen's import names end in hashes, which do not compress
 * and stand in the glue too, so both files get short names instead.
 * @param {string} path
 */
async function optimiseWasm(path) {
  const goal = path.endsWith("coach.wasm") ? "-O3" : "-Oz";
  const command = [WASM_OPT, path, goal, ...FLAGS, "--minify-imports-and-exports-and-modules", "-o", path];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  /** @type {{ imports: string[][], exports: string[][] }} Each list ends with the old name and the new. */
  const renamed = JSON.parse(stdout);
  const [imports, exports] = [renamed.imports, renamed.exports].map(
    (lists) => new Map(lists.map((names) => [names.at(-2), names.at(-1)])),
  );

  const gluePath = path.replace(/\.wasm$/, ".js");
  const glue = readFileSync(gluePath, "utf8")
    .replace(/\b(__wb\w+)(?=: function)/g, (name) => imports.get(name) ?? name)
    .replace(/\bwasm\.(\w+)/g, (_, name) => `wasm.${exports.get(name) ?? name}`)
    .replace(/"\.\/\w+_bg\.js":/, "a:");
  writeFileSync(gluePath, glue);
}

const folder = join(process.argv[2], "build");
const names = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
await Promise.all(names.map((name) => optimiseWasm(join(folder, name))));
