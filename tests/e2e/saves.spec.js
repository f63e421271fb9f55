import { expect, Game, test } from "./support/fixtures.js";
import { movesLostToKill } from "./support/kill.js";
import { delayDatabase } from "./support/storage.js";

const keysWith = async (game, part) => Object.keys(await game.storage()).filter((key) => key.includes(part));

test("without a storage-key nothing is stored", async ({ game, page }) => {
  await game.embed();
  await game.play(20);
  await game.call("newGame");
  await game.reload();
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  expect(await game.localStorage()).toEqual({});
});

test("a reload keeps the game, its redo and its message", async ({ game }) => {
  await game.embed(`storage-key=k board=aa00000000000000`);
  const expectSame = async (message) => {
    const before = await game.state();
    await game.reload();
    expect(await game.state()).toEqual(before);
    await game.expectDrawn();
    await expect(game.element.locator(".headline:visible")).toHaveText(message);
  };
  await game.call("move", "left");
  await expectSame(["You made 2048!"]);
  await game.button("Keep going").click();
  await expectSame([]);
  const end = await game.play();
  await expectSame(["Game over"]);
  await game.page.keyboard.press("Escape");
  await expectSame([]);
  await game.button("Undo").click();
  await game.button("Go ahead").click();
  await expectSame([]);
  await game.button("Redo").click();
  expect(await game.state()).toMatchObject({ cells: end.cells, over: true, assisted: true });
});

test("a long game survives a reload whole", async ({ game }) => {
  await game.embed(`storage-key=k rows=8 cols=8`);
  const played = await game.play(1500);
  await game.reload();
  expect(await game.state()).toEqual(played);
  expect(await game.element.evaluate((game) => Array.from({ length: 1501 }, () => game.undo()).lastIndexOf(true))).toBe(
    1499,
  );
});

test("a stray Space, R or New game loses nothing", async ({ game, page }) => {
  await game.open();
  const played = await game.play(40);
  for (const key of ["Space", "r", "Enter"]) await page.keyboard.press(key);
  expect(await game.state()).toEqual(played);
  await game.button("New game").click();
  const fresh = await game.state();
  await page.keyboard.press("Space");
  expect(await game.state()).toEqual(fresh);
  await game.button("New game").click();
  await game.button("Bring it back").click();
  expect(await game.state()).toEqual(played);
  expect(await keysWith(game, "header:")).toHaveLength(1);
});

test("each size and spawn rule keeps its own game and best", async ({ game, page }) => {
  await game.open();
  const choose = async (size, fours) => {
    await game.panel("Play");
    await game.more();
    for (const name of [size, fours]) await game.dialog.getByRole("radio", { name }).check();
    await game.button("Play").click();
    return game.state();
  };
  const classic = await game.play(30);
  expect(await choose("4×4", "10%")).toMatchObject({ moves: 0, best: 0 });
  expect(await choose("3×4", "10%")).toMatchObject({ rows: 3, cols: 4, moves: 0, best: 0 });
  const small = await game.play(10);
  await page.setViewportSize({ width: 400, height: 700 });
  await game.reload();
  expect(await game.state()).toEqual(small);
  expect(await choose("4×4", "50%")).toEqual(classic);
});

for (const [name, part, damage, cause, moves] of [
  ["truncated", "record:", (text) => text.slice(0, -5), "cut short or damaged", 0],
  ["of the wrong shape", "record:", () => `{"cells":[3]}`, "cut short or damaged", 0],
  ["with a tile of 3", "record:", (text) => text.replace(/\|\d+\|g1/, "|3|g1"), "cut short or damaged", 0],
  ["from a newer version", "record:", (text) => text.replace("1|", "3|"), "version 3", 0],
  ["with a bad step in its header", "header:", (text) => text.replace(/(;.{3})./, "$1?"), "cut short or damaged", 4],
]) {
  test(`a save ${name} is kept aside, with a message`, async ({ game }) => {
    await game.open();
    // Passing the best would write the game whole, and leave fewer steps in the header.
    await game.amend({ "2048:best:4x4-50": "99999" });
    const { best } = await game.play(20);
    const [key] = await keysWith(game, part);
    const damaged = damage((await game.storage())[key]);
    await game.amend({ [key]: damaged });
    await expect(game.text(/kept aside/)).toContainText(cause);
    expect(await game.state()).toMatchObject({ best, moves });
    const [aside] = await keysWith(game, ":unreadable:");
    expect((await game.storage())[aside]).toContain(damaged);
    const played = await game.play(3);
    await game.reload();
    expect(await game.state()).toEqual(played);
    await expect(game.text(/kept aside/)).toBeHidden();
  });
}

