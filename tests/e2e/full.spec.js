// Storage that is full, denied or liable to be deleted. Only the player deletes a game.
import { data, expect, Game, test } from "./support/fixtures.js";

const countGames = async (game) => Object.keys(await game.storage()).filter((key) => key.startsWith("header:")).length;

/** Sets the real quota of the site's origin, or with no size lifts it. */
async function setQuota(game, quotaSize) {
  game.devtools ??= await game.page.context().newCDPSession(game.page);
  await game.devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(game.site.url).origin, quotaSize });
}

/** Chromium asks how much room is left only when a write exceeds the answer that it had before. */
async function fillDatabase(game) {
  await setQuota(game, 1);
  await game.page.evaluate(
    () =>
      new Promise((resolve) => {
        const request = indexedDB.open("filler");
        request.onupgradeneeded = () => request.result.createObjectStore("filler").put("x".repeat(3e6), 0);
        request.onerror = (event) => resolve(event.preventDefault());
      }),
  );
}

/** Uses up `localStorage`, to the last character. */
const fillLocalStorage = (page) =>
  page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That much does not fit, but half of it may.
      }
    }
  });

async function playGames(game, count) {
  for (let each = 0; each < count; each++) await game.play(5).then(() => game.call("newGame"));
}

const deny = (names) => {
  for (const name of names)
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
};

test("with storage denied, play goes on and one notice offers a backup", async ({ game, page }) => {
  await page.addInitScript(deny, ["localStorage", "sessionStorage", "indexedDB"]);
  await game.open();
  const played = await game.play(20);
  await expect(game.text(/cannot save/)).toHaveCount(1);
  await game.button("Backup").click();
  expect(String(await game.download("Download a backup"))).toContain(`|20|${played.score}|`);
});

test("a database that never opens delays the game, and does not stop it", async ({ game, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      window.hasAsked = true;
      return Object.assign(open.apply(this, values), { addEventListener() {} });
    };
  });
  await page.goto(game.site.url);
  await expect.poll(() => page.evaluate(() => window.hasAsked)).toBe(true);
  await page.clock.fastForward(10_000);
  await game.ready();
  expect((await game.play(3)).moves).toBe(3);
  await expect(game.text(/cannot save/)).toBeVisible();
});

test("another page that fills localStorage costs no game", async ({ game, page }) => {
  await game.open();
  await playGames(game, 30);
  await fillLocalStorage(page);
  for (let visit = 0; visit < 12; visit++) {
    await game.saved();
    await game.reload();
    await playGames(game, 1);
  }
  expect(await countGames(game)).toBe(42);
  await expect(game.element.locator(".notice")).toHaveText([/last game is in My games/]);
});

test("links that are only looked at are not stored", async ({ game }) => {
  await game.embed("rows=8 cols=8");
  await game.play(3000);
  const record = await game.call("exportGame");
  await game.open();
  await playGames(game, 3);
  const before = await game.storage();
  for (const link of [`race.${record}`, record, `reply.${record}.${record}`]) await game.call("openLink", link);
  expect(await game.storage()).toEqual(before);
});

test("with storage full, both games say so, nothing is deleted, and a backup has it all", async ({
  game,
  context,
  site,
}) => {
  await setQuota(game, 1e6);
  await game.open();
  await playGames(game, 3);
  const before = await game.storage();
  await fillDatabase(game);
  await game.reload();
  await game.call("importGame", String(data("generated-4x4-utf8.vrs")));
  await game.call("newGame");
  const played = await game.play(10);
  await expect(game.text(/Storage is full/)).toHaveCount(1);
  const snake = new Game(await context.newPage(), site);
  await snake.open("snake.html");
  await expect(snake.text(/Storage is full/)).toBeVisible();
  expect(await game.storage()).toEqual(before);
  await game.button("Backup").click();
  expect(String(await game.download("Download a backup"))).toContain(`|10|${played.score}|`);
  await game.page.keyboard.press("Escape");

  await setQuota(game);
  const further = await game.play(1);
  await expect(game.text(/Storage is full/)).toHaveCount(0);
  await game.reload();
  expect([await game.state(), await countGames(game)]).toEqual([further, 5]);
});

test("a restore into full storage says what it could not keep", async ({ game }) => {
  await setQuota(game, 1);
  await game.open();
  await game.panel("Import and backup");
  await game.dialog.getByLabel("Or paste it here").fill(String(data("v1/842bb81/backup.json")));
  await game.button("Import").click();
  await expect(game.text("This backup has 13 games")).toBeVisible();
  await game.button("Restore").click();
  await expect(game.text("Games added: 0. This browser could not keep 13 more")).toBeVisible();
  await game.page.keyboard.press("Escape");
  await game.panel("My games");
  await game.dialog.getByRole("combobox").selectOption("4x4-50");
  await game.dialog.getByRole("button", { name: "Delete" }).first().click();
  await expect(game.dialog.getByRole("status")).toContainText("nothing is saved");
});

test("the site asks for lasting storage once there is something to keep, and an embed never does", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => Boolean(++window.asked);
  });
  const asked = (where = page) => where.evaluate(() => window.asked);
  await game.open();
  await game.play(10);
  expect(await asked()).toBe(0);
  await game.play();
  await game.call("newGame");
  await game.play();
  expect(await asked()).toBe(1);

  await game.embed("storage-key=k");
  await game.play();
  expect(await asked()).toBe(0);
  for (const path of ["frame.html", "index.html"]) {
    await game.host(`<iframe src="${path}" width="600" height="600"></iframe>`);
    const framed = new Game(page, game.site, page.frameLocator("iframe").locator("game-2048"));
    await framed.ready();
    await framed.call("newGame");
    await framed.play();
    expect(await asked(page.frames()[1])).toBe(0);
  }
});

test("in Safari, the advice leads a player's games into the installed app", async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.standalone = location.search === "?installed";
  });
  const playLong = async () => {
    await game.element.evaluate((game) => ["rows", "cols"].forEach((side) => game.setAttribute(side, 8)));
    await game.play(3000);
    await game.call("newGame");
    await game.saved();
  };
  await game.open();
  await playLong();
  await expect(game.text(/may delete your games/)).toBeVisible();
  await game.button("Backup").click();
  await expect(game.text(/starts empty.*Add to Home Screen.*import the backup in the app/)).toBeVisible();
  const buffer = await game.download("Download a backup");

  await game.open("?installed");
  await game.restart({});
  await expect(game.text(/Played in Safari/)).toBeVisible();
  await game.button("Import").click();
  await expect(game.text(/Add to Home Screen/)).toBeHidden();
  await game.dialog.locator("[type=file]").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
  await game.button("Restore").click();
  await expect(game.text("Games added: 1.")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.text(/Played in Safari/)).toBeHidden();

  await game.restart({});
  await playLong();
  await expect(game.text(/may delete your games/)).toBeHidden();
});
