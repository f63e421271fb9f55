import { data, expect, Game, test, upToDate } from "./support/fixtures.js";

const GAME = "tilecade:2048:game:4x4-50";
const JOURNAL = "tilecade:2048:journal:4x4-50";
const keysWith = async (game, part) => Object.keys(await game.storage()).filter((key) => key.includes(part));

/** Uses up the real quota, to the last character. */
const fillStorage = (page) =>
  page.evaluate(() => {
    let filler = localStorage.getItem("filler") ?? "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That much does not fit, but half of it may.
      }
    }
  });

test("without a storage-key nothing is stored", async ({ game }) => {
  await game.embed();
  await game.play(20);
  await game.call("newGame");
  expect(await game.storage()).toEqual({});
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

test("a stray Space, R or New Game loses nothing", async ({ game, page }) => {
  await game.open();
  const played = await game.play(40);
  for (const key of ["Space", "r", "Enter"]) await page.keyboard.press(key);
  expect(await game.state()).toEqual(played);
  await game.button("New Game").click();
  const fresh = await game.state();
  await page.keyboard.press("Space");
  expect(await game.state()).toEqual(fresh);
  await game.button("New Game").click();
  await game.button("Bring it back").click();
  expect(await game.state()).toEqual(played);
  expect(await keysWith(game, ":past:")).toEqual([]);
});

test("each size and spawn rule keeps its own game and best", async ({ game, page }) => {
  await game.open();
  const choose = async (size, fours) => {
    await game.panel("Play");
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

test("a second tab catches up, even if it missed the storage events", async ({ game, context, site }) => {
  await game.open();
  const stale = new Game(await context.newPage(), site);
  await stale.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation(), true));
  await stale.open();
  const played = await game.play(10);
  await expect.poll(() => stale.storage()).toEqual(await game.storage());
  expect((await stale.state()).moves).toBe(0);
  const further = await stale.play(1);
  expect(further.moves).toBe(11);
  await expect.poll(() => game.state()).toEqual(further);
  await game.call("undo");
  expect((await game.state()).cells).toEqual(played.cells);
});

for (const [name, key, damage, cause, moves] of [
  ["truncated", GAME, (text) => text.slice(0, -5), "cut short or damaged", 0],
  ["of the wrong shape", GAME, () => `{"cells":[3]}`, "cut short or damaged", 0],
  ["with a tile of 3", GAME, (text) => text.replace(/\|\d+\|g1/, "|3|g1"), "cut short or damaged", 0],
  ["from a newer version", GAME, (text) => text.replace("1|", "3|"), "version 3", 0],
  ["with a bad step in its journal", JOURNAL, (text) => text.replace(/(\|.{4})./, "$1?"), "cut short or damaged", 4],
]) {
  test(`a save ${name} is kept aside, with a message`, async ({ game }) => {
    await game.open();
    // Passing the best would write the game whole, and leave fewer moves in the journal.
    await game.restart({ "tilecade:2048:best:4x4-50": "99999" });
    const { best } = await game.play(20);
    const storage = await game.storage();
    await game.restart({ ...storage, [key]: damage(storage[key]) });
    await expect(game.text(/kept aside/)).toContainText(cause);
    expect(await game.state()).toMatchObject({ best, moves });
    const [aside] = await keysWith(game, ":unreadable:");
    expect((await game.storage())[aside]).toContain(damage(storage[key]));
    const played = await game.play(3);
    await game.reload();
    expect(await game.state()).toEqual(played);
    await expect(game.text(/kept aside/)).toBeHidden();
  });
}

test("with storage denied, play goes on and one notice offers export", async ({ game, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await game.open();
  const played = await game.play(20);
  await expect(game.text(/cannot save/)).toHaveCount(1);
  await game.button("Export").click();
  expect(String(await game.download("Download a backup"))).toContain(`|20|${played.score}|`);
});

test("with storage full, the save still loads, and saving resumes when there is room", async ({ game, page }) => {
  await game.open();
  const saved = await game.play(10);
  await fillStorage(page);
  await game.reload();
  expect(await game.state()).toEqual(saved);
  await game.play(10);
  await expect(game.text(/cannot save/)).toHaveCount(1);
  await page.evaluate(() => localStorage.removeItem("filler"));
  const played = await game.play(1);
  await expect(game.text(/cannot save/)).toHaveCount(0);
  await game.reload();
  expect(await game.state()).toEqual(played);
});

test("when storage fills, the oldest finished game goes first, and the player is told", async ({ game, page }) => {
  await game.open();
  const filed = [];
  for (const moves of [5, Infinity, Infinity]) {
    await game.play(moves);
    await game.call("newGame");
    filed.push((await keysWith(game, ":past:")).find((key) => !filed.includes(key)));
  }
  await fillStorage(page);
  const played = await game.play(10);
  await expect(game.text(/oldest game was removed/)).toBeVisible();
  expect((await keysWith(game, ":past:")).sort()).toEqual([filed[0], filed[2]].sort());
  await game.reload();
  expect(await game.state()).toEqual(played);
});

test("past games stay when giving them up would not make room", async ({ game, page }) => {
  await game.open();
  await game.play(5);
  await game.call("newGame");
  await fillStorage(page);
  await game.call(
    "importGame",
    await game.element.evaluate(async (game) => {
      const other = Object.assign(document.createElement("game-2048"), { hidden: true });
      other.setAttribute("board", "1".repeat(64));
      await other.ready;
      for (let turn = 0; turn < 2000; turn++) other.move(["left", "down", "right", "up"][turn % 4]);
      return game && other.exportGame();
    }),
  );
  await expect(game.text(/cannot save/)).toBeVisible();
  expect(await keysWith(game, ":past:")).toHaveLength(1);
});

test("what version 1 stored opens whole", async ({ game }) => {
  const { storage, state } = JSON.parse(data("v1/storage-2048.json"));
  await game.open();
  await game.restart(storage);
  expect(await game.state()).toEqual(upToDate(state));
  expect(await game.call("redo")).toBe(true);
  await expect(game.element.locator(".frame")).toHaveAttribute("data-theme", "dark");
  await game.panel("My games");
  await expect(game.element.locator(".games li")).toHaveCount(3);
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
    await expect(game.text("Assisted best")).toBeVisible();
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

/** Leaves `game` with moves that it could not save, and then plays on in another tab, which can. */
async function overtake({ game, page, context, site }) {
  await game.open();
  await game.play(5);
  await fillStorage(page);
  await game.play(3);
  await game.call("newGame");
  const other = new Game(await context.newPage(), site);
  await other.open();
  await other.page.evaluate(() => localStorage.removeItem("filler"));
  const played = await other.play(40);
  await expect.poll(() => game.storage()).toEqual(await other.storage());
  return played;
}

test("a tab that could not save does not overwrite one that could", async ({ game, page, context, site }) => {
  const played = await overtake({ game, page, context, site });
  expect((await game.play(1)).moves).toBe(played.moves + 1);
  await game.reload();
  expect((await game.state()).best).toBeGreaterThanOrEqual(played.best);
});

for (const call of [["newGame"], ["importGame", "1234000000000000"]]) {
  test(`${call[0]} in that tab is saved, and files the other tab's game`, async ({ game, page, context, site }) => {
    const played = await overtake({ game, page, context, site });
    await game.call(...call);
    const { cells } = await game.state();
    await game.reload();
    expect(await game.state()).toMatchObject({ cells, moves: 0 });
    const filed = await keysWith(game, ":past:");
    expect((await game.storage())[filed[0]]).toContain(`|${played.moves}|${played.score}|`);
  });
}

test("a best score is saved even when the game cannot be", async ({ game, page }) => {
  await game.embed("storage-key=k board=7700000000006600");
  await game.call("move", "left");
  await fillStorage(page);
  await game.play(20);
  const { best } = await game.state();
  await game.reload();
  expect([best > 384, await game.state()]).toMatchObject([true, { best, moves: 1 }]);
});

test("a storage-key that is set later stores nothing from before it", async ({ game }) => {
  await game.embed();
  const played = await game.play(5);
  await game.element.evaluate((game) => game.setAttribute("storage-key", "k") ?? game.state);
  expect(Object.keys(await game.storage()).filter((key) => !key.startsWith("k:"))).toEqual([]);
  await game.element.evaluate((game) => game.removeAttribute("storage-key"));
  expect(await game.state()).toEqual(played);
});

test("two links in two tabs stay two games", async ({ game, context, site }) => {
  const other = new Game(await context.newPage(), site);
  for (const [tab, code] of [
    [game, "000070000"],
    [other, "000080000"],
  ]) {
    await tab.open(`#${code}`);
    await expect(tab.text("Shared game")).toBeVisible();
  }
  for (const [tab, tile] of [
    [game, 128],
    [other, 256],
    [game, 128],
  ])
    expect((await tab.play(1)).cells).toContain(tile);
});

test("a restore into full storage says what fits, and waits to be asked", async ({ game, page }) => {
  await game.open();
  await game.play(5);
  await page.evaluate(() => (localStorage.spare = "x".repeat(1500)));
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("spare"));
  const before = await game.storage();
  await game.panel("Import and backup");
  await game.dialog.getByLabel("Or paste it here").fill(String(data("v1/842bb81/backup.json")));
  await game.button("Import").click();
  await expect(game.text("This backup has 13 games")).toBeVisible();
  const [fitting] = (await game.text(/room for only/).textContent()).match(/\d+/);
  expect(await game.storage()).toEqual(before);
  await game.button("Restore").click();
  await expect(game.text(`Games added: ${fitting}. This browser could not keep ${13 - fitting} more`)).toBeVisible();
});

test("a backup is offered before storage is full, and in Safari to a player with much to lose", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await game.embed("storage-key=k rows=8 cols=8");
  await game.play(3000);
  await game.call("newGame");
  await expect(game.text(/may delete your games/)).toBeVisible();
  await page.evaluate(() => (localStorage.spare = "x".repeat(50_000)));
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("spare"));
  await game.reload();
  await game.call("newGame");
  await expect(game.text(/nearly full/)).toBeVisible();
  await game.button("Export").click();
  expect(String(await game.download("Download a backup"))).toContain("|3000|");
});
