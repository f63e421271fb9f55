// Tabs that share what is stored.
import { expect, Game, test } from "./support/fixtures.js";

async function anotherTab({ context, site }, path) {
  const tab = new Game(await context.newPage(), site);
  await tab.open(path);
  return tab;
}

test("a second tab follows the first, in My games too", async ({ game, context, site }) => {
  await game.open();
  const other = await anotherTab({ context, site });
  const played = await game.play(10);
  await expect.poll(() => other.state()).toEqual(played);
  const further = await other.play(1);
  await expect.poll(() => game.state()).toEqual(further);
  await game.expectDrawn();

  await other.panel("My games");
  const rows = other.element.locator(".games li");
  await expect(rows).toHaveText([/11 moves/]);
  const replay = rows.filter({ hasText: "11 moves" }).getByRole("button", { name: "Replay" });
  await replay.focus();
  await game.call("newGame");
  await game.play(3);
  await expect(rows).toHaveText([/3 moves/, /11 moves/]);
  await expect(replay).toBeFocused();
});

test("moves that are made in two tabs at the same instant leave both games", async ({ game, page }) => {
  // Two elements share their saves as two tabs do, and can be made to move in one task.
  await game.host(`<game-2048 storage-key=k rows=8 cols=8></game-2048>`.repeat(2));
  const tabs = [0, 1].map((index) => new Game(page, game.site, page.locator("game-2048").nth(index)));
  for (const tab of tabs) await tab.ready();
  const start = await tabs[0].play(4);
  await expect.poll(() => tabs[1].state()).toEqual(start);
  for (let round = 0; round < 20; round++) {
    await page.evaluate((round) => {
      const ways = ["left", "down", "right", "up"];
      document.querySelectorAll("game-2048").forEach((game, index) => game.move(ways[(round + index) % 4]));
    }, round);
    await game.saved();
    if (round === 0) await expect(page.locator(".notice").getByText(/Both games are in My games/)).toHaveCount(1);
  }
  const states = await Promise.all(tabs.map((tab) => tab.state()));
  expect(states.map(({ moves }) => moves)).toEqual([24, 24]);
  expect(states[0].cells).not.toEqual(states[1].cells);
  await game.embed("storage-key=k rows=8 cols=8");
  await game.panel("My games");
  await expect(game.element.locator(".games li")).toHaveText([/24 moves/, /24 moves/]);
});

test("a sprint's time is the time that passed, whichever tab played", async ({ game, context, site }) => {
  await context.clock.install();
  const path = "frame.html?mode=sprint";
  await game.open(path);
  const tabs = [game, await anotherTab({ context, site }, path)];
  await context.clock.pauseAt(Date.now() + 60_000);
  for (let turn = 0; turn < 20; turn++) {
    await context.clock.runFor(500);
    const { moves } = await tabs[turn % 2].play(1);
    await expect.poll(async () => (await tabs[1 - (turn % 2)].state()).moves).toBe(moves);
  }
  for (const tab of tabs) expect(await tab.state()).toMatchObject({ moves: 20, time: 9_500 });
});

test("two links in two tabs stay two games", async ({ game, context, site }) => {
  await game.open("#000070000");
  const other = await anotherTab({ context, site }, "#000080000");
  for (const tab of [game, other]) await expect(tab.text("Shared game")).toBeVisible();
  for (const [tab, tile] of [
    [game, 128],
    [other, 256],
    [game, 128],
  ])
    expect((await tab.play(1)).cells).toContain(tile);
});