test("a tab that is closed or reloaded in the task of a move loses nothing", async ({ game, context, site }) => {
  const moveAndLeave = (game) => {
    for (const way of ["left", "down", "right", "up"]) game.move(way);
    location.href = "lang/en.txt";
    return game.state;
  };
  for (let round = 0; round < 3; round++) {
    await game.open();
    const played = await game.element.evaluate(moveAndLeave);
    await game.page.waitForURL(/en\.txt/);
    await game.open();
    expect(await game.state()).toEqual(played);
  }
  const closing = new Game(await context.newPage(), site);
  await closing.open();
  const played = await closing.play(5);
  await closing.page.close({ runBeforeUnload: true });
  await expect.poll(() => game.state()).toEqual(played);
});

test("a closing tab loses nothing even if the database never took its last moves", async ({ game, page }) => {
  await game.open();
  await game.play(5);
  await game.saved();
  // A transaction that never ends holds up all that come after it.
  await page.evaluate(async () => {
    const database = await new Promise((resolve) => {
      indexedDB.open("tilecade:tilecade").onsuccess = ({ target }) => resolve(target.result);
    });
    const store = database.transaction("folders", "readwrite").objectStore("folders");
    const spin = () => (store.count().onsuccess = spin);
    spin();
  });
  const played = await game.play(5);
  await game.reload();
  expect([await game.state(), await game.localStorage()]).toEqual([played, {}]);
});

test("a browser that is killed keeps every move but the last", async ({ site }, { outputDir }) => {
  const lost = await movesLostToKill(site.url, `${outputDir}/profile`, 12);
  expect(lost).toBeLessThanOrEqual(1);
});

test("a connection that the browser has closed is opened again", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      window.connection = this;
      return transaction.apply(this, values);
    };
  });
  await game.open();
  await game.saved();
  await page.evaluate(() => window.connection.close());
  const { moves, score } = await game.play(5);
  expect(Object.values(await game.storage()).join()).toContain(`|${moves}|${score}|`);
  await expect(game.text(/cannot save/)).toBeHidden();
});

test("an open tab does not block a later release's upgrade, and says that it can no longer save", async ({
  game,
  page,
}) => {
  await game.open();
  await game.saved();
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open("tilecade:tilecade", 2).onsuccess = resolve)));
  await game.play(1);
  await expect(game.text(/cannot save/)).toBeVisible();
});

test.describe("undo", () => {
  test("by keys; never re-rolls; skips blocked moves; keeps a separate best", async ({ game, page }) => {
    await game.embed(`storage-key=k board=0011000000002200`);
    const start = await game.state();
    await page.keyboard.press("ArrowLeft");
    const moved = await game.state();
    await page.keyboard.press("Control+z");
    expect(await game.state()).toEqual({ ...start, assisted: true });
    await page.keyboard.press("Meta+Shift+z");
    expect((await game.state()).cells).toEqual(moved.cells);
    await page.keyboard.press("Meta+z");
    await page.keyboard.press("ArrowLeft");
    expect((await game.state()).cells).toEqual(moved.cells);
    await game.play(30);
    await expect(game.text("Best, assisted")).toBeVisible();
    await game.call("newGame");
    expect(await game.state()).toMatchObject({ best: moved.score, assisted: false });

    await game.embed(`board=7734`);
    await game.call("move", "left");
    const blocked = await game.element.evaluate((game) => game.move("left"));
    expect([blocked, await game.call("undo"), await game.call("undo")]).toEqual([false, true, false]);
  });

  test("win, undo, win counts one win", async ({ game }) => {
    await game.embed(`board=aa34567812345678`);
    await game.element.evaluate((game) => [game.move("left"), game.undo()]);
    expect(await game.state()).toMatchObject({ over: false, won: false });
    await game.call("move", "left");
    expect(await game.events("game-win")).toHaveLength(1);
  });

  test("is animated, and leaves no ghosts when mixed with quick moves", async ({ game }) => {
    await game.embed(`board=1111222233334444`);
    await game.call("move", "left");
    await game.settle();
    const animations = await game.element.evaluate((game) => game.undo() && game.shadowRoot.getAnimations().length);
    expect(animations).toBeGreaterThan(8);
    await game.expectDrawn();
    await game.element.evaluate(async (game) => {
      for (const method of ["move", "undo", "redo", "undo", "redo"]) {
        game[method]("right");
        await new Promise((resume) => setTimeout(resume, 10));
      }
    });
    await game.expectDrawn();
  });

  test("can be turned off", async ({ game, page }) => {
    await game.open();
    await game.play(3);
    await game.panel("Settings");
    await game.dialog.getByRole("switch", { name: "Undo" }).uncheck();
    await game.reload();
    await page.keyboard.press("Control+z");
    expect([await game.call("undo"), (await game.state()).moves]).toEqual([false, 3]);
    await expect(game.button("Undo")).toBeHidden();
  });
});

