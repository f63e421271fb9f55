// An action acts on the game that is on the screen. tests/session/sharing.rs has the rules.
import { expect, PHONE, test } from "./support/fixtures.js";
import { embed, tour } from "./support/snake.js";

test("Share in a replay of Snake gives that game, under its own best, and so does its row", async ({ game }) => {
  await embed(game, "rows=4 cols=4 speed=100 storage-key=k");
  const { score } = await game.element.evaluate(tour, { length: 3 });
  const old = await game.call("exportGame");
  await game.element.evaluate((game) => game.setAttribute("rows", "6"));
  await game.panel("My games");
  await game.button("Replay").click();
  await expect(game.part("score"), "it stays at its end").toHaveText(String(score));
  await expect(game.button("Play")).toBeVisible();
  await expect(game.element.locator(".best")).toHaveText(String(score));
  await game.panel("Share");
  expect(await game.sharedLink()).toBe(old);

  await game.call("closePanel");
  await game.button("Close").click();
  await expect(game.element.locator(".best")).toHaveText("0");
  await game.panel("My games");
  await game.button("Share").click();
  expect(await game.sharedLink()).toBe(old);
});

test("a link shows what was sent, with Replay, and offers the game that was played on from it", async ({
  game,
  page,
}) => {
  await game.open();
  const sent = await game.play(20);
  const link = `${game.site.url}#${await game.call("exportGame")}`;
  await game.restart({});
  await page.goto(link);
  await expect(game.text("Shared game")).toBeVisible();
  await game.panel("Share");
  await expect(game.dialog.locator(".boast"), "it claims no one's score").toHaveText(
    `A score of ${sent.score} in 2048.`,
  );
  await game.call("closePanel");
  const playedOn = await game.play(6);
  await game.reload();
  expect(await game.state()).toEqual(playedOn);

  await page.goto(link);
  await expect.poll(() => game.state()).toMatchObject({ cells: sent.cells, moves: 20 });
  await game.button("Replay").click();
  await expect(game.dialog.getByText("Move 0 of 20")).toBeVisible();
  await game.call("closePanel");
  await game.button("Continue").click();
  expect(await game.state()).toEqual(playedOn);
});

test("free moves in an unfinished game mark it assisted, once the player agrees", async ({ game }) => {
  await game.embed();
  await game.play(12);
  await game.panel("Review");
  await game.button("Free moves").click();
  await expect(game.text("Free moves marks the game assisted")).toBeVisible();
  expect(await game.state()).toMatchObject({ assisted: false });
  await game.button("Go ahead").click();
  await expect(game.text("play any way you like")).toBeVisible();
  expect(await game.state()).toMatchObject({ assisted: true, moves: 12 });
  await game.button("Play on from here").click();
  await expect(game.button("New Game"), "it is still the player's own game").toBeVisible();
});

test("the editor does not analyse the player's own board unmarked", async ({ game }) => {
  await game.embed();
  await game.play(3);
  await game.panel("Set up a position");
  await game.button("Analyse").click();
  await expect(game.text("play any way you like")).toBeHidden();
  await game.button("Go ahead").click();
  expect(await game.state()).toMatchObject({ assisted: true });
});

test("equalling the best is no new best", async ({ game }) => {
  await game.embed("rows=3 cols=3 seed=same");
  await game.play();
  await expect(game.text("New best!")).toBeVisible();
  await game.call("newGame");
  await game.play();
  await expect(game.text("Game over")).toBeVisible();
  await expect(game.text("New best!")).toBeHidden();
});

test("a seeded puzzle's snippet has its seed", async ({ game }) => {
  await game.embed("board=5440000000000000 goal=64 seed=lesson");
  await game.panel("Share");
  await expect(game.dialog.getByLabel("Paste this")).toHaveValue(/ seed="lesson"/);
});

test.describe("on an upright phone", () => {
  test.use(PHONE);

  test("Play leads from Snake's daily game back to the player's own, and both are in one list", async ({ game }) => {
    await game.open("snake.html");
    const own = await game.element.evaluate(tour, { ticks: 2 });
    await game.choose("Daily game");
    while (await game.call("step"));
    await game.panel("Play");
    await game.button("Play").click();
    expect(await game.state()).toMatchObject({ rows: own.rows, body: own.body });
    await game.panel("My games");
    await expect(game.dialog.locator(".games > li")).toHaveCount(2);
    await expect(game.dialog.getByRole("combobox")).toBeHidden();
  });
});
