import { build } from "esbuild";
import { basename, join, resolve } from "node:path";

/** @type {import("esbuild").BuildOptions} */
const COMMON = { bundle: true, minify: true, target: "es2022", charset: "utf8", logLevel: "warning" };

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
  const contents = `export const files = { ${entries.join(",")} };`;
  return {
    name: "file-list",
    setup: (bundler) =>
      bundler.onLoad({ filter: /build[\\/]files\.js$/ }, () => ({ contents, resolveDir: resolve(stage) })),
  };
}

/**
 * Writes the three forms of the library.
 * @param {string} stage
 * @param {import("./output.js").Output} output
 */
export async function bundleScripts(stage, output) {
  const library = { ...COMMON, entryPoints: [join(stage, "tilecade.js")] };
  const beside = fileList(stage, output, (_, published) => `new URL("${published}", import.meta.url)`);
  await build({
    ...library,
    format: "esm",
    splitting: true,
    outdir: output.folder,
    chunkNames: "assets/[name]-[hash]",
    plugins: [beside],
  });
}

/** @param {string} path A script or stylesheet of the site's own pages. */
export async function minify(path) {
  const { outputFiles = [] } = await build({ ...COMMON, entryPoints: [path], bundle: false, write: false });
  return outputFiles[0].contents;
}
