import { readFileSync } from "node:fs";
import { data, expect, test, upToDate } from "./support/fixtures.js";

const REPLAY = String(data("generated-4x4-utf8.vrs"));
const REPLAYED = { score: 432, moves: 69 };
const file = (name, buffer = data(name)) => ({ name, mimeType: "application/octet-stream", buffer });

test("the panels need no download, and neither the coach nor Snake is loaded", async ({ game, site }) => {
  await game.open();
  await game.play(5);
  expect(site.requests.filter((path) => /panels|snake|coach/.test(path))).toEqual([]);
  const before = [...site.requests];
  await game.panel("My games");
  expect(site.requests).toEqual(before);
});

test("the history lists games, with statistics, and goes on with an unfinished one", async ({ game }) => {
  await game.open();
  await game.panel("My games");
  await expect(game.text(/No games yet/)).toBeVisible();
  await game.button("Close").click();
  const games = [];
  for (const moves of [Infinity, Infinity, 12]) {
    games.unshift(await game.play(moves));
    await game.call("newGame");
  }
  await game.panel("My games");
  const [rows, format] = [game.element.locator(".games li"), (number) => number.toLocaleString("en")];
  await expect(rows).toHaveText(
    games.map(
      ({ cells, score, moves }) =>
        new RegExp(`^${Math.max(...cells)}Score ${format(score)}.*20\\d\\d · ${moves} moves`),
    ),
  );
  const scores = games.slice(1).map(({ score }) => score);
  await expect(game.dialog.locator(".figures dd")).toHaveText([
    "2",
    "0",
    format(Math.floor((scores[0] + scores[1]) / 2)),
  ]);
  await expect(game.dialog.getByRole("img", { name: `The highest is ${format(Math.max(...scores))}` })).toBeVisible();
  await expect(game.element.locator(".bars li").first()).toContainText(/\((50|100)%\)/);
  const made = Math.max(...games.flatMap(({ cells }) => cells));
  await expect(game.element.locator(".shelf li:not([data-unmade]) .chip").last()).toHaveText(String(made));
  await game.button("Continue").click();
  expect(await game.state()).toEqual(games[0]);
});

test("the replay scrubs, steps, plays, and plays on from a move", async ({ game, page }) => {
  await game.open();
  const [tenth, eleventh, last] = [await game.play(10), await game.play(1), await game.play(30)];
  await game.panel("Review");
  const slider = game.dialog.getByRole("slider");
  await slider.fill("10");
  expect(await game.drawn(".staged")).toEqual(tenth.cells);
  await page.keyboard.press("ArrowRight");
  expect(await game.drawn(".staged")).toEqual(eleventh.cells);
  for (const speed of ["1×", "4×"]) await game.button(speed).click();
  await game.button("Play").click();
  await expect(slider).toHaveValue("41");
  expect(await game.drawn(".staged")).toEqual(last.cells);
  expect(await game.state()).toEqual(last);

  await slider.fill("11");
  await game.button("One move back").click();
  await game.button("Play on from here").click();
  expect(await game.state()).toMatchObject({ cells: tenth.cells, moves: 10, assisted: true });
  await game.button("Go back").click();
  expect(await game.state()).toEqual(last);
});

test("a link opens beside the visitor's own game and best", async ({ game, page }) => {
  await game.open();
  const shared = await game.play(60);
  await game.panel("Share");
  const whole = await game.dialog.getByRole("textbox", { name: "Link to this game" }).inputValue();
  await game.text("More").click();
  const position = await game.dialog.getByRole("textbox", { name: "Only this board" }).inputValue();
  await game.restart({});
  const own = await game.play(3);

  await page.goto(position);
  await expect.poll(() => game.state()).toMatchObject({ cells: shared.cells, score: shared.score, moves: 0 });
  await page.goto(whole);
  await expect.poll(() => game.state()).toEqual({ ...shared, best: own.best });
  const further = await game.play(2);
  expect(further.best).toBe(own.best);
  await game.reload();
  await expect.poll(() => game.state()).toEqual(further);
  await game.button("Go back").click();
  expect([await game.state(), page.url()]).toEqual([own, game.site.url]);

  await page.goto(whole.slice(0, -4));
  await expect(game.text(/link could not be opened.*cut short/)).toBeVisible();
  expect(await game.state()).toEqual(own);
});

