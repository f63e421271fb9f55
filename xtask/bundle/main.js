// Turns the staged site into dist/. Usage: node xtask/bundle/main.js <stage> <minified> <dist>
import * as esbuild from "esbuild";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { bundleFirstBoard, writeFirstBoard } from "./first-board.js";
import { writeSelfContained } from "./self-contained.js";
import { writeServiceWorker } from "./service-worker.js";
import { writeZip } from "./zip.js";

const [stage, minified, dist] = process.argv.slice(2).map((path) => resolve(path));
const pages = readdirSync(stage).filter((name) => name.endsWith(".html"));
const firstBoard = await bundleFirstBoard(stage, minified);

// A sandboxed frame or a page opened from a file can load neither modules nor the `crossorigin` sheets that Vite
// would write. So these scripts are classic, and a `media` attribute keeps Vite from taking over page.css.
const KEEP_THEIR_NAMES = [
  ...["site/first-paint.js", "site/page.js", "site/frame.js", "site/page.css"],
  // The builder has a bundle of its own. Sharing code with the element would cut tilecade.js into several files.
  ...["builder/main.js", "site/zip-page.js", "site/zip-offline.js"],
];
const entryPoints = ["coach/worker.js", ...KEEP_THEIR_NAMES].map((path) => join(stage, path));
await esbuild.build({ entryPoints, outdir: stage, allowOverwrite: true, bundle: true, minify: true, format: "iife" });

/** @type {import("vite").Plugin} Vite wraps each `import()` in a kilobyte of code, even with nothing to preload. */
const noPreloading = {
  name: "no-preloading",
  enforce: "pre",
  load: (id) => (id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : undefined),
};

// The pages and the module script. All that they load is named by its content, so no cache can mix two releases.
await build({
  root: stage,
  base: "./",
  configFile: false,
  logLevel: "warn",
  plugins: [noPreloading],
  build: {
    outDir: dist,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: ["tilecade.js", ...pages].map((name) => join(stage, name)),
      output: {
        hashCharacters: "hex",
        entryFileNames: ({ name }) => (name === "tilecade" ? "tilecade.js" : "assets/[name]-[hash].js"),
      },
    },
  },
});

// These keep their names: the pages' own scripts, and what those ask for by name.
for (const path of [...KEEP_THEIR_NAMES, "site/manifest.js", "lang", "icons", "manifest.webmanifest", "preview.png"])
  cpSync(join(stage, path), join(dist, path), { recursive: true });
mkdirSync(join(dist, "package"), { recursive: true });
// The package has its types in one file, so its two parts need not import each other.
const types = ["types.d.ts", "build/answers.d.ts"].map((path) => readFileSync(join(stage, path), "utf8"));
writeFileSync(join(dist, "package/tilecade.d.ts"), types.join("\n").replace(/^(import|export \*) .*\n/gm, ""));

// Most link previews need their picture's whole address, which only the publisher knows.
for (const page of pages.map((name) => join(dist, name))) {
  const picture = (process.env.TILECADE_URL?.replace(/\/?$/, "/") ?? "") + "preview.png";
  writeFileSync(page, readFileSync(page, "utf8").replace(`content="preview.png"`, `content="${picture}"`));
}

writeFirstBoard(join(dist, "index.html"), firstBoard, stage, minified);
await writeSelfContained(stage, dist);
await writeServiceWorker(stage, dist);
writeZip(dist);
