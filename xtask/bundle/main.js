// Turns the staged site into dist/. Usage: node xtask/bundle/main.js <stage> <dist>
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Output } from "./output.js";
import { bundleScripts, minify } from "./scripts.js";
import { reportSizes } from "./sizes.js";
import { optimiseWasm } from "./wasm.js";

const [stage, dist] = process.argv.slice(2);
const staged = (/** @type {string} */ folder, /** @type {RegExp} */ pattern) =>
  readdirSync(join(stage, folder))
    .filter((name) => pattern.test(name))
    .map((name) => (folder ? `${folder}/${name}` : name));

rmSync(dist, { recursive: true, force: true });
const output = new Output(dist);

const wasmFiles = staged("build", /\.wasm$/);
await Promise.all(wasmFiles.map((path) => optimiseWasm(join(stage, path))));
for (const path of [...wasmFiles, ...staged("lang", /\.txt$/)]) output.addAsset(path, readFileSync(join(stage, path)));
await bundleScripts(stage, output);

// The pages' own script asks for a language by its tag.
cpSync(join(stage, "lang"), join(dist, "lang"), { recursive: true });
for (const path of staged("site", /\.(js|css)$/)) output.addAsset(path, await minify(join(stage, path)));
for (const path of staged("", /\.html$/)) {
  const html = readFileSync(join(stage, path), "utf8")
    .replace(/<!--.*?-->/gs, "")
    .replace(/\n\s+/g, "\n")
    .replace(/(href|src)="([^"]+)"/g, (_, attribute, url) => `${attribute}="${output.assets.get(url) ?? url}"`);
  output.write(path, html);
}

reportSizes(output);
