import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { snippet } from "./support/docs.js";
import { ARROWS, expect, test } from "./support/fixtures.js";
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

/** Plays by keys until the score has changed, and gives that score. */
async function scoreByKeys(game) {
  const { score } = await game.state();
  for (let turn = 0; turn < 40 && (await game.state()).score === score; turn++)
    await game.page.keyboard.press(ARROWS[turn % 4]);
  const state = await game.state();
  expect(state.score).toBeGreaterThan(score);
  return state.score;
}

function consoleErrors(page) {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.location().url || message.text()));
  return errors;
}

const NO_ICON = `<link rel="icon" href="data:,">`;

const REACT_MAIN = `import { StrictMode } from "react";
  import { createRoot } from "react-dom/client";
  import Game from "./Game";
  createRoot(document.querySelector("main")!).render(<StrictMode><Game /></StrictMode>);`;

const REACT_TYPES = `import { createRef } from "react";
  import type { Game2048Element, GameSnakeElement } from "tilecade";
  <game-2048 ref={createRef<Game2048Element>()} key="a" className="a" style={{ width: 300 }} rows={5} cols="5" seed="a"
    storage-key="a" keys="page" theme="dark" lang="pt-BR" controls="none" help="off" fullpage link-base="/" game-title="a"
    fours={10} mode="sprint" board="1100" goal={64} max-moves="3" tiles="a" pictures="a"
    ongame-win={(event) => event.detail.cells.length} ongame-error={(event) => event.detail.message.length}
    onClick={(event) => event.currentTarget.undo()}><b slot="title">A title</b></game-2048>;
  <game-snake ref={(game) => game?.pause()} walls="wrap" speed={5} pace="steady" fruit="3" mode="portals" starter
    game-title="a" seed={undefined} ongame-over={(event) => event.detail.body.length} />;
  // @ts-expect-error
  <game-2048 walls="wrap" />;
  // @ts-expect-error
  <game-2048 fours={20} />;
  // @ts-expect-error
  <game-2048 style="width: 300px" />;
  // @ts-expect-error
  <game-2048 ref={createRef<GameSnakeElement>()} />;
  // @ts-expect-error
  <game-2048 ongame-win={(event) => event.detail.body} />;
  // @ts-expect-error
  <game-snake mode="sprint" />;
  // @ts-expect-error
  <game-snake ref={(game) => void game?.undo()} />;`;

