// Turns the staged site into dist/. Usage: node xtask/bundle/main.js <stage> <dist>
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Output } from "./output.js";
import { bundleScripts, minify, writeServiceWorker } from "./scripts.js";
import { reportSizes } from "./sizes.js";

const [stage, dist] = process.argv.slice(2);
const staged = (/** @type {string} */ folder, /** @type {RegExp} */ pattern) =>
  readdirSync(join(stage, folder))
    .filter((name) => pattern.test(name))
    .map((name) => (folder ? `${folder}/${name}` : name));

rmSync(dist, { recursive: true, force: true });
const output = new Output(dist);

const wasmFiles = staged("build", /\.wasm$/);
for (const path of [...wasmFiles, ...staged("lang", /\.txt$/)]) output.addAsset(path, readFileSync(join(stage, path)));
output.addAsset("coach/worker.js", await minify(join(stage, "coach/worker.js"), { bundle: true, format: "iife" }));
await bundleScripts(stage, output);

// These keep their names: the pages' own script asks for a language by its tag.
for (const path of ["lang", "icons", "manifest.webmanifest"])
  cpSync(join(stage, path), join(dist, path), { recursive: true });
cpSync(join(stage, "types.d.ts"), join(dist, "package/tilecade.d.ts"));
for (const path of staged("site", /\.(js|css)$/)) output.addAsset(path, await minify(join(stage, path)));
for (const path of staged("", /\.html$/)) {
  const html = readFileSync(join(stage, path), "utf8")
    .replace(/<!--.*?-->/gs, "")
    .replace(/\n\s+/g, "\n")
    .replace(/(href|src)="([^"]+)"/g, (_, attribute, url) => `${attribute}="${output.assets.get(url) ?? url}"`);
  output.write(path, html);
}

await writeServiceWorker(stage, output);
reportSizes(output);
