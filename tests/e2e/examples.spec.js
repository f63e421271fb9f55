// The two files in examples/, as they are written.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { snippet } from "./support/docs.js";
import { expect, Game, PHONE, test } from "./support/fixtures.js";
import { ROOT } from "./support/server.js";

const PAGE = readFileSync(join(ROOT, "examples/page.html"), "utf8");

/** `target/pkg/` stands where the page looks for wasm-pack's output. */
async function openExample({ page, site }, attributes = "") {
  site.folder = join(ROOT, "target");
  site.files.set("examples/page.html", PAGE.replace(`id="board"`, `id="board" ${attributes}`));
  await page.goto(`${site.url}examples/page.html`);
  const board = new Game(page, site, page.locator("#board"));
  await expect(board.part("cell")).toHaveCount(16);
  return board;
}

const stateOf = (page) => page.evaluate(() => window.game.state());

test("the small 2048 is at most 25 KB of gzipped wasm", () => {
  const wasm = readFileSync(join(ROOT, "target/pkg/tilecade_bg.wasm"));
  expect(gzipSync(wasm, { level: 9 }).length).toBeLessThanOrEqual(25_000);
});

test("the example page plays on the 500px grid, with the colour table and transitions", async ({ game, page }) => {
  const board = await openExample(game, `board="0022000000000000"`);
  expect(await board.part("board").boundingBox()).toMatchObject({ width: 500, height: 500 });
  await expect(board.part("board")).toHaveCSS("background-color", "rgb(187, 173, 160)");
  await expect(board.part("tile").first()).toHaveCSS("background-color", "rgb(237, 224, 200)");
  await board.settle();
  await board.part("board").evaluate((node) => {
    node.addEventListener("transitionrun", ({ propertyName }) => (window.moved = propertyName));
  });
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveTitle("8 points");
  await expect.poll(() => page.evaluate(() => window.moved)).toBe("transform");
  expect(await board.drawn()).toEqual((await stateOf(page)).cells);
  await expect(board.part("tile").filter({ hasText: "8" })).toHaveCSS("background-color", "rgb(242, 177, 121)");

  await board.part("new-game").click();
  await expect(board.part("score")).toHaveText("0");
  await expect(board.part("tile")).toHaveCount(2);
});