test.describe("the tarball", () => {
  // One worker runs these in turn, so they share one install.
  test.describe.configure({ mode: "default" });

  let app;
  test.beforeAll(() => {
    // Packed from a copy without `prepare`, which would rebuild the dist/ under test.
    const manifest = { ...JSON.parse(readFileSync(join(ROOT, "package.json"))), scripts: {} };
    const source = folder("source", { "package.json": JSON.stringify(manifest) });
    cpSync(join(ROOT, "dist"), join(source, "dist"), { recursive: true });
    app = appWith("from-tarball", join(source, npm(source, "pack", "--silent").trim()));
  });

  test("works under Vite, webpack, Node and TypeScript", async ({ page, site }) => {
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

    expect(run(app, "node", "--input-type=module", "-e", `await import("tilecade"); console.log("fine")`)).toBe(
      "fine\n",
    );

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

  test("works in React, with its types and without them", async ({ game, page, site }) => {
    const root = folder("react-app", {
      "package.json": `{ "type": "module" }`,
      "index.html": `<!doctype html>${NO_ICON}<main></main><script type="module" src="./main.tsx"></script>`,
      "main.tsx": REACT_MAIN,
      "Game.tsx": snippet("React"),
      "typed.tsx": REACT_TYPES,
      "plain.ts": snippet("The npm package"),
    });
    const add = (from, ...names) => {
      for (const name of names)
        cpSync(join(from, "node_modules", name), join(root, "node_modules", name), { recursive: true });
    };
    const check = (...words) => tool(root, "tsc", "--noEmit", "--strict", "--module", "preserve", ...words);
    add(app, "tilecade");
    add(ROOT, "react", "react-dom", "scheduler");
    expect(check("plain.ts")).toBe("");
    add(ROOT, "@types/react", "@types/react-dom", "csstype");
    expect(check("plain.ts")).toBe("");
    expect(check("--jsx", "react-jsx", "--exactOptionalPropertyTypes", "main.tsx", "typed.tsx")).toBe("");

    const errors = consoleErrors(page);
    const expectScores = async (url) => {
      await page.goto(url);
      await game.ready();
      await game.part("board").click();
      const score = await scoreByKeys(game);
      await expect(page.locator("main > output")).toHaveText(`${score} points`);
      await game.saved();
      await game.reload();
      await expect(page.locator("main > output")).toHaveText(`${score} points`);
    };

    // StrictMode does its checks only in development.
    const vite = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1" } });
    await expectScores((await vite.listen()).resolvedUrls.local[0]);
    await vite.close();

    tool(root, "vite", "build", "--base", "./");
    site.folder = join(root, "dist");
    await expectScores(site.url);
    expect(errors).toEqual([]);
  });

  test("ranks a class contest, and names each line that it leaves out", async ({ game, site }) => {
    site.folder = join(outside, "school");
    cpSync(join(app, "node_modules/tilecade/dist"), join(site.folder, "tilecade"), { recursive: true });
    /** Each pupil has a save of their own. */
    let pupils = 0;
    const play = async (makeMoves, change = (html) => html) => {
      await game.host(change(snippet("A class contest")).replace(`storage-key="`, `$&${pupils++}`), "");
      await game.ready();
      await game.part("board").click();
      await makeMoves();
      await game.panel("Share");
      return { link: await game.sharedLink(), ...(await game.state()) };
    };
    const moves = (count) => () => game.play(count);
    const adding = (attribute) => (html) => html.replace("<game-2048", `$& ${attribute}`);

    const [ended, short, byKeys] = [
      await play(moves(Infinity)),
      await play(moves(30)),
      await play(() => scoreByKeys(game)),
    ];
    expect(ended.link).toMatch(/^https:\/\/school\.example\/tilecade\/#g1\./);
    const helped = await play(() => game.play(30).then(() => game.call("undo")));
    const others = [await play(moves(30), (html) => html.replace(`seed="`, "$&another "))];
    for (const attribute of [`fours="10"`, `rows="5"`, `board="aa00000000000000"`, `mode="power-ups"`, `mode="sprint"`])
      others.push(await play(moves(5), adding(attribute)));

    const lines = [
      `\uFEFFAda King ${byKeys.link}`,
      "",
      `Bo\t${ended.link}\t`,
      `Mary Jane Li,${short.link}`,
      ",",
      `"Okafor, Zoë", "${short.link}"`,
      "No link",
      short.link,
      `Cut short ${short.link.slice(0, -5)}`,
      `Helped ${helped.link}`,
      ...others.map(({ link }) => `Other ${link}`),
      `Bo ${short.link}`,
    ];
    writeFileSync(join(app, "links.txt"), `${lines.join("\r\n")}\r\n`);
    writeFileSync(join(app, "rank.mjs"), snippet("Ranking a contest"));
    const leftOut = (line, reason) => expect.stringMatching(`^Not ranked, line ${line} ${reason}`);
    expect(run(app, "node", "rank.mjs", "links.txt").trim().split("\n")).toEqual([
      leftOut(7, ".No link.: It needs a name and then a link"),
      leftOut(8, ".*It needs a name and then a link"),
      leftOut(9, ".Cut short"),
      leftOut(10, ".Helped .*with help"),
      ...others.map((_, index) => leftOut(11 + index, ".Other .*another seed, start or rules")),
      leftOut(11 + others.length, ".Bo .*has a game already"),
      `1. Bo: ${ended.score}`,
      `2. Mary Jane Li: ${short.score}`,
      `2. Okafor, Zoë: ${short.score}`,
      `4. Ada King: ${byKeys.score}`,
    ]);
  });

  test("makes a 404 page that plays at any depth", async ({ game, page, site }) => {
    // This server's own folder is not at the root, where the page looks.
    site.rewrite = (path, reply) => {
      const file = join(app, "node_modules/tilecade/dist", path.replace("/tilecade/", ""));
      if (path.startsWith("/tilecade/")) Object.assign(reply, { status: 200, body: readFileSync(file) });
      else if (path === "/favicon.ico") reply.status = 204;
      else Object.assign(reply, { status: 404, headers: { "content-type": "text/html" }, body: snippet("A 404 page") });
    };
    const errors = consoleErrors(page);
    const addresses = ["/missing", "/a/b/c/missing", "/x/y/"].map((path) => new URL(path, site.url).href);
    let score = 0;
    for (const address of addresses) {
      expect((await page.goto(address)).status()).toBe(404);
      await game.ready();
      expect(await game.state()).toMatchObject({ score });
      score = await scoreByKeys(game);
      await game.saved();
    }
    // The browser reports the page's own status.
    expect(errors).toEqual(addresses);
  });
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
