import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/**
 * Writes the forms of the library that carry their files inside: the standalone scripts, the npm package and the engine.
 * @param {string} stage
 * @param {string} dist
 */
export async function writeSelfContained(stage, dist) {
  /** @type {{ files: Record<string, () => URL> }} */
  const { files } = await import(pathToFileURL(join(stage, "build/files.js")).href);
  const entries = Object.entries(files).map(([name, locate]) => {
    const path = fileURLToPath(locate());
    // Importing the worker's script would run it, so that one is written out as text.
    return name.endsWith(".js")
      ? `"${name}": () => new TextEncoder().encode(${JSON.stringify(readFileSync(path, "utf8"))})`
      : `"${name}": () => import(${JSON.stringify(`./${relative(stage, path)}`)}).then((file) => file.default)`;
  });
  /**
   * @param {string[]} entries
   * @returns {import("esbuild").Plugin[]}
   */
  const carrying = (entries) => {
    const source = readFileSync(join(stage, "build/files.js"), "utf8");
    const contents = source.replace(/(^ {2}".*\n)+/m, () => entries.join(","));
    const inside = { contents, resolveDir: stage };
    return [{ name: "files", setup: (bundler) => bundler.onLoad({ filter: /build[\\/]files\.js$/ }, () => inside) }];
  };

  /** @type {import("esbuild").BuildOptions} */
  const library = {
    entryPoints: [join(stage, "tilecade.js")],
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".wasm": "binary", ".txt": "binary", ".bin": "binary" },
    plugins: carrying(entries),
  };
  // One file is downloaded whole, so it has the networks of 4×4 alone.
  const plugins = carrying(entries.filter((entry) => !/^"network-(?!4x4)/.test(entry)));
  await build({ ...library, plugins, format: "iife", outfile: join(dist, "tilecade.standalone.js") });
  const withoutCoach = carrying(entries.filter((entry) => !/^"(network-|coach|worker)/.test(entry)));
  const lite = { ...library, plugins: withoutCoach, inject: [join(stage, "element/lite.js")] };
  await build({ ...lite, format: "iife", outfile: join(dist, "tilecade.lite.js") });
  // Bundlers disagree on how a package may name a wasm file, but all follow `import()`.
  const chunkNames = "assets/[name]-[hash]";
  const entryPoints = { tilecade: join(stage, "tilecade.js"), engine: join(stage, "engine/index.js") };
  await build({ ...library, entryPoints, format: "esm", splitting: true, chunkNames, outdir: join(dist, "package") });
  writeFileSync(join(dist, "engine.js"), `export * from "./package/engine.js";\n`);
  const types = readFileSync(join(stage, "engine/types.d.ts"), "utf8");
  writeFileSync(join(dist, "engine.d.ts"), types.replace("../types.js", "./package/tilecade.js"));
}
