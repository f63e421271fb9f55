import { expect, PHONE, test } from "./support/fixtures.js";

const POWER_UPS = "mode=power-ups board=8800120000000000";
const SPRINT = "mode=sprint goal=256 board=6670000000000000 seed=a";
const PUZZLE = "board=5440000000000000 goal=64 max-moves=2";

const tray = (game, name) => game.element.locator(".tray").getByRole("button", { name });
const cell = (game, row, col) => game.element.getByRole("button", { name: `Row ${row}, column ${col}:` });

test.describe("power-ups", () => {
  test("tiles are chosen by keys, and the choice can be cancelled", async ({ game, page }) => {
    await game.embed(POWER_UPS);
    const start = await game.state();
    for (const key of ["e", "Enter", "Escape", "e", "ArrowDown", "Enter", "ArrowUp"]) await page.keyboard.press(key);
    expect(await game.state()).toEqual(start);
    await expect(game.text("Now choose a different tile.")).toBeVisible();
    await page.keyboard.press("Space");
    expect(await game.state()).toMatchObject({ powerUps: { undo: 2, swap: 0, clear: 0 }, moves: 0, assisted: false });
    expect((await game.drawn()).slice(0, 6)).toEqual([2, 256, 0, 0, 256, 4]);
    await expect(game.part("board")).toBeFocused();

    await page.keyboard.press("e");
    await expect(game.text("Swap: none left. Make a 256 to earn one.")).toBeVisible();
    await page.keyboard.press("Control+z");
    expect(await game.drawn()).toEqual(start.cells);
  });

  test("the methods say whether they worked, and a bad argument throws", async ({ game }) => {
    await game.embed(POWER_UPS);
    const start = await game.state();
    expect(await game.call("peek", "left")).toEqual({ cells: [512, 0, 0, 0, ...start.cells.slice(4)], points: 512 });
    expect(await game.call("peek", "up")).toBeNull();
    await expect(game.call("usePowerUp", "swap", 0, 1.5)).rejects.toThrow("“1.5” is not a whole number from 0 to 15");
    expect([await game.call("usePowerUp", "swap", 0, 1), await game.call("undo")]).toEqual([false, false]);
    expect(await game.state()).toEqual(start);
    expect(await game.call("usePowerUp", "swap", 0, 5)).toBe(true);
    expect((await game.call("hint")).reason).toContain("does not use power-ups");
  });
});

test.describe("a sprint", () => {
  test("its clock runs with no layout, and stops and hides the tiles in a pause", async ({ game, page }) => {
    await game.embed(`${SPRINT} storage-key=k`);
    await page.keyboard.press("ArrowDown");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const layouts = async () =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount").value;
    const runsTo = (time) => expect.poll(async () => (await game.state()).time).toBeGreaterThanOrEqual(time);
    await runsTo(900);
    const before = await layouts();
    await runsTo(1400);
    expect(await layouts()).toBe(before);

    await page.keyboard.press("Space");
    const paused = await game.state();
    expect(paused.time).toBeGreaterThanOrEqual(1400);
    await expect(game.part("tile").first()).toBeHidden();
    await game.reload();
    await expect(game.text("Paused")).toBeVisible();
    expect(await game.state()).toEqual(paused);
    await page.keyboard.press("ArrowLeft");
    await expect(game.part("tile").first()).toBeVisible();
    expect((await game.state()).moves).toBe(1);
    await game.button("Menu").click();
    await expect(game.part("tile").first()).toBeHidden();
  });

  test("its splits are set against the best run, and a rival moves by the clock", async ({ game, page }) => {
    await page.clock.install();
    await game.embed("mode=sprint goal=128 seed=a rows=5 cols=5");
    for (const wait of [50_000, 10_000]) {
      await page.keyboard.press("r");
      await game.play(12);
      await page.clock.fastForward(wait);
      await game.play();
    }
    await expect(game.element.locator(".splits")).toHaveText(/^128.*s ahead$/);
    const { moves } = await game.state();
    await game.call("race", await game.call("exportGame"));
    await game.play(1);
    await expect(game.element.locator(".rival")).not.toContainText("Finished");
    await page.clock.fastForward(30_000);
    await expect(game.element.locator(".rival")).toContainText("Finished");
    expect(await game.state()).toMatchObject({ moves: 1, rival: { moves } });
  });

  test("Play asks for a goal only when it matters", async ({ game }) => {
    await game.open();
    await game.panel("Play");
    await expect(game.dialog.getByRole("radio", { name: "1024" })).toBeHidden();
    for (const name of ["Sprint", "1024"]) await game.dialog.getByRole("radio", { name }).check();
    await game.button("Play").click();
    await game.reload();
    expect(await game.state()).toMatchObject({ mode: "sprint", time: 0, powerUps: null, rival: null });
    await game.play(1);
    await expect(game.text(/^Make 1024\.$/)).toBeVisible();
  });
});

