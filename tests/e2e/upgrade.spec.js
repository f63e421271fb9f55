// What each format version stored, as a returning player meets it.
import { data, expect, Game, test, upToDate } from "./support/fixtures.js";
import { replaceStorage } from "./support/storage.js";

const RELEASED = JSON.parse(data("v2/b944d36/storage.json"));
const countGames = async (game, storageKey) =>
  Object.keys(await game.storage(storageKey)).filter((key) => key.startsWith("header:")).length;

test("what version 1 stored opens whole", async ({ game }) => {
  const { storage, state } = JSON.parse(data("v1/storage-2048.json"));
  await game.open();
  await game.restart(storage);
  expect(await game.state()).toEqual(upToDate(state));
  expect(await game.call("redo")).toBe(true);
  await expect(game.element.locator(".frame")).toHaveAttribute("data-theme", "dark");
  await game.panel("My games");
  await expect(game.element.locator(".games li")).toHaveCount(3);
  expect(await game.localStorage()).toEqual({ "tilecade:first-paint": "dark," });
});

test("the database of version 3 opens whole", async ({ game }) => {
  await game.open();
  await game.amend(JSON.parse(data("v3/database.json")));
  expect(await game.state()).toMatchObject({ moves: 39, score: 364, assisted: true });
  await game.panel("Import and backup");
  expect(JSON.parse(await game.download("Download a backup"))).toEqual(JSON.parse(data("v3/backup.json")));
});

test("it moves under any storage-key, and leaves the keys of others", async ({ game }) => {
  const under = (name) => Object.entries(RELEASED).map(([key, text]) => [key.replace("tilecade", name), text]);
  const others = Object.fromEntries([...under("my site:two"), ["my site:theirs", "1"]]);
  await game.embed(`storage-key="my site"`);
  await game.restart({ ...Object.fromEntries(under("my site")), ...others });
  expect([(await game.state()).moves, await countGames(game, "my site")]).toEqual([25, 12]);
  const left = await game.localStorage();
  delete left["my site:first-paint"];
  expect(left).toEqual(others);
});

test("two tabs may start it at once", async ({ game, page, context, site }) => {
  await page.goto(`${site.url}lang/en.txt`);
  await page.evaluate(replaceStorage, RELEASED);
  const snake = new Game(await context.newPage(), site);
  await Promise.all([game.open(), snake.open("snake.html")]);
  expect([(await game.state()).moves, (await snake.state()).score]).toEqual([25, 3]);
  expect(await countGames(game)).toBe(12);
  await expect.poll(async () => Object.keys(await game.localStorage()).join()).not.toContain(":past:");
});

test("what a tab of the old release goes on storing is followed", async ({ game, context, site }) => {
  await game.open();
  const old = await context.newPage();
  await old.goto(`${site.url}lang/en.txt`);
  await old.evaluate((entries) => Object.assign(localStorage, entries), RELEASED);
  await expect.poll(async () => (await game.state()).moves).toBe(25);
  expect(await countGames(game)).toBe(12);
});