test("a game that the page does not keep plays on, and one that is mounted over is silent", async ({ game, page }) => {
  const board = await openExample(game, `board="0022000000000000"`);
  await page.evaluate(async () => {
    const { mount2048 } = await import("../pkg/tilecade.js");
    const host = document.querySelector("#board");
    host.setAttribute("board", "0033000000000000");
    mount2048(host);
    window.scores = [];
    host.addEventListener("game-change", ({ detail }) => window.scores.push(detail.score));
  });
  await page.requestGC();
  await page.requestGC();
  await page.keyboard.press("ArrowLeft");
  await expect(board.part("score")).toHaveText("16");
  expect(await page.evaluate(() => window.scores)).toEqual([16]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the example page fits, and a swipe moves", async ({ game, page }) => {
    const board = await openExample(game, `board="0022000000000000"`);
    await board.swipe([[-80, 0]]);
    expect(await stateOf(page)).toMatchObject({ score: 8, moves: 1, lastMove: "left" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

/** Mounts a small game in each `<div>` of that body, and lists them in `window.games`. */
async function openArticle({ page, site }, body, script = "") {
  site.folder = join(ROOT, "target");
  const mount = `import init, { mount2048 } from "./pkg/tilecade.js"; await init(); ${script}
    window.games = [...document.querySelectorAll("div[board]")].map((host) => mount2048(host));`;
  const head = `<!doctype html><meta name="viewport" content="width=device-width">`;
  site.files.set("article.html", `${head}${body}<script type="module">${mount}</script>`);
  await page.goto(`${site.url}article.html`);
  await page.waitForFunction(() => window.games);
  return new Game(page, site, page.locator("div[board]").first());
}

const TALL = `<p style="height: 3000px"></p>`;
const BOARD = `board="0000011000000000"`;
const movesOf = (page) => page.evaluate(() => window.games.map((game) => game.state().moves));

test("a small game takes the page's keys only in view, and not from another game", async ({ game, page }) => {
  await openArticle(game, `<div ${BOARD} keys="page"></div><div ${BOARD}></div>${TALL}`);
  await page.locator("[part=board]").last().focus();
  await page.evaluate(() => scrollTo(0, 300));
  await page.keyboard.press("ArrowUp");
  expect(await movesOf(page)).toEqual([0, 1]);

  await page.locator("[part=board]").last().blur();
  await page.evaluate(() => scrollTo(0, 2000));
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(2000);
  expect(await movesOf(page)).toEqual([0, 1]);
});

test("of two small games that take the page's keys, the one with the focus has them", async ({ game, page }) => {
  await openArticle(game, `<div ${BOARD} keys="page" style="float: left"></div>`.repeat(2));
  await page.locator("[part=board]").last().click();
  await page.keyboard.press("ArrowUp");
  expect(await movesOf(page)).toEqual([0, 1]);
  await page.locator("[part=board]").first().click();
  await page.keyboard.press("ArrowUp");
  expect(await movesOf(page)).toEqual([1, 1]);
});

test("the arrows scroll on to a small game until half of its board shows", async ({ game, page }) => {
  const board = await openArticle(game, `${TALL}<div ${BOARD} keys="page"></div>${TALL}`);
  const show = (pixels) =>
    board.part("board").evaluate((node, pixels) => {
      scrollBy(0, node.getBoundingClientRect().top - innerHeight + pixels);
    }, pixels);
  await show(100);
  await page.keyboard.press("ArrowDown");
  expect(await movesOf(page)).toEqual([0]);
  await show(400);
  await page.keyboard.press("ArrowDown");
  expect(await movesOf(page)).toEqual([1]);
});

test("a small game deals from newGame's seed, and wins once a game", async ({ game, page }) => {
  await openArticle(game, `<div board="aa00000000000000"></div>`);
  const [wins, first, second] = await page.evaluate(() => {
    const [game] = window.games;
    let wins = 0;
    addEventListener("game-win", () => wins++);
    for (const [method, value] of [["move", "left"], ["undo"], ["redo"]]) game[method](value);
    const deal = () => game.newGame({ seed: "again" }) ?? game.state().cells;
    return [wins, deal(), deal()];
  });
  expect([wins, first]).toEqual([1, second]);
});

test("a small game plays in the page's own markup, as the docs give it", async ({ game, page }) => {
  const script = `const element = document.querySelector("div"); ${snippet("Your own markup", "crate.md")}`;
  const board = await openArticle(game, `<div ${BOARD} keys="page"></div>`, script.replace(/mount2048.*/, ""));
  await page.keyboard.press("ArrowLeft");
  await expect(board.part("score")).toHaveText("4");
  expect(await board.drawn()).toEqual(await page.evaluate(() => window.games[0].state().cells));
  expect((await board.part("cell").first().boundingBox()).width).toBe(60);
});

test.describe("in an article on a phone", () => {
  test.use(PHONE);

  test("a small game fits a flex row, and a swipe scrolls until it is tapped", async ({ game, page }) => {
    const board = await openArticle(game, `<div style="display: flex"><div ${BOARD}></div></div>${TALL}`);
    expect((await board.part("board").boundingBox()).width).toBeCloseTo(PHONE.viewport.width - 16, 0);
    await board.swipe([[0, -160]]);
    expect(await movesOf(page)).toEqual([0]);
    await page.evaluate(() => scrollTo(0, 0));
    await board.part("board").tap();
    await board.swipe([[0, -160]]);
    expect([await movesOf(page), await page.evaluate(() => scrollY)]).toEqual([[1], 0]);
  });
});

test("the example bot plays a whole game, and its link opens on the site", async ({ game }) => {
  test.slow();
  const words = ["run", "--quiet", "--locked", "--example", "bot"];
  const output = execFileSync("cargo", words, { cwd: ROOT, encoding: "utf8" });
  const [, score, moves, link] = output.match(/(\d+) points in (\d+) moves\n.*\n(#.*)/);
  await game.open(link);
  expect(await game.state()).toMatchObject({ score: Number(score), moves: Number(moves), over: true });
});
