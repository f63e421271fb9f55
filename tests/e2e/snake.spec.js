import { data, expect, PHONE, someoneElse, test, upToDate } from "./support/fixtures.js";
import { embed, fakeScreen, paintedAt, tour } from "./support/snake.js";

const status = async (game) => (await game.state()).status;
const headings = (game, ticks) =>
  game.element.evaluate((game, ticks) => {
    game.pause();
    return Array.from({ length: ticks }, () => game.step() && game.state.heading);
  }, ticks);

async function openReference(game) {
  await game.open("snake.html");
  await game.panel("Play");
  await game.button("Original rules").click();
}

test("the two pages link to each other, and each loads only its own wasm", async ({ game, page, site }) => {
  await game.open("snake.html");
  expect(site.requests.filter((path) => path.endsWith(".wasm"))).toEqual([expect.stringContaining("snake")]);
  await page.getByRole("link", { name: "Play 2048" }).click();
  await page.getByRole("link", { name: "Play Snake" }).click();
  await expect(page).toHaveTitle("Snake");
});

test(
  "the classic game waits for a key, runs, pauses, and says what was hit",
  { tag: "@quick" },
  async ({ game, page }) => {
    await openReference(game);
    expect((await game.part("board").boundingBox()).width).toBeGreaterThan(680);
    await expect(game.element.locator("[part=score], .best, .level, .speed")).toHaveText(["0", "0", "0", "10.00"]);
    const start = await game.state();
    expect(start).toMatchObject({ rows: 41, cols: 61, status: "ready", heading: "left", speed: 10 });

    await page.keyboard.press("w");
    await expect.poll(async () => (await game.state()).heading).toBe("up");
    await page.keyboard.press("Space");
    await expect(game.text("Paused")).toBeVisible();
    await game.button("Play").click();
    await expect(game.text("You hit the wall.")).toBeVisible();
    expect(await game.state()).toMatchObject({ status: "over", body: expect.arrayContaining([[0, start.body[0][1]]]) });
    await page.keyboard.press("Space");
    expect(await status(game)).toBe("ready");
  },
);

test("real keys steer it to the food", { tag: "@quick" }, async ({ game, page }) => {
  await page.addInitScript(fakeScreen);
  await embed(game, "rows=12 cols=12 walls=wrap");
  await page.evaluate(() => window.fakeTime());
  for (let state = await game.state(); state.level < 2; state = await game.state()) {
    await page.keyboard.press(state.body[0][0] === state.food[0] ? "ArrowLeft" : "ArrowDown");
    await page.evaluate(() => window.runFrames(100, 0.05));
  }
  await expect(game.element.locator("[part=score], .best, .level, .speed")).toHaveText(["106", "106", "2", "10.80"]);
});

test("quick turns happen on successive ticks, and a held key queues nothing", async ({ game, page }) => {
  await embed(game, "speed=1");
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("ArrowLeft");
  await page.evaluate(() =>
    ["ArrowUp", "ArrowRight"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))),
  );
  expect(await headings(game, 3)).toEqual(["up", "right", "right"]);
});

test("filling the field wins, and biting itself says so", async ({ game }) => {
  await embed(game, "rows=4 cols=4");
  expect(await game.element.evaluate(tour, {})).toMatchObject({ status: "won", food: null, level: 15 });
  await expect(game.text("You filled the whole field.")).toBeVisible();
  expect(await game.events("game-win")).toHaveLength(1);

  await embed(game, "rows=8 cols=8 walls=wrap");
  await game.element.evaluate(tour, { length: 6 });
  await game.element.evaluate((game) => {
    for (const way of ["up", "left", "down", "right", "up", "left", "down"]) if (game.turn(way)) game.step();
  });
  await expect(game.text("You hit your tail.")).toBeVisible();
  expect(await game.events("game-over")).toHaveLength(1);
});

test("with no glide to draw, it wakes for each tick", async ({ game, page }) => {
  await page.addInitScript(fakeScreen);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await embed(game, "speed=10 rows=100 cols=100 walls=wrap");
  await game.element.evaluate((game) => {
    window.fakeTime();
    game.start();
    window.runFrames(60, 3.05);
    game.pause();
  });
  const heads = (await game.events("game-change")).map(({ body }) => String(body[0]));
  expect(new Set(heads).size - 1).toBe(30);
});