test("a storage-key that is set later stores nothing from before it, and `ready` waits for its game", async ({
  game,
}) => {
  await game.embed("storage-key=k");
  const stored = await game.play(9);
  await game.embed();
  const played = await game.play(5);
  const useKey = async (game) => {
    game.setAttribute("storage-key", "k");
    const early = game.state;
    await game.ready;
    return [early, game.state];
  };
  expect(await game.element.evaluate(useKey)).toEqual([null, stored]);
  expect(Object.keys(await game.storage("k")).filter((key) => key.startsWith("header:"))).toHaveLength(1);
  await game.element.evaluate((game) => game.removeAttribute("storage-key"));
  expect(await game.state()).toEqual(played);
});

test("an element that is removed straight after a move has saved it", async ({ game }) => {
  await game.embed("storage-key=k");
  const played = await game.element.evaluate((game) => {
    for (const way of ["left", "down"]) game.move(way);
    game.remove();
    return game.state;
  });
  await game.saved();
  await game.reload();
  expect(await game.state()).toEqual(played);
});

test("Undo brings back every game that was deleted", async ({ game }) => {
  await game.open();
  for (const moves of [1, 2, 3]) await game.play(moves).then(() => game.call("newGame"));
  const before = await game.storage();
  await game.panel("My games");
  const rows = game.element.locator(".games li");
  for (const left of [2, 1]) {
    await rows.first().getByRole("button", { name: "Delete" }).click();
    await expect(rows).toHaveCount(left);
  }
  await expect(game.text("Games deleted: 2.")).toBeVisible();
  await game.button("Undo").click();
  await expect(rows).toHaveCount(3);
  expect(await game.storage()).toEqual(before);
});

test("on a slow disk, Undo brings back every game, though a deletion is still waiting", async ({ game, page }) => {
  await game.open();
  for (const moves of [1, 2, 3, 4]) await game.play(moves).then(() => game.call("newGame"));
  const before = await game.storage();
  await game.reload();
  await page.evaluate(delayDatabase, 300);
  await game.panel("My games");
  const rows = game.element.locator(".games li");
  await rows.last().getByRole("button", { name: "Delete" }).click();
  await expect(rows).toHaveCount(3);
  await game.dialog.evaluate((dialog) => {
    dialog.querySelector(".games li:last-child [data-do=delete]").click();
    dialog.querySelector("[data-do=undelete]").click();
  });
  expect(await game.storage()).toEqual(before);
  await expect(rows).toHaveCount(4);
});

test("a large backup shows its progress as it is made and restored", async ({ game, page }) => {
  await game.open();
  await game.element.evaluate((game) => {
    for (let count = 0; count < 700; count++) {
      for (const way of ["left", "right"]) game.move(way);
      game.newGame();
    }
  });
  const watchProgress = (game) => {
    const bar = game.shadowRoot.querySelector("progress.job");
    window.shown = new Set();
    new MutationObserver(() => bar.hidden || window.shown.add(bar.value)).observe(bar, { attributes: true });
  };
  const shown = () => page.evaluate(() => [...window.shown]);
  await game.panel("Import and backup");
  await game.element.evaluate(watchProgress);
  const buffer = await game.download("Download a backup");
  expect(await shown()).toEqual([0, 200, 400, 600]);
  await game.restart({});
  await game.panel("Import and backup");
  await game.dialog.locator("[type=file]").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
  await expect(game.text("This backup has 700 games")).toBeVisible();
  await game.element.evaluate(watchProgress);
  await game.button("Restore").click();
  await expect(game.text("Games added: 700.")).toBeVisible();
  expect(await shown()).toEqual([0, 200, 400, 600, 700]);
  await expect(game.dialog.getByRole("progressbar")).toBeHidden();
});

test("saving goes on when a page that was left never hears how its last write ended", async ({ game, page }) => {
  await game.open();
  await game.play(3);
  await game.saved();
  await page.evaluate(() => {
    const begin = IDBDatabase.prototype.transaction;
    window.written = new Promise((resolve) => {
      IDBDatabase.prototype.transaction = function (...values) {
        IDBDatabase.prototype.transaction = begin;
        const transaction = begin.apply(this, values);
        transaction.addEventListener("complete", (event) => resolve(event.stopImmediatePropagation()));
        return transaction;
      };
    });
  });
  await game.play(1);
  await page.evaluate(async () => {
    await window.written;
    for (const name of ["pagehide", "pageshow"]) dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
  });
  const state = await game.play(2);
  const storedMoves = async () =>
    Object.entries(await game.storage()).flatMap(([key, header]) =>
      key.startsWith("header:") ? header.split("|")[6] : [],
    );
  await expect.poll(storedMoves).toEqual(["6"]);
  expect(await game.state()).toEqual(state);
  await expect(game.element.locator(".notice")).toHaveCount(0);
});