test("a backup restores everything, and merges without loss or repeats", async ({ game }) => {
  await game.open();
  await game.play();
  await game.call("newGame");
  const current = await game.play(20);
  await game.panel("Import and backup");
  const backup = await game.download("Download a backup");
  const restore = async (added) => {
    await game.panel("Import and backup");
    await game.dialog.getByLabel("Choose a file").setInputFiles(file("backup.json", backup));
    await expect(game.text(`This backup has ${added} game`)).toBeVisible();
    await game.button("Restore").click();
    await expect(game.text(`Games added: ${added}.`)).toBeVisible();
    await game.button("Close").click();
  };
  await game.restart({});
  await restore(2);
  expect(await game.state()).toEqual(current);
  await game.play(2);
  await restore(0);

  // The same game, gone another way here.
  await game.element.evaluate((game) => {
    while (game.undo());
    ["up", "right", "down"].some((direction) => game.move(direction));
  });
  const diverged = await game.state();
  await restore(1);
  await restore(0);
  expect(await game.state()).toEqual(diverged);
});

test("a version 1 backup restores, and a damaged one changes nothing", async ({ game }) => {
  await game.open();
  const [backup, before] = [String(data("v1/backup.json")), await game.storage()];
  const damaged = backup.replace(/(2048:past:.*g1\.)../, "$1");
  await expect(game.call("importGame", damaged)).rejects.toThrow(/entry “2048:past:.*nothing was restored/);
  await expect(game.call("importGame", backup.replace(`backup": 1`, `backup": 2`))).rejects.toThrow("version 2");
  expect(await game.storage()).toEqual(before);
  await game.call("importGame", backup);
  expect(await game.state()).toEqual(upToDate(JSON.parse(data("v1/storage-2048.json")).state));
});

test.describe("a replay file comes in", () => {
  const transfer = (page, asFile) =>
    page.evaluateHandle(
      ([text, asFile]) => {
        const transfer = new DataTransfer();
        if (asFile) transfer.items.add(new File([text], "game.vrs"));
        else transfer.setData("text/plain", text);
        return transfer;
      },
      [REPLAY, asFile],
    );
  const ways = {
    "by the picker": async (game) => {
      await game.panel("Import and backup");
      await game.dialog.getByLabel("Choose a file").setInputFiles(file("generated-4x4-latin1.vrs"));
    },
    "by the text box": async (game) => {
      await game.panel("Import and backup");
      await game.dialog.getByLabel("Or paste it here").fill(REPLAY);
      await game.button("Import").click();
    },
    "by a drop": async (game) =>
      game.part("board").dispatchEvent("drop", { dataTransfer: await transfer(game.page, true) }),
    "by a paste": async ({ page }) => {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await page.evaluate((text) => navigator.clipboard.writeText(text), REPLAY);
      await page.keyboard.press("ControlOrMeta+v");
    },
    "as bytes": (game) =>
      game.element.evaluate(
        (game, bytes) => game.importGame(new Uint8Array(bytes)),
        [...data("generated-4x4-latin1.vrs")],
      ),
  };
  for (const [name, bringIn] of Object.entries(ways)) {
    test(name, async ({ game }) => {
      await game.open();
      const own = await game.play(5);
      await bringIn(game);
      if (name !== "as bytes") {
        await expect(game.dialog).toContainText(/4×4, Original 2048.*Score\s*432\s*Moves\s*69/);
        expect([(await game.drawn(".viewer")).includes(0), await game.state()]).toEqual([false, own]);
        await game.button("Open").click();
      }
      await expect.poll(() => game.state()).toMatchObject(REPLAYED);
      await game.expectDrawn();
      // Only `importGame()` takes the place of the player's own game.
      await game.button(name === "as bytes" ? "Bring it back" : "Go back").click();
      expect(await game.state()).toEqual(own);
    });
  }
});