test("it pauses when the tab is hidden or the focus leaves, and does not catch up", async ({ game, page }) => {
  await page.addInitScript(fakeScreen);
  await game.host(`<game-snake walls=wrap></game-snake><input><p>Text</p>`);
  await game.ready();
  const ways = [
    () => page.getByRole("textbox").focus(),
    () => page.getByText("Text").click(),
    () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    () => game.button("Menu").click(),
  ];
  for (const leave of ways) {
    await game.part("board").press("ArrowLeft");
    expect(await status(game)).toBe("running");
    await leave();
    expect(await status(game)).toBe("paused");
  }
  const [before, after] = await game.element.evaluate((game) => {
    window.fakeTime();
    game.start();
    window.runFrames(60, 1);
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    const before = game.state;
    window.runFrames(60, 5);
    game.start();
    window.runFrames(60, 0.05);
    return [before, game.state];
  });
  expect([before.status, after.body]).toEqual(["paused", before.body]);
});

test("a game survives a reload and a resize, paused, with the wall where it is drawn", async ({ game, page }) => {
  await openReference(game);
  await game.element.evaluate((game) => {
    while (game.state.body[0][1] > 0) game.step();
  });
  const before = await game.state();
  await page.setViewportSize({ width: 360, height: 640 });
  await game.reload();
  expect(await game.state()).toEqual({ ...before, status: "paused" });
  expect((await game.element.evaluate(paintedAt, [0.5, 0.5]))[before.body[0][0]][0][3]).toBe(255);
  expect(await game.element.locator("canvas").boundingBox()).toEqual(await game.part("board").boundingBox());
  await game.call("step");
  expect(await status(game)).toBe("over");
});

test("each combination keeps its own game and best, and New game can be taken back", async ({ game }) => {
  await embed(game, "storage-key=k rows=8 cols=8");
  const choose = async (...names) => {
    await game.panel("Play");
    await game.more();
    for (const name of names) await game.dialog.getByRole("radio", { name }).check();
    await game.dialog.getByRole("button", { name: "Play", exact: true }).click();
    return game.state();
  };
  const played = await game.element.evaluate(tour, { length: 3 });
  expect(await choose("Fast", "Open", "21×21")).toMatchObject({
    rows: 21,
    speed: 16,
    best: 0,
    status: "ready",
  });
  await game.reload();
  expect((await game.state()).rows).toBe(21);
  await game.element.evaluate((game) => game.setAttribute("seed", "other") ?? game.state);
  await game.element.evaluate((game) => game.setAttribute("seed", "e2e"));
  expect(await game.state()).toEqual(played);
  await game.button("New game").click();
  expect(await game.state()).toMatchObject({ score: 0, best: 106 });
  await game.button("Bring it back").click();
  expect(await game.state()).toEqual(played);
});

test("a finished game is watched again from a link, beside the visitor's own", async ({
  game,
  page,
  browser,
  site,
}) => {
  await game.open("snake.html");
  await game.element.evaluate((game) =>
    Object.entries({ rows: 4, cols: 4, speed: 30 }).forEach((pair) => game.setAttribute(...pair)),
  );
  const finished = await game.element.evaluate(tour, {});
  await game.button("Share").click();
  const link = await game.dialog.getByRole("textbox").inputValue();

  const visitor = await someoneElse(browser, site);
  await visitor.open("snake.html");
  await visitor.call("step");
  const own = await visitor.state();
  await visitor.page.goto(link);
  await expect.poll(() => visitor.state()).toEqual({ ...finished, best: 0 });
  await visitor.page.keyboard.press("Space");
  await visitor.page.keyboard.press("Escape");
  await visitor.button("Replay").click();
  await expect(visitor.part("score")).not.toHaveText(String(finished.score));
  await expect(visitor.text("You win!")).toBeVisible();
  await expect(visitor.part("score")).toHaveText(String(finished.score));
  await visitor.button("Go back").click();
  expect(await visitor.state()).toEqual(own);
  await visitor.page.close();

  await page.goto(link.slice(0, -3));
  await expect(game.dialog.getByText(/link could not be opened.*cut short/)).toBeVisible();
});

