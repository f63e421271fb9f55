import { ARROWS, data, expect, PHONE, test } from "./support/fixtures.js";

const CENTRE = `board="000070000"`;
const whereIs128 = async (game) => (await game.state()).cells.indexOf(128);

test("a whole game by arrow keys, with no click first", { tag: "@quick" }, async ({ game, page }) => {
  await game.open();
  for (let turn = 0; !(await game.state()).over; turn++) await page.keyboard.press(ARROWS[turn % 4]);
  await game.expectDrawn();
  const { score, best } = await game.state();
  expect(best).toBe(score);
  await expect(game.text("Game over")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.element.locator(".result")).toBeHidden();
  await game.button("New game").click();
  expect(await game.state()).toMatchObject({ score: 0, moves: 0, over: false, best });
});

test("the release build plays the golden games", async ({ game }) => {
  const [seed, rows, cols, fours, moves, score, board] = String(data("golden-2048.txt")).split("\n")[5].split(" ");
  await game.host(`<game-2048 seed=${seed} rows=${rows} cols=${cols} fours=${fours}></game-2048>`);
  await game.ready();
  await game.element.evaluate((game) => {
    for (let turn = 0; !game.state.over; turn++) game.move(["up", "down", "left", "right"][turn % 4]);
  });
  expect(await game.state()).toMatchObject({ moves: Number(moves), score: Number(score) });
  expect(await game.call("exportGame", "board")).toBe(board);
  expect(await game.events("game-change")).toHaveLength(Number(moves));
  expect(await game.events("game-over")).toEqual([await game.state()]);
});

for (const gap of [0, 10, 30]) {
  test(`200 keys ${gap} ms apart all apply, in order`, async ({ game, page }) => {
    await game.embed(`seed=fast rows=6 cols=6`);
    const nodes = await game.element.locator("*").count();
    for (let turn = 0; turn < 200; turn++) await page.keyboard.press(ARROWS[turn % 4], { delay: gap });
    await game.expectDrawn();
    expect(await game.element.locator("*").count()).toBe(nodes);
    const byKeys = await game.state();
    await game.reload();
    expect(await game.play(byKeys.moves)).toEqual(byKeys);
    expect(byKeys.moves).toBeGreaterThan(190);
  });
}

test("a key during a slide acts at once", async ({ game, page }) => {
  await game.embed(CENTRE);
  await page.keyboard.press("ArrowLeft");
  await game.element.evaluate((game) => game.shadowRoot.getAnimations().forEach((animation) => animation.pause()));
  await page.keyboard.press("ArrowRight");
  expect((await game.state()).moves).toBe(2);
});

test("WASD and hjkl move, WASD by place", async ({ game, page }) => {
  for (const [keys, cell] of [
    ["wk", 1],
    ["ah", 3],
    ["dl", 5],
    ["sj", 7],
  ]) {
    for (const key of keys) {
      await game.embed(CENTRE);
      await page.keyboard.press(key);
      expect(await whereIs128(game), key).toBe(cell);
    }
  }
  await game.embed(CENTRE);
  await page.dispatchEvent("body", "keydown", { code: "KeyW", key: "z" });
  expect(await whereIs128(game)).toBe(1);
});

test("modified keys and Tab pass through", async ({ game, page }) => {
  await game.embed(CENTRE);
  await page.evaluate(() => {
    window.passed = [];
    addEventListener("keydown", (event) => event.defaultPrevented || window.passed.push(event.key));
  });
  for (const key of ["Control+ArrowLeft", "Alt+w", "Meta+s", "Tab"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.passed)).toEqual(["Control", "ArrowLeft", "Alt", "w", "Meta", "s", "Tab"]);
  expect((await game.state()).moves).toBe(0);
});

test("a blocked move shows a cue, and does not scroll", async ({ game, page }) => {
  await game.host(`<game-2048 keys=page board=0012></game-2048><div style="height: 3000px"></div>`);
  await game.ready();
  const before = await game.state();
  await page.keyboard.press("ArrowDown");
  await expect(game.element.locator(".cue")).toHaveCSS("animation-name", "flash");
  await game.settle();
  expect(await game.state()).toEqual(before);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect(await game.events("game-change")).toEqual([]);
});

test("New game during a slide gives two tiles and no score", async ({ game }) => {
  await game.embed(`board=1111222233334444`);
  await game.element.evaluate((game) => [game.move("left"), game.newGame()]);
  await expect(game.part("tile")).toHaveCount(2);
  await expect(game.part("score")).toHaveText("0");
  await game.expectDrawn();
});

test("a mouse drag with a shaky start is one move", async ({ game, page }) => {
  await game.embed(CENTRE);
  await page.mouse.move(200, 300);
  await page.mouse.down();
  for (const [x, y] of [
    [200, 292],
    [280, 292],
    [280, 400],
  ])
    await page.mouse.move(x, y, { steps: 5 });
  await page.mouse.up();
  expect([await whereIs128(game), (await game.state()).moves]).toEqual([5, 1]);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a swipe with a shaky start is one move, and does not scroll", async ({ game, page }) => {
    await game.host(`<game-2048 ${CENTRE}></game-2048><div style="height: 3000px"></div>`);
    await game.ready();
    await game.part("board").tap();
    await game.swipe([
      [0, -8],
      [80, 0],
    ]);
    expect([await whereIs128(game), (await game.state()).moves]).toEqual([5, 1]);
    await game.swipe([[0, -100]]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await game.swipe([[-100, 0]], [200, 600]);
    expect((await game.state()).moves).toBeLessThan(3);
  });

  test("on our own page a swipe anywhere moves", async ({ game }) => {
    await game.open();
    await game.call("importGame", "000070000");
    await game.swipe([[-100, 0]], [200, 520]);
    expect(await whereIs128(game)).toBe(3);
  });
});

for (const [attributes, cause] of [
  [`board="<b>!"`, /board attribute.*“<”/],
  [`lang=tlh`, /lang attribute.*“tlh”/],
]) {
  test(`${attributes} is named in an error, and the default is used`, async ({ game }) => {
    await game.embed(attributes);
    expect(await game.events("game-error")).toEqual([{ message: expect.stringMatching(cause) }]);
    await expect(game.text(cause)).toBeVisible();
    expect(await game.play(1)).toMatchObject({ rows: 4, cols: 4, moves: 1 });
  });
}

test("a bad argument throws, and the game goes on", async ({ game }) => {
  await game.embed();
  await expect(game.call("move", "north")).rejects.toThrow("“north” is not a direction");
  await expect(game.call("move")).rejects.toThrow("“undefined” is not a direction");
  await expect(game.call("exportGame", "pgn")).rejects.toThrow("“pgn” is not one of");
  expect((await game.play(1)).moves).toBe(1);
});