test("exports come back as the same game", async ({ game }) => {
  await game.open();
  const { cells, score } = await game.play(50);
  const texts = [await game.call("exportGame"), await game.call("exportGame", "vrs")];
  await game.panel("Share");
  await game.text("More").click();
  const saved = await game.download("Download a .vrs replay");
  expect(saved.toString("latin1")).toBe(texts[1]);
  const code = await game.call("exportGame", "board");
  for (const text of texts) {
    await game.call("newGame");
    await game.call("importGame", text);
    expect(await game.state()).toMatchObject({ cells, score, moves: 50 });
  }
  await game.call("importGame", code);
  expect(await game.state()).toMatchObject({ cells, score: 0, moves: 0 });
});

test("a bad import says why, as text, and changes nothing", async ({ game }) => {
  await game.open();
  await game.play(5);
  const before = await game.storage();
  await expect(game.call("importGame", "4x4-1_00000g00i000")).rejects.toThrow("Move 2 is impossible");
  await expect(game.call("importGame", 7)).rejects.toThrow("a string or a Uint8Array");
  await expect(game.element.evaluate((game) => game.importGame(new Uint8Array(17 << 20)))).rejects.toThrow(
    "limit of 16 MB",
  );
  await game.panel("Import and backup");
  await game.dialog.getByLabel("Or paste it here").fill("see <img src=x> here!");
  await game.button("Import").click();
  await expect(game.dialog.getByRole("status")).toContainText("see <img src=x> here!");
  expect(await game.storage()).toEqual(before);
});

test("the original game's save is offered once, and its keys are left alone", async ({ game }) => {
  const original = { gameState: String(data("original-won.json")), bestScore: "31000" };
  await game.open();
  await game.restart(original);
  await game.button("Bring them over").click();
  await expect.poll(() => game.state()).toMatchObject({ score: 20200, best: 31000, won: true });
  await game.reload();
  expect((await game.state()).score).toBe(20200);
  expect(await game.localStorage()).toMatchObject(original);
  await expect(game.button("Bring them over")).toBeHidden();

  await game.restart(original);
  await game.button("Close").click();
  await game.reload();
  await expect(game.button("Bring them over")).toBeHidden();
});

test("a typed board is shown as it was read, and a word is refused", async ({ game, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  const own = await game.play(5);
  const paste = (text) =>
    page
      .evaluate((text) => navigator.clipboard.writeText(text), text)
      .then(() => page.keyboard.press("ControlOrMeta+v"));
  await paste("2 4 8 0 0 0 0 0 0 0 0 0 16 0 0 1024");
  await expect(game.dialog).toContainText("4×4");
  expect(await game.drawn(".viewer")).toEqual([2, 4, 8, ...Array(9).fill(0), 16, 0, 0, 1024]);
  await page.keyboard.press("Escape");
  await paste("test");
  await expect(game.dialog.getByRole("status")).toContainText("test");
  expect(await game.state()).toEqual(own);
});

test("a game whose link no browser would open is offered as a file", async ({ game }) => {
  await game.embed();
  const { cells } = await game.play(5);
  await game.element.evaluate((game) => game.setAttribute("link-base", "x".repeat(1 << 20)));
  await game.panel("Share");
  await expect(game.text(/too long for a link/).first()).toBeVisible();
  const [download] = await Promise.all([
    game.page.waitForEvent("download"),
    game.button("Download the game").first().click(),
  ]);
  await game.call("newGame");
  await game.call("importGame", readFileSync(await download.path(), "utf8"));
  expect((await game.state()).cells).toEqual(cells);
});
