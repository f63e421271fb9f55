import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { snippet } from "./support/docs.js";
import { expect, test } from "./support/fixtures.js";
import { ROOT } from "./support/server.js";

const run = (cwd, program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });
// By their scripts, since on Windows these commands are batch files, which need a shell.
const SCRIPTS = { vite: "vite/bin/vite.js", tsc: "typescript/bin/tsc" };
const tool = (cwd, name, ...words) => run(cwd, process.execPath, join(ROOT, "node_modules", SCRIPTS[name]), ...words);
const npm = (cwd, ...words) => run(cwd, process.execPath, process.env.npm_execpath, ...words);

let outside;
test.beforeAll(() => (outside = mkdtempSync(join(tmpdir(), "tilecade-"))));
test.afterAll(() => rmSync(outside, { recursive: true }));

function folder(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(outside, name, path)), { recursive: true });
    writeFileSync(join(outside, name, path), text);
  }
  return join(outside, name);
}

function appWith(name, source) {
  const app = folder(name, {
    "package.json": `{ "type": "module" }`,
    // From version 12, npm neither fetches nor builds a git dependency unless it is told to.
    ".npmrc": "allow-git=root\ndangerously-allow-all-scripts=true\n",
    "index.html": `<!doctype html><body><game-snake></game-snake><script type="module" src="./src/index.js"></script>`,
    "src/index.js": snippet("The npm package"),
  });
  npm(app, "install", "--no-audit", "--no-fund", source);
  return app;
}

/** A repository of the files as they are now, committed or not. */
function repository(name) {
  const copy = join(outside, name);
  const paths = run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n");
  const deleted = run(ROOT, "git", "ls-files", "--deleted").split("\n");
  for (const path of paths.filter((path) => !deleted.includes(path))) cpSync(join(ROOT, path), join(copy, path));
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"];
  for (const words of [["init"], ["add", "."], [...identity, "commit", "-m", "Snapshot"]]) run(copy, "git", ...words);
  return pathToFileURL(copy).href;
}

async function expectPlays(page, url) {
  await page.goto(url);
  for (const tag of ["game-snake", "game-2048"]) await page.locator(tag).evaluate((game) => game.ready);
  await page.locator("game-2048").evaluate((game) => game.importGame("1100").then(() => game.move("left")));
  await expect(page).toHaveTitle("4 points");
  expect(await page.locator("game-2048").evaluate((game) => game.hint())).toHaveProperty("reason");
}

test("the tarball works under Vite, webpack, Node and TypeScript", async ({ page, site }) => {
  // Packed from a copy without `prepare`, which would rebuild the dist/ under test.
  const manifest = { ...JSON.parse(readFileSync(join(ROOT, "package.json"))), scripts: {} };
  const source = folder("source", { "package.json": JSON.stringify(manifest) });
  cpSync(join(ROOT, "dist"), join(source, "dist"), { recursive: true });
  const app = appWith("from-tarball", join(source, npm(source, "pack", "--silent").trim()));

  const vite = await createServer({ root: app, logLevel: "error", server: { host: "127.0.0.1" } });
  await expectPlays(page, (await vite.listen()).resolvedUrls.local[0]);
  await vite.close();

  site.folder = join(app, "dist");
  tool(app, "vite", "build", "--base", "./");
  await expectPlays(page, site.url);

  rmSync(site.folder, { recursive: true });
  const { default: webpack } = await import("webpack");
  const options = { context: app, mode: "production", output: { path: site.folder } };
  const stats = await new Promise((done) => webpack(options, (_, stats) => done(stats)));
  expect(stats.toJson().errors).toEqual([]);
  site.files.set("index.html", `<!doctype html><body><game-snake></game-snake><script src="main.js"></script>`);
  await expectPlays(page, site.url);

  expect(run(app, "node", "--input-type=module", "-e", `await import("tilecade"); console.log("fine")`)).toBe("fine\n");

  expect(run(app, "node", "--input-type=module", "-e", snippet("A bot", "engine.md"))).toMatch(/ points: #g1/);

  const typed = `${snippet("The npm package")}
    import { Game2048 } from "tilecade/engine";
    const score: number = new Game2048({ fours: 10 }).clone().state.score;
    const length: number = document.createElement("game-snake").state.body.length;
    document.addEventListener("game-error", (event) => event.detail.message.repeat(length));
    // @ts-expect-error
    game.move("north");`;
  writeFileSync(join(app, "typed.ts"), typed);
  expect(tool(app, "tsc", "--noEmit", "--strict", "--module", "nodenext", "typed.ts")).toBe("");
});

test("the package builds itself from a git URL", { tag: "@git" }, async ({ page, site }) => {
  const app = appWith("from-git", `git+${repository("for-npm")}`);
  tool(app, "vite", "build", "--base", "./");
  site.folder = join(app, "dist");
  await expectPlays(page, site.url);
});

test("the crate works as a git dependency", () => {
  const dependency = `tilecade = { git = "${repository("for-cargo")}", default-features = false }`;
  const app = folder("rust-app", {
    "Cargo.toml": `[package]\nname = "app"\nedition = "2024"\n[dependencies]\n${dependency}\n`,
    "src/main.rs": snippet("From Rust", "crate.md"),
  });
  expect(run(app, "cargo", "run", "--quiet")).toBe("4 . .\n4 . .\n");
});
