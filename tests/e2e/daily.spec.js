// The daily game in a browser. Its rules are tested natively, in crates/app/tests/session.
import { golden, noonOf, solve } from "./support/daily.js";
import { addShareSheet, expect, Game, PHONE, someoneElse, test } from "./support/fixtures.js";
import { holdApp, openFirstBoard } from "./support/first-board.js";

test.use({ timezoneId: "UTC" });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const figures = (game) => game.part("result").locator(".figures > *").allInnerTexts();
const plain = (texts) => texts.map((text) => text.toLowerCase().split(/\s+/).sort().join(" "));

async function expectButton(game, number, standing = "") {
  await expect(game.part("daily")).toHaveAttribute("title", `Daily No. ${number}`);
  await expect(game.part("daily")).toHaveAccessibleName(`Daily ${standing}`.trim());
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one tap starts it, and its result shares three lines and a link", async ({ game, page, site }) => {
    await addShareSheet(page);
    await page.clock.setFixedTime(noonOf(1));
    await game.open();
    expect((await game.state()).daily).toBeNull();
    await game.part("daily").tap();
    const { par } = golden(1);
    expect((await game.state()).daily).toEqual({ number: 1, date: "2026-12-28", par, stars: 0 });
    await expect(game.text("Daily No. 1 · Make 256.")).toBeVisible();

    await solve(game);
    expect((await game.state()).daily.stars).toBe(3);
    await expect(game.part("result").getByRole("img", { name: "3 stars" })).toBeVisible();
    expect(plain(await figures(game))).toEqual(["1 streak", "1 longest", "0 12 game h min next"]);
    await expectButton(game, 1, "Done, Streak 1");
    await game.button("Share").tap();
    const { text } = await (await page.waitForFunction(() => window.shared)).jsonValue();
    const result = `★★★ ${golden(1).moves.length} moves · Par ${par}`;
    expect(text.split("\n")).toEqual(["2048 · Daily No. 1", result, "Streak 1", `${site.url}#daily`]);
  });

  test("a double tap starts it, and opens no calendar over it", async ({ game }) => {
    await game.open();
    await game.taps(game.part("daily"), 2);
    expect((await game.state()).daily).not.toBeNull();
    await expect(game.dialog).toBeHidden();
  });

  test("after a failure the coach shows the key move, and the next try has the same start", async ({ game, page }) => {
    await page.clock.setFixedTime(noonOf(7));
    await game.open();
    await game.part("daily").tap();
    const { cells } = await game.state();
    expect(await game.play()).toMatchObject({ won: false, daily: { stars: 0 } });
    await game.button("Key move").tap();
    await expect(game.dialog.getByText(/your chance of making 4096/i)).toBeVisible();
    await game.call("closePanel");
    await game.button("Try again").tap();
    expect(await game.state()).toMatchObject({ cells, assisted: false });
    await solve(game);
    await expect(game.part("result")).toContainText("Try 2");
  });
});

test("a friend's link opens their own date's game, and with no share sheet the lines are copied", async ({
  browser,
  site,
}) => {
  const friend = await someoneElse(browser, site, {
    timezoneId: "Pacific/Kiritimati",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await friend.page.clock.setFixedTime(noonOf(1));
  await friend.open("#daily");
  expect((await friend.state()).daily.date).toBe("2026-12-29");
  await solve(friend);
  await friend.button("Share").click();
  await expect(friend.button("Copied")).toBeVisible();
  expect(await clipboard(friend.page)).toMatch(/^2048 · Daily No. 2\n★★★/);
});

test("it rolls over in an open tab, and the calendar plays a missed day for its stars alone", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: noonOf(1) });
  await game.open();
  await game.part("daily").click();
  await solve(game);
  await page.clock.fastForward("12:01:00");
  await expect(game.text("Daily No. 2")).toBeVisible();
  await expectButton(game, 2, "Streak 1");
  await page.clock.fastForward("24:00:00");
  await expectButton(game, 3);

  await game.part("daily").click();
  await game.dialog.getByRole("button", { name: /Dec 29|December 29/ }).click();
  await expect(game.text("Not for the streak")).toBeVisible();
  await solve(game);
  expect((await game.state()).daily).toMatchObject({ number: 2, stars: 3 });
  await expectButton(game, 3);
});

test("a second tab's button follows the first's result", async ({ game, page, context, site }) => {
  await context.clock.setFixedTime(noonOf(1));
  await game.open();
  const other = new Game(await context.newPage(), site);
  await other.open();
  await page.bringToFront();
  await game.part("daily").click();
  await solve(game);
  await expectButton(other, 1, "Done, Streak 1");
});

test("a press on the first board starts it when the app comes", async ({ game, site }) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await first.part("daily").click();
  await expect(first.part("daily")).toHaveAttribute("aria-busy", "true");
  release();
  await game.ready();
  await expect(game.text(/Daily No. \d+ · Make/)).toBeVisible();
});

test("Snake's has the same button and number, with no par or stars", async ({ game, page }) => {
  await page.clock.setFixedTime(noonOf(6));
  await game.open("snake.html");
  await game.part("daily").click();
  expect((await game.state()).daily).toEqual({ number: 6, date: "2027-01-02", par: null, stars: null });
  await expect(game.part("board").getByText("One try")).toBeVisible();
  await game.element.evaluate((game) => {
    while (game.step());
  });
  await expectButton(game, 6, "Done, Streak 1");
  await expect(game.part("result").getByRole("button", { name: "Share" })).toBeVisible();
});

test.describe("once the site is installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("it plays offline, with no download of the coach", async ({ game, page, site }) => {
    await page.clock.setFixedTime(noonOf(3));
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(site.requests.filter((path) => /coach.*wasm|network/.test(path))).toEqual([]);
    site.close();
    await game.reload();
    await game.part("daily").click();
    await solve(game);
    await expectButton(game, 3, "Done, Streak 1");
    await expect(game.element.locator(".notice")).toHaveCount(0);
  });
});
