// The two files in examples/, as they are written.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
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

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the example page fits, and a swipe moves", async ({ game, page }) => {
    const board = await openExample(game, `board="0022000000000000"`);
    await board.swipe([[-80, 0]]);
    expect(await stateOf(page)).toMatchObject({ score: 8, moves: 1, lastMove: "left" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

test("the example bot plays a whole game, and its link opens on the site", async ({ game }) => {
  test.slow();
  const words = ["run", "--quiet", "--locked", "--example", "bot"];
  const output = execFileSync("cargo", words, { cwd: ROOT, encoding: "utf8" });
  const [, score, moves, link] = output.match(/(\d+) points in (\d+) moves\n(#.*)/);
  await game.open(link);
  expect(await game.state()).toMatchObject({ score: Number(score), moves: Number(moves), over: true });
});
