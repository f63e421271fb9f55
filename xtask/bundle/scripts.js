import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { digest } from "./output.js";

/** @type {import("esbuild").BuildOptions} */
const COMMON = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };

/**
 * Replaces `build/files.js`, which tells the loader where each file is.
 * @param {string} stage
 * @param {import("./output.js").Output} output
 * @param {(staged: string, published: string) => string} locate The code for one file.
 * @returns {import("esbuild").Plugin}
 */
function fileList(stage, output, locate) {
  const entries = [...output.assets].map(
    ([staged, published]) => `"${basename(staged)}": () => ${locate(staged, published)}`,
  );
  const module = { contents: `export const files = { ${entries.join(",")} };`, resolveDir: resolve(stage) };
  return { name: "file-list", setup: (bundler) => bundler.onLoad({ filter: /build[\\/]files\.js$/ }, () => module) };
}

/**
 * Writes the three forms of the library.
 * @param {string} stage
 * @param {import("./output.js").Output} output
 */
export async function bundleScripts(stage, output) {
  /** @type {import("esbuild").BuildOptions} */
  const library = {
    ...COMMON,
    entryPoints: [join(stage, "tilecade.js")],
    loader: { ".wasm": "binary", ".txt": "binary" },
  };
  /** @type {import("esbuild").BuildOptions} */
  const module = { ...library, format: "esm", splitting: true, chunkNames: "assets/[name]-[hash]" };
  const beside = fileList(stage, output, (_, published) => `new URL("${published}", import.meta.url)`);
  const inside = fileList(stage, output, (staged, published) =>
    // Importing the worker's script would run it, so that one is written out as text.
    staged.endsWith(".js")
      ? `new TextEncoder().encode(${JSON.stringify(readFileSync(join(output.folder, published), "utf8"))})`
      : `import("./${staged}").then((file) => file.default)`,
  );
  await build({ ...module, outdir: output.folder, plugins: [beside] });
  await build({
    ...library,
    format: "iife",
    outfile: join(output.folder, "tilecade.standalone.js"),
    plugins: [inside],
  });
  // Bundlers disagree on how a package may name a wasm file, but all follow `import()`.
  await build({ ...module, outdir: join(output.folder, "package"), plugins: [inside] });
}

/**
 * @param {string} path A script or stylesheet that is not part of the library's modules.
 * @param {import("esbuild").BuildOptions} options
 */
export async function minify(path, options = {}) {
  const { outputFiles = [] } = await build({ ...COMMON, entryPoints: [path], bundle: false, ...options, write: false });
  return outputFiles[0].contents;
}

/**
 * Writes the service worker, with a list of the finished site. It must come last.
 * @param {string} stage
 * @param {import("./output.js").Output} output
 */
export async function writeServiceWorker(stage, output) {
  const files = readdirSync(output.folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(output.folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .filter((path) => !/^package\/|standalone/.test(path))
    .sort()
    .map((path) => [
      path,
      `sha256-${createHash("sha256")
        .update(readFileSync(join(output.folder, path)))
        .digest("base64")}`,
    ]);
  // Some hosts add to the HTML that they serve, so a page is not held to its hash.
  const checked = files.map(([path, integrity]) => [path, path.endsWith(".html") ? "" : integrity]);
  const release = { version: digest(files.join()), files: Object.fromEntries(checked) };
  output.write(
    "sw.js",
    await minify(join(stage, "sw.js"), { define: { "globalThis.RELEASE": JSON.stringify(release) } }),
  );
}
