// What each button means is tested natively, in crates/app/tests/app/gamepad.rs.
import { expect, test } from "./support/fixtures.js";

const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    navigator.getGamepads = () => [null, window.pad ?? null];
  }),
);

const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Holds those buttons, and the stick there, until the game has read them. */
async function hold(page, buttons, axes = [0, 0]) {
  const pad = { axes, buttons: Array.from({ length: 17 }, (_, number) => ({ pressed: buttons.includes(number) })) };
  await page.evaluate((pad) => {
    const isNew = !window.pad;
    window.pad = pad;
    if (isNew) dispatchEvent(new Event("gamepadconnected"));
  }, pad);
  await twoFrames(page);
}

async function press(page, ...names) {
  for (const name of names) {
    await hold(page, [BUTTONS[name]]);
    await hold(page, []);
  }
}

test("the buttons, the stick and the number pad each make one move", async ({ game, page }) => {
  await game.open();
  await game.call("importGame", "0000010000000000");
  await press(page, "left");
  expect((await game.state()).moves).toBe(1);
  await hold(page, [], [0.9, 0.2]);
  await hold(page, [], [1, 0]);
  expect((await game.state()).moves).toBe(2);
  await page.keyboard.press("Numpad4");
  expect((await game.state()).moves).toBe(3);
  await game.expectDrawn();
});

test("it works the result card", async ({ game, page }) => {
  await game.open();
  await game.play();
  await expect(game.part("result")).toBeVisible();
  // For a moment, the card ignores presses that were meant for the game.
  await page.waitForTimeout(1000);
  await press(page, "right");
  await expect(game.part("result").locator("button:focus")).not.toHaveClass(/main/);
  await press(page, "left", "a");
  expect(await game.state()).toMatchObject({ moves: 0, over: false });
});

test("it works the menu, and makes no move behind it", async ({ game, page }) => {
  await game.open();
  await press(page, "start");
  const settings = game.dialog.locator("[data-action=settings]:focus");
  for (let step = 0; step < 8 && !(await settings.count()); step++) await press(page, "down");
  await press(page, "a");
  await expect(game.dialog.getByRole("heading", { name: "Settings" })).toBeVisible();
  await press(page, "b", "b");
  await expect(game.dialog).toBeHidden();
  expect((await game.state()).moves).toBe(0);
});

test("it steers and pauses Snake", async ({ game, page }) => {
  await game.open("snake.html");
  await press(page, "down");
  await expect.poll(async () => (await game.state()).heading).toBe("down");
  await press(page, "a");
  expect((await game.state()).status).toBe("paused");
});

test("in someone's page, it leaves a game alone until that has the focus", async ({ game, page }) => {
  await game.host("<game-2048 board=0000010000000000></game-2048>");
  await game.ready();
  await press(page, "left");
  expect((await game.state()).moves).toBe(0);
  await game.part("board").click();
  await press(page, "left");
  expect((await game.state()).moves).toBe(1);
});
