import { build } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { siteFiles } from "./site-files.js";

/** @param {string | Uint8Array} content */
const hash = (content) => createHash("sha256").update(content).digest("base64");

/**
 * Writes the service worker, with a list of the finished site. The site must not change after it.
 * @param {string} stage
 * @param {string} dist
 */
export async function writeServiceWorker(stage, dist) {
  const files = siteFiles(dist)
    .filter((path) => !/standalone|\.lite\.|^preview/.test(path))
    .map((path) => [path, `sha256-${hash(readFileSync(join(dist, path)))}`]);
  // Some hosts add to the HTML that they serve, so a page is not held to its hash.
  const checked = files.map(([path, integrity]) => [path, path.endsWith(".html") ? "" : integrity]);
  const pages = checked
    .filter(([, integrity]) => !integrity)
    .map(([path]) => [path, readFileSync(join(dist, path), "utf8").match(/assets\/[\w.-]+/g) ?? []]);
  const version = hash(files.join()).slice(0, 8);
  const release = { version, files: Object.fromEntries(checked), pages: Object.fromEntries(pages) };
  const define = { "globalThis.RELEASE": JSON.stringify(release) };
  await build({ entryPoints: [join(stage, "sw.js")], outdir: dist, minify: true, define });
}
