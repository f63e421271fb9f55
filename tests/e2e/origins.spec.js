// Which game is on the screen, and what it counts toward, where that needs a browser. The app's native tests have the rest.
import { data, expect, Game, test, upToDate } from "./support/fixtures.js";
import { tour } from "./support/snake.js";
import { delayDatabase } from "./support/storage.js";

/** Holds back the files that match, and returns a function that lets them go. */
function holdBack(site, pattern) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.rewrite = (path) => pattern.test(path) && held;
  return release;
}

test("all that release 842bb81 stored opens whole, and so does its backup", async ({ game, context, site }) => {
  const states = JSON.parse(data("v1/842bb81/states.json"));
  await context.clock.setFixedTime("2026-12-25T15:00:00");
  await game.open();
  const ways = [
    (tab) => tab.restart(JSON.parse(data("v1/842bb81/storage.json"))),
    (tab) => tab.restart({}).then(() => tab.call("importGame", String(data("v1/842bb81/backup.json")))),
  ];
  for (const bringIn of ways) {
    await bringIn(game);
    const tab = new Game(await context.newPage(), site);
    await tab.open();
    expect(await tab.state()).toEqual(upToDate(states["2048"]));
    await tab.call("openLink", "#000070000");
    await tab.button("Continue").click();
    expect(await tab.state()).toEqual(upToDate(states.link));
    await tab.panel("My games");
    await tab.dialog.getByRole("combobox").selectOption("4x4-50");
    await tab.dialog.locator(".games li", { hasText: "Daily" }).getByRole("button", { name: "Continue" }).click();
    expect(await tab.state()).toMatchObject({ ...states.daily, best: 2400, daily: { date: "2026-12-25" } });
    await tab.open("snake.html");
    expect(await tab.state()).toEqual(upToDate(states.snake));
    await tab.page.close();
  }
});

test("all that release b944d36 stored opens whole, and so does its backup", async ({ game }) => {
  const states = JSON.parse(data("v2/b944d36/states.json"));
  const ways = [
    () => game.restart(JSON.parse(data("v2/b944d36/storage.json"))),
    () => game.restart({}).then(() => game.call("importGame", String(data("v2/b944d36/backup.json")))),
  ];
  for (const bringIn of ways) {
    await game.open();
    await bringIn();
    expect(await game.state()).toEqual(upToDate(states["2048"]));
    await game.open("snake.html");
    expect(await game.state()).toEqual(upToDate(states.snake));
  }
});

test("panels show this tab's game, and Share in a replay gives the move on show", async ({ game, context, site }) => {
  await game.open("#000070000");
  const tenth = await game.play(10).then(() => game.call("exportGame"));
  await game.play(3);
  await new Game(await context.newPage(), site).open("#000080000");
  await game.panel("Share");
  expect(await game.sharedLink()).toContain(await game.call("exportGame"));
  await game.button("Close").click();
  await game.panel("Review");
  // The coach's remarks move the buttons as they come.
  await expect(game.element.locator(".working")).toBeHidden();
  await game.dialog.getByRole("slider").fill("11");
  await game.button("One move back").click();
  await game.button("Share").click();
  expect(await game.sharedLink()).toBe(`${site.url}#${tenth}`);
});

test("a reloaded tab stays on its game when another has chosen the daily", async ({ game, context, site }) => {
  await game.open();
  const own = await game.play(3);
  const other = new Game(await context.newPage(), site);
  await other.open();
  await other.part("daily").click();
  await game.reload();
  expect(await game.state()).toEqual(own);
});

test("keys that are pressed while a link loads do not reach the player's own game", async ({ game, page, site }) => {
  await game.open();
  const own = await game.state();
  await game.amend({ "setting:lang": "zh-Hans" });
  const release = holdBack(site, /zh-Hans/);
  await page.goto(`${site.url}?again#000070000`);
  await expect(game.part("tile")).toHaveCount(2);
  for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  release();
  await expect(game.part("tile")).toHaveText(["128"]);
  await game.call("openLink", "");
  expect(await game.state()).toEqual(own);
});

/** Runs before a page. `window.scoresSeen` gets the score of every frame in which one shows clearly. */
function noteScores() {
  window.scoresSeen = new Set();
  const look = () => {
    const frame = document.querySelector("[fullpage]")?.shadowRoot?.querySelector(".frame");
    const isClear = frame && getComputedStyle(frame).opacity > 0.1;
    if (isClear) window.scoresSeen.add(frame.querySelector("[part=score]").textContent);
    requestAnimationFrame(look);
  };
  look();
}

test.describe("on a slow disk", () => {
  test.beforeEach(({ context }) => context.addInitScript(delayDatabase, 300));

  for (const [link, seen] of [
    ["000070000", () => "0"],
    ["g2.damaged", (own) => String(own.score)],
  ]) {
    test(`the first game that is seen at #${link} is the one that stays`, async ({ game, page }) => {
      await game.open();
      const own = await game.play(20);
      await game.saved();
      await page.addInitScript(noteScores);
      await game.open(`?again#${link}`);
      await game.saved();
      await expect.poll(() => page.evaluate(() => [...window.scoresSeen])).toEqual([seen(own)]);
    });
  }

  test("a link's game can be played as soon as it shows", async ({ game, page }) => {
    await game.open("#000070000");
    await page.keyboard.press("ArrowUp");
    expect(await game.state()).toMatchObject({ rows: 3, moves: 1 });
  });
});

test("the history keeps assisted games apart, and a deletion can be undone", async ({ game }) => {
  await game.open();
  await game.play(3);
  await game.call("undo");
  await game.play();
  await game.call("newGame");
  await game.panel("My games");
  await expect(game.dialog.getByRole("heading", { name: "Assisted games" })).toBeVisible();
  await expect(game.dialog.locator(".figures")).toHaveCount(1);
  await game.button("Delete").click();
  await expect(game.text(/No games yet/)).toBeVisible();
  await game.dialog.getByRole("button", { name: "Undo" }).click();
  await expect(game.element.locator(".games li")).toContainText("Assisted: Undo");
});

test("Snake's replay pauses and goes on, and its games are in a history", async ({ game, page }) => {
  await game.embed("seed=e2e rows=4 cols=4 speed=2 storage-key=k", "game-snake");
  const won = await game.element.evaluate(tour, {});
  await game.button("Replay").click();
  for (const name of ["Pause", "Play"]) {
    await game.button(name).click();
    await expect(game.element.locator(".field .badge:visible")).toHaveText("Replay");
    expect(await game.state()).toEqual(won);
  }
  await page.keyboard.press("Escape");
  await game.button("Try again").click();
  await game.panel("My games");
  await expect(game.dialog.locator(".figures dd")).toHaveText(["1", "1", String(won.score)]);
  await expect(game.element.locator(".games li")).toContainText("Length 16");
  await game.dialog.getByRole("button", { name: "Replay" }).click();
  await expect(game.element.locator(".field .badge:visible")).toHaveText("Replay");
  expect((await game.state()).status).toBe("ready");
});
