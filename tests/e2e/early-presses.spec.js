// Buttons and keys that are pressed on the first board, before the app has come.
import { holdApp, openFirstBoard, press } from "./support/first-board.js";
import { expect, test } from "./support/fixtures.js";

test("buttons that are pressed early show that they wait, and act once when the app comes", async ({
  game,
  page,
  site,
}) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 4);
  const before = await first.drawn();
  for (const name of ["Undo", "Sound", "Menu", "Menu"]) await first.button(name).click();
  await expect(first.element.locator("button[aria-busy=true]")).toHaveCount(3);

  release();
  await game.ready();
  await expect(game.dialog.getByRole("heading", { name: "Menu" })).toBeVisible();
  await expect(game.part("sound")).toHaveAttribute("aria-pressed", "true");
  expect(await game.call("redo")).toBe(true);
  expect(await game.call("redo")).toBe(false);
  expect((await game.state()).cells).toEqual(before);
});

test("a later move or Esc withdraws what waits, but for Sound, which a second press undoes", async ({
  game,
  page,
  site,
}) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  const waiting = first.element.locator("[aria-busy=true]");
  await press(page, 4);
  for (const name of ["Undo", "Sound", "Menu"]) await first.button(name).click();
  for (const key of ["c", "?"]) await page.keyboard.press(key);
  await expect(waiting).toHaveCount(4);
  await press(page, 4);
  await expect(waiting).toHaveAccessibleName("Sound");
  for (const name of ["Sound", "Menu"]) await first.button(name).click();
  await page.keyboard.press("Escape");
  await expect(waiting).toHaveCount(0);
  const cells = await first.drawn();

  release();
  await game.ready();
  expect(await game.state()).toMatchObject({ cells, assisted: false });
  await expect(game.dialog).toBeHidden();
  await expect(game.part("sound")).toHaveAttribute("aria-pressed", "false");
});

test("an early key acts once, however long it is held, so it answers no question unseen", async ({
  game,
  page,
  site,
}) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 30);
  const cells = await first.drawn();
  await page.keyboard.down("Control");
  await game.hold("z", 15);
  await page.keyboard.up("Control");
  await expect(first.button("Undo")).toHaveAttribute("aria-busy", "true");

  release();
  await game.ready();
  await expect(game.text("Undo marks this game as assisted")).toBeVisible();
  expect(await game.state()).toMatchObject({ cells, assisted: false });
});

test("an early key that has no button acts too", async ({ game, page, site }) => {
  const release = holdApp(site);
  await openFirstBoard(game);
  await page.keyboard.press("?");
  release();
  await expect(game.dialog.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("an early New game acts at once, and the game before it is kept with its best", async ({ game, page, site }) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 30);
  const best = await first.part("score").textContent();
  await first.button("New game").click();
  await expect(first.part("tile")).toHaveCount(2);
  await press(page, 3);
  await expect(first.element.locator(".best")).toHaveText(best);
  const cells = await first.drawn();
  await page.reload({ waitUntil: "commit" });
  await expect(first.element.locator(".best")).toHaveText(best);

  release();
  await game.ready();
  expect(await game.state()).toMatchObject({ cells, best: Number(best) });
  await game.panel("My games");
  await expect(game.dialog.getByText(/\d+ moves/)).toHaveCount(2);
});
