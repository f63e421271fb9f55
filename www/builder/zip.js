// The zip: a whole site with the owner's game in it, and the design that it was made from.

import { GameFailure } from "../element/failure.js";
import { declarationsOf } from "./colours.js";
import { attributesOf, checkedDesign, hasPictures, hasTiles, PICTURES, TILE_VALUES } from "./design.js";
import { LARGEST_FILE_MB, scaledToTile } from "./pictures.js";
import { escaped, written } from "./publish.js";
import { explain } from "./words.js";

/** @typedef {import("./design.js").Work} Work */

const DESIGN = "tilecade-design.json";
const COACH = "tilecade.standalone.js";
const LARGEST_ZIP_MB = 50;

/** What is copied from this site, by its name in the zip. Any host serves these, and they run from a folder too. */
const COPIED = {
  "tilecade.lite.js": "tilecade.lite.js",
  "page.js": "site/zip-page.js",
  "page.css": "site/page.css",
  "icon.svg": "icons/icon.svg",
};

const pathOf = (/** @type {number} */ value) => PICTURES.replace("{value}", String(value));

/** @param {string} path */
async function download(path) {
  const response = await fetch(path).catch(() => undefined);
  // Some hosts answer a missing file with their front page.
  if (!response?.ok || response.headers.get("content-type")?.includes("html"))
    throw new GameFailure("no-download", path);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * It has nothing inline, so that it runs under a strict Content Security Policy.
 * @param {Work} work
 */
function pageOf(work) {
  const { design } = work;
  const attributes = attributesOf(design);
  attributes.set("keys", "page");
  if (attributes.get("theme") === "page") attributes.delete("theme");
  if (hasPictures(work)) attributes.set("pictures", PICTURES);
  // An empty one saves nothing. With none, page.js names the saves after the folder.
  if (design.options["storage-key"] === "") attributes.set("storage-key", "");
  const usualTitle = globalThis.tilecadeManifest.games.find(({ id }) => id === design.game)?.title.text ?? "";
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escaped(attributes.get("game-title") ?? usualTitle)}</title>
    <link rel="icon" href="icon.svg" />
    <link rel="stylesheet" href="page.css" />
    <link rel="stylesheet" href="colours.css" />
    <script src="page.js"></script>
    <script src="tilecade.lite.js"${hasTiles(design) ? ` data-coach="${COACH}"` : ""} defer></script>
  </head>
  <body class="game-page">
    <main lang="">
      <game-${design.game} fullpage${written(attributes)}></game-${design.game}>
      <noscript>This game needs JavaScript and WebAssembly.</noscript>
    </main>
  </body>
</html>
`;
}

/**
 * The page has the owner's background until a player chooses another theme.
 * @param {import("./design.js").Design} design
 */
function stylesOf(design) {
  if (!design.colours) return "/* This game has the usual colours. */\n";
  return `html { ${declarationsOf(design.colours)} }
html[data-theme="${attributesOf(design).get("theme")}"] { background: var(--tilecade-surface); }
`;
}

/** @param {Work} work */
export async function writeZip(work) {
  const { design, pictures } = work;
  const encoder = new TextEncoder();
  /** @type {Record<string, Uint8Array>} */
  const files = {
    "index.html": encoder.encode(pageOf(work)),
    "colours.css": encoder.encode(stylesOf(design)),
  };
  for (const [value, picture] of hasPictures(work) ? pictures : []) files[pathOf(value)] = picture;
  for (const [name, path] of Object.entries(COPIED)) files[name] = await download(path);

  const list = JSON.stringify({ atOnce: Object.keys(files), whenUsed: [COACH] });
  const worker = new TextDecoder().decode(await download("site/zip-offline.js"));
  files["offline.js"] = encoder.encode(`globalThis.FILES = ${list};\n${worker}`);
  if (hasTiles(design)) files[COACH] = await download(COACH);
  files[DESIGN] = encoder.encode(`${JSON.stringify(design, null, 2)}\n`);
  const { zipSync } = await import("fflate");
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zipSync(files, { level: 1 }))], { type: "application/zip" });
}

/**
 * Gives all of the work, or refuses. The owner may have zipped the folder again, which puts its name before each path.
 * @param {File} file
 * @returns {Promise<Work>}
 */
export async function readZip(file) {
  if (file.size > LARGEST_ZIP_MB * 1e6) throw new GameFailure("large-file", file.name, LARGEST_ZIP_MB);
  const { unzipSync } = await import("fflate");
  const zip = new Uint8Array(await file.arrayBuffer());
  /** @type {Map<string, number>} */
  const sizes = new Map();
  try {
    // This only lists them.
    unzipSync(zip, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  } catch {
    throw new GameFailure("no-design", file.name);
  }
  const designs = [...sizes.keys()].filter((path) => path.split(/[\\/]/).at(-1) === DESIGN);
  if (designs.length !== 1) throw new GameFailure("no-design", file.name);
  const folder = designs[0].slice(0, -DESIGN.length);

  /** @param {string} path */
  function unpack(path) {
    const name = [folder + path, folder + path.replace("/", "\\")].find((name) => sizes.has(name));
    if (!name) return undefined;
    if ((sizes.get(name) ?? 0) > LARGEST_FILE_MB * 1e6) throw new GameFailure("large-file", path, LARGEST_FILE_MB);
    const bytes = unzipSync(zip, { filter: (entry) => entry.name === name })[name];
    return new File([/** @type {Uint8Array<ArrayBuffer>} */ (bytes)], path);
  }

  try {
    const design = checkedDesign(JSON.parse((await unpack(DESIGN)?.text()) ?? ""));
    const pictures = new Map();
    for (const value of TILE_VALUES) {
      const picture = unpack(pathOf(value));
      if (picture) pictures.set(value, await scaledToTile(picture));
    }
    return { design, pictures };
  } catch (error) {
    throw new GameFailure(
      "bad-zip",
      file.name,
      explain(error instanceof GameFailure ? error : new GameFailure("damaged")),
    );
  }
}