test("what version 1 stored opens whole, and a damaged save is kept aside", async ({ game }) => {
  const { storage, state } = JSON.parse(data("v1/storage-snake.json"));
  await game.open("snake.html");
  await game.restart(storage);
  expect(await game.state()).toEqual(upToDate(state));

  const key = Object.keys(storage).find((key) => key.includes(":game:"));
  await game.restart({ ...storage, [key]: storage[key].slice(0, -2) });
  await expect(game.text(/kept aside.*cut short/)).toBeVisible();
  expect(await game.state()).toMatchObject({ status: "ready", best: state.best });
  expect(Object.values(await game.storage())).toContain(storage[key].slice(0, -2));
});

for (const [attribute, cause] of [
  ["rows=1", "from 2 to 100"],
  ["speed=-3", "from 1 to 500"],
  ["walls=soft", "solid, wrap"],
]) {
  test(`${attribute} is named in an error, and the default is used`, async ({ game }) => {
    await embed(game, attribute);
    expect(await game.events("game-error")).toEqual([
      { message: expect.stringMatching(`${attribute.split("=")[0]} attribute.*${cause}`) },
    ]);
    expect(await game.state()).toMatchObject({ rows: 41, cols: 61, speed: 10 });
    await expect(game.call("turn", "back")).rejects.toThrow("“back” is not a direction");
  });
}

test("a newcomer gets the steady game, with no direction buttons, and the prompt hides no fruit", async ({ game }) => {
  await game.open("snake.html");
  expect(await game.state()).toMatchObject({ rows: 15, cols: 17, heading: "right", mode: "classic", rival: null });
  await expect(game.element.locator(".pace:visible, .pad:visible")).toHaveCount(0);
  await expect(game.text("Fruit")).toBeVisible();
  for (let deal = 0; deal < 8; deal++) {
    await game.element.evaluate((game) => game.setAttribute("fruit", "5") ?? game.newGame());
    const [{ foods, rows }, board] = [await game.state(), await game.part("board").boundingBox()];
    const prompt = await game.element.locator(".prompt").boundingBox();
    const [first, last] = [prompt.y, prompt.y + prompt.height].map((y) => ((y - board.y) / board.height) * rows);
    expect(foods.filter(([row]) => row + 1 > first && row < last)).toEqual([]);
  }
});

test("after a pause it counts before it moves, and takes a turn meanwhile", async ({ game, page }) => {
  await page.addInitScript(fakeScreen);
  await embed(game, "pace=steady");
  await game.call("step");
  const { body } = await game.state();
  await page.evaluate(() => window.fakeTime());
  await page.keyboard.press("ArrowUp");
  await page.evaluate(() => window.runFrames(60, 1.1));
  await expect(game.element.locator(".count")).toBeVisible();
  expect(await game.state()).toMatchObject({ body, status: "running" });
  await page.evaluate(() => window.runFrames(60, 0.3));
  await expect(game.element.locator(".count")).toBeHidden();
  expect((await game.state()).heading).toBe("up");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the field is upright, and one drag makes several turns", async ({ game, page }) => {
    await page.addInitScript(fakeScreen);
    await game.open("snake.html");
    expect(await game.state()).toMatchObject({ rows: 17, cols: 15 });
    await page.evaluate(() => window.fakeTime());
    await game.swipe([
      [0, -60],
      [60, 0],
      [0, 60],
    ]);
    expect(await headings(game, 3)).toEqual(["up", "right", "down"]);
    await game.embed("walls=solid", "game-snake");
    expect(await game.state()).toMatchObject({ rows: 21, cols: 21 });
  });

  test("each mode is chosen by its picture, and steered by a swipe", async ({ game }) => {
    await game.open("snake.html");
    for (const name of ["Obstacles", "Portals", "Peaceful"]) {
      await game.panel("Play");
      await expect(game.dialog.locator(".options label:not(:has(svg))")).toHaveCount(0);
      for (const choice of [name, "24×21"]) await game.dialog.getByRole("radio", { name: choice }).check();
      await game.button("Play").tap();
      await game.swipe([[0, 60]]);
      await expect.poll(() => game.state()).toMatchObject({ mode: name.toLowerCase(), rows: 24, heading: "down" });
    }
  });

  test("a direction button acts as the pointer goes down, and only then", async ({ game, page }) => {
    await embed(game, "speed=1");
    await game.button("Up").hover();
    await page.mouse.down();
    expect(await headings(game, 1)).toEqual(["up"]);
    await page.mouse.up();
    expect(await status(game)).toBe("paused");
  });
});
