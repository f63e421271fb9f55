// One touch or key does one thing.
import { expect, noteAnswers, PHONE, test } from "./support/fixtures.js";

const sized = (width, height) => test.use({ ...PHONE, viewport: { width, height } });

/** Opens the board on the site, with warnings on and the coach's answer ready. */
async function withWarnings(game, board, settings = {}) {
  await game.open();
  await game.call("importGame", board);
  await game.page.addInitScript(noteAnswers);
  await game.amend({ "setting:warn": "on", ...settings });
  await game.page.waitForFunction(() => window.answered);
}

for (const [width, height] of [
  [844, 390],
  [750, 340],
  [390, 664],
]) {
  test.describe(`at ${width}×${height}`, () => {
    sized(width, height);
    test("a double tap opens a panel, and presses nothing in it", async ({ game, page }) => {
      await game.open();
      const played = await game.play(5);
      await game.taps(game.button("Menu"), 2, 200);
      await expect(game.dialog.getByRole("heading", { level: 2 })).toHaveText("Menu");
      await page.keyboard.press("Escape");
      for (const path of [["choices"], ["learn"], ["history"], ["share"], ["settings"], ["learn", "review"]]) {
        await game.button("Menu").click();
        for (const name of path) {
          const entry = game.element.locator(`.body [data-action=${name}]`);
          await page.waitForTimeout(400);
          await entry.scrollIntoViewIfNeeded();
          await game.taps(entry, 2);
          await expect(game.dialog).toHaveAttribute("data-panel", name);
        }
        await page.keyboard.press("Escape");
      }
      expect(await game.state()).toEqual(played);
    });
  });
}

test.describe("on a phone", () => {
  sized(390, 664);

  test("a warning moves no direction button, and starts nothing", async ({ game }) => {
    await withWarnings(game, "a986342402111320", { "setting:pad": "on" });
    const before = await game.button("Down").boundingBox();
    await game.taps(game.button("Down"), 1);
    await expect(game.text(/^Down .* Go that way again/)).toBeVisible();
    expect([await game.button("Down").boundingBox(), (await game.state()).moves]).toEqual([before, 0]);
    await game.taps(game.button("Down"), 1);
    await expect(game.text(/^Down .* Go that way again/)).toBeHidden();
    expect((await game.state()).moves).toBe(1);
  });

  test("a late steering tap does not press the result, nor a double tap answer a question", async ({ game, page }) => {
    await game.open("snake.html");
    const { x, y } = await game.button("Left").boundingBox();
    // The clock is put forward, so that the tap is just after the crash on any machine.
    await game.element.evaluate((game) => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 60_000;
      while (game.step());
    });
    await page.touchscreen.tap(x + 20, y + 20);
    expect((await game.state()).status).toBe("over");

    await game.open();
    await game.play(12);
    await game.taps(game.button("Undo"), 2, 130);
    await expect(game.text(/^Undo marks this game as assisted/)).toBeVisible();
    expect(await game.state()).toMatchObject({ moves: 12, assisted: false });
    await page.waitForTimeout(500);
    await game.taps(game.button("Undo"), 1);
    expect((await game.state()).moves).toBe(11);
  });

  test("a double tap spends one undo, and Play tapped twice presses nothing under it", async ({ game }) => {
    await game.open();
    await game.panel("Play");
    await game.dialog.getByRole("radio", { name: "Power-ups" }).check();
    await game.button("Play").click();
    await game.play(5);
    await game.taps(game.element.locator(".tray").getByRole("button", { name: "Undo" }), 2);
    const played = await game.state();
    expect(played).toMatchObject({ moves: 4, powerUps: { undo: 1 } });
    await game.panel("Play");
    await game.element.evaluate((game) => {
      window.clicks = 0;
      game.shadowRoot.querySelector(".frame").addEventListener("click", () => window.clicks++);
    });
    await game.taps(game.button("Play"), 2, 600);
    await game.page.keyboard.press("Space");
    expect([await game.state(), await game.page.evaluate(() => window.clicks)]).toEqual([played, 1]);
  });

  test("a tap straight after a flick presses its button, on the site and in a page", async ({ game }) => {
    for (const open of [() => game.open(), () => game.open("snake.html"), () => game.embed()]) {
      await open();
      await game.part("board").focus();
      await game.flick(0, 150);
      await game.taps(game.button("Menu"), 1);
      await expect(game.dialog).toBeVisible();
    }
  });

  test("a swipe may begin on Keep going, and a tap stops autoplay", async ({ game }) => {
    await game.open();
    await game.call("importGame", "aa00000000000000");
    await game.call("move", "left");
    await game.settle();
    const { x, y } = await game.button("Keep going").boundingBox();
    await game.swipe([[100, 0]], [x + 20, y + 20]);
    expect((await game.state()).moves).toBe(2);

    await game.choose("Autoplay");
    await expect(game.text("A tap stops it.")).toBeVisible();
    await game.part("board").tap();
    await expect(game.button("Autoplay")).toBeVisible();
    await expect(game.text(/key/)).toHaveCount(0);
  });
});

test.describe("on a small phone, on its side", () => {
  sized(568, 320);
  test("three taps on Undo are three undos", async ({ game }) => {
    await game.open();
    await game.play(6);
    await game.taps(game.button("Undo"), 3);
    expect((await game.state()).moves).toBe(3);
  });
});

test("a double click on Menu leaves it open", async ({ game }) => {
  await game.open();
  await game.button("Menu").dblclick({ delay: 50 });
  await expect(game.dialog).toHaveAttribute("data-panel", "menu");
});

test("a held key does not flip Snake's pause, and Right starts it to the right", async ({ game, page }) => {
  await game.embed("speed=1", "game-snake");
  const [[row, col]] = (await game.state()).body;
  await page.keyboard.press("ArrowRight");
  for (const [key, status] of [
    ["Space", "paused"],
    ["p", "running"],
    ["Space", "paused"],
  ]) {
    await game.hold(key, 3);
    expect((await game.state()).status).toBe(status);
  }
  await game.call("step");
  const [head] = (await game.state()).body;
  expect([head[0], head[1] > col]).toEqual([row, true]);
});

test("a held Enter presses once, and Space does not press a button that play has left", async ({ game, page }) => {
  await game.open();
  await game.play(3);
  await game.button("Undo").focus();
  await game.hold("Enter", 3);
  expect((await game.state()).moves).toBe(2);
  for (const name of ["Undo", "Menu"]) {
    await game.button(name).click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    const before = await game.state();
    await page.keyboard.press("Space");
    expect([await game.state(), await game.dialog.count()]).toEqual([before, 0]);
  }
});

test("Enter presses the main button, and Esc closes the coach", async ({ game, page }) => {
  await game.open();
  await game.play();
  await page.keyboard.press("Enter");
  expect(await game.state()).toMatchObject({ moves: 0, over: false });
  await game.panel("Play");
  await game.dialog.getByRole("radio", { name: "5×5" }).check();
  await page.keyboard.press("Enter");
  expect([(await game.state()).rows, await game.dialog.count()]).toEqual([5, 0]);
  await game.call("hint");
  await page.keyboard.press("Escape");
  await expect(game.element.locator(".coach:visible, .marks:visible")).toHaveCount(0);
});
