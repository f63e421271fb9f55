// What could differ between browsers, in Firefox or WebKit.
import { expect } from "./support/fixtures.js";
import { paintedAt } from "./support/snake.js";
import { KEYS, test } from "./support/webdriver.js";

const setAttributes = (game, attributes) => Object.entries(attributes).forEach((pair) => game.setAttribute(...pair));
const textOf = (game, selector) => game.shadowRoot.querySelector(selector).innerText;

test("2048 is played to its end, drawn right, saved, and has its panels", async ({ driver }) => {
  let state = await driver.open("");
  while (!state.over) {
    await driver.press(...Array(5).fill(Object.keys(KEYS)).flat());
    state = await driver.run((game) => game.state);
  }
  const drawn = await driver.run(async (game) => {
    await Promise.allSettled(game.shadowRoot.getAnimations().map((animation) => animation.finished));
    const boxes = (part) =>
      [...game.shadowRoot.querySelectorAll(`[part=${part}]`)].map((node) => [node, node.getBoundingClientRect()]);
    const isOver = (cell, tile) =>
      cell.width > 20 && ["x", "y", "width"].every((key) => Math.abs(cell[key] - tile[key]) < 1);
    return boxes("cell").map(([, cell]) =>
      Number(boxes("tile").find(([, tile]) => isOver(cell, tile))?.[0].textContent),
    );
  });
  expect(drawn).toEqual(state.cells);
  expect(await driver.open("index.html")).toEqual(state);
  await driver.run((game) => game.importGame("1200"));
  expect((await driver.run((game) => game.hint())).direction).toBe("down");
  await driver.run((game) => game.shadowRoot.querySelector("[data-action=menu]").click());
  await expect
    .poll(() => driver.run((game) => game.shadowRoot.querySelector("dialog[open] h2")?.textContent))
    .toBe("Menu");
});

test("Snake is steered into a wall", async ({ driver }) => {
  const start = await driver.open("snake.html");
  await driver.press("up");
  await expect
    .poll(() => driver.run((game) => game.state), { timeout: 20_000 })
    .toMatchObject({ status: "over", heading: "up" });
  expect((await driver.run((game) => game.state)).body[0]).toEqual([0, start.body[0][1]]);
});

test("the modes, a race and a review are played", async ({ driver }) => {
  await driver.open("");
  await driver.run(setAttributes, { mode: "power-ups", board: "8800120000000000" });
  await driver.press("e", "down", " ", "up", " ");
  expect((await driver.run((game) => game.state)).cells.slice(0, 6)).toEqual([2, 256, 0, 0, 256, 4]);

  await driver.run(setAttributes, { mode: "sprint", goal: 256, board: "6670000000000000" });
  await driver.press("left", "left");
  expect(await driver.run(textOf, "[part=result]")).toContain("You made 256!");
  expect((await driver.run((game) => game.review())).moves).toHaveLength(2);

  await driver.run((game) => game.race(game.exportGame()));
  await driver.press("left", "left");
  expect(await driver.run(textOf, "[part=result]")).toMatch(/race.*Friend: 0:0/s);
});

test("every panel opens inside the window, in Arabic", async ({ driver }) => {
  await driver.open("frame.html?lang=ar");
  await driver.press("left", "down", "right");
  const inside = ["learn lesson", "learn review", "learn practice", "learn editor", "choices rivals", "settings files"];
  for (const route of ["choices", "learn", "history", "share", "settings", ...inside]) {
    const seen = await driver.run(async (game, route) => {
      const root = game.shadowRoot;
      root.querySelector("[data-action=menu]").click();
      for (const name of route.split(" ")) root.querySelector(`.body [data-open=${name}]`).click();
      const dialog = root.querySelector("dialog[open]");
      await Promise.allSettled(dialog.getAnimations().map((animation) => animation.finished));
      const { left, right, height } = dialog.getBoundingClientRect();
      const fits = left > -1 && right < innerWidth + 1 && height > 100;
      return [dialog.dataset.panel, getComputedStyle(dialog).direction, fits];
    }, route);
    expect(seen).toEqual([route.split(" ").at(-1).replace("practice", "quiz"), "rtl", true]);
  }
});

test("Snake's canvas shows its state, which is the engine's too", async ({ driver }) => {
  const options = { seed: "a", rows: 9, cols: 10, pace: "steady", fruit: 3, mode: "portals" };
  await driver.open(`frame.html?game=snake&${new URLSearchParams(options)}`);
  const [state, engines] = await driver.run(async (game, options) => {
    const snake = new (await import(new URL("engine.js", location.href).href)).Snake(options);
    for (const each of [game, snake]) each.step();
    return [game.state, snake.state];
  }, options);
  expect(state).toMatchObject(engines);
  const painted = await driver.run(paintedAt, [0.6, 0.62]);
  const cells = painted.flatMap((line, row) => line.flatMap((pixel, col) => (pixel[3] > 150 ? `${row},${col}` : [])));
  expect(new Set(cells)).toEqual(new Set([...state.body, ...state.foods].map(String)));
});

test("the standalone file plays, with its coach", async ({ driver, site }) => {
  site.files.set(
    "one.html",
    `<script src="tilecade.standalone.js"></script><game-2048 fullpage board="1200"></game-2048>`,
  );
  await driver.open("one.html");
  expect((await driver.run((game) => game.hint())).direction).toBe("down");
  expect(site.requests.filter((path) => /wasm|assets/.test(path))).toEqual([]);
});
