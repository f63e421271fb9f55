// Copies the published site's assets into a new build of it. Usage: node xtask/bundle/keep-assets.js <url> <dist>
//
// Some hosts, such as GitHub Pages, replace the whole site at each deployment. A returning player's first visit still
// runs the release that their browser has kept, and that must find its coach and its languages.
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** It names the assets of this release and of earlier ones, newest first. */
const LIST = "assets.txt";
const MOST_ASSETS = 400;

const [site, dist] = process.argv.slice(2);

/** @param {string} path */
async function download(path) {
  const response = await fetch(new URL(path, site.replace(/\/?$/, "/")));
  return response.ok ? Buffer.from(await response.arrayBuffer()) : undefined;
}

// A site that was published without the list names its assets in its service worker.
const lists = [await download("sw.js"), await download(LIST)].join("\n");
const current = readdirSync(join(dist, "assets")).map((name) => `assets/${name}`);
const wanted = [...new Set([...current, ...(lists.match(/assets\/[\w-]+\.\w+/g) ?? [])])].slice(0, MOST_ASSETS);
for (const path of wanted.filter((path) => !current.includes(path))) {
  const file = await download(path);
  if (file) writeFileSync(join(dist, path), file);
}
writeFileSync(join(dist, LIST), wanted.filter((path) => existsSync(join(dist, path))).join("\n"));