test.describe("a puzzle", () => {
  test("the page is told when it is failed and when it is solved", async ({ game, page }) => {
    await game.embed(PUZZLE);
    await expect(game.text("Make 64 in 2 moves.")).toBeVisible();
    for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(game.text("No moves are left.")).toBeVisible();
    await game.part("result").getByRole("button", { name: "Try again" }).click();
    for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(game.text("Solved!")).toBeVisible();
    expect(await game.events("game-over")).toMatchObject([{ won: false, moves: 2 }]);
    expect(await game.events("game-win")).toMatchObject([{ won: true, mode: "puzzle", best: 0 }]);
    await expect(game.call("hint")).rejects.toThrow("cannot help in this puzzle");
  });

  test("Play leads away from a page's puzzle, and back", async ({ game }) => {
    await game.embed(PUZZLE);
    await game.panel("Play");
    await expect(game.dialog.getByRole("radio", { checked: true })).toHaveCount(0);
    await game.dialog.getByRole("radio", { name: "Classic" }).check();
    await game.button("Play").click();
    await expect(game.text("Make 64 in 2 moves.")).toBeHidden();
    await game.panel("Play");
    await game.dialog.getByRole("button", { name: "Make 64 in 2 moves." }).click();
    expect(await game.state()).toMatchObject({ mode: "puzzle" });
  });

  test("the editor gives a link and a snippet, which both play alike", async ({ game, page }) => {
    await game.embed(`board=5440000000000000 link-base=${game.site.url}`);
    await game.panel("Set up a board");
    await game.dialog.getByText("Make it a puzzle").click();
    await game.dialog.getByLabel("Goal").selectOption("32");
    await game.button("Share").click();
    await expect(game.text("The board has a 32 already")).toBeVisible();
    await game.dialog.getByLabel("Goal").selectOption("64");
    await game.dialog.getByLabel("Move limit").pressSequentially("3");
    await game.button("Share").click();
    const [link, snippet] = [await game.sharedLink(), await game.dialog.getByLabel("Paste this").inputValue()];
    await page.keyboard.press("Escape");
    await expect(game.dialog.getByLabel("Goal")).toHaveValue("64");
    await expect(game.dialog.getByLabel("Move limit")).toBeVisible();
    await expect(game.dialog.getByLabel("Move limit")).toHaveValue("3");
    const ends = [];
    for (const open of [() => page.goto(link), () => game.host(snippet, "")]) {
      await open();
      await expect(game.text("Make 64 in 3 moves.")).toBeVisible();
      ends.push(await game.play());
    }
    expect(ends[0]).toEqual(ends[1]);
  });
});

test.describe("a race", () => {});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a clear is earned by a swipe, and used by taps", async ({ game }) => {
    await game.embed(`${POWER_UPS} fullpage`);
    await game.swipe([[-60, 0]]);
    await tray(game, "Clear").tap();
    await cell(game, 1, 1).tap();
    expect((await game.state()).cells).not.toContain(512);
    await game.expectDrawn();
    await tray(game, "Undo").tap();
    expect(await game.state()).toMatchObject({ powerUps: { undo: 1, clear: 1 } });
    await game.expectDrawn();
  });

  test("a sprint and a puzzle are swiped to their ends", async ({ game }) => {
    for (const [attributes, headline] of [
      [SPRINT, "You made 256!"],
      [PUZZLE, "Solved!"],
    ]) {
      await game.embed(`${attributes} fullpage`);
      for (let move = 0; move < 2; move++) await game.swipe([[-60, 0]]);
      await expect(game.text(headline)).toBeInViewport();
    }
  });

  test("the editor's puzzle fields unfold into view, and make a puzzle", async ({ game }) => {
    await game.open();
    await game.panel("Set up a board");
    await game.rest();
    await game.dialog.getByText("Make it a puzzle").tap();
    await expect(game.dialog.getByLabel("Move limit")).toBeInViewport({ ratio: 1 });
    await game.dialog.getByLabel("Move limit").fill("9");
    await game.button("Play").tap();
    await expect(game.text("A move limit needs a goal tile.")).toBeVisible();
    await game.dialog.getByLabel("Goal").selectOption("64");
    await game.button("Play").tap();
    await expect(game.text("Make 64 in 9 moves.")).toBeVisible();
  });

  test("the coach is raced to the end, beside the player's own game", async ({ game }) => {
    await game.open();
    const own = await game.play(5);
    await game.panel("Race the coach");
    await game.dialog.getByText("Fierce coach").tap();
    await expect(game.element.locator(".rival")).toBeInViewport({ ratio: 1 });
    await game.play();
    await expect(game.text("You lost the race")).toBeVisible();
    await game.rest();
    await game.button("Try again").tap();
    expect(await game.state()).toMatchObject({ moves: 0, rival: { moves: 0 } });
    await game.button("Go back").tap();
    expect(await game.state()).toEqual(own);
  });
});
