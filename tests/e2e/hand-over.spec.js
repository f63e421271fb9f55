// How the app takes over the first board's games.
import { join } from "node:path";
import { boardsSeen, holdApp, openFirstBoard, paintedIn, press, watchBoards } from "./support/first-board.js";
import { ARROWS, expect, Game, PHONE, test } from "./support/fixtures.js";

const fileOf = (site, url) => join(site.folder, url.slice(site.url.length));

test("an unplayed first board is kept too, and New game deals other tiles", async ({ game, page, site }) => {
  const release = holdApp(site);
  const cells = await (await openFirstBoard(game)).drawn();
  release();
  await game.ready();
  const record = await game.call("exportGame");
  await game.saved();
  await game.reload();
  expect((await game.state()).cells).toEqual(cells);
  await press(page, 2);
  await game.button("New game").click();
  expect(await game.call("exportGame")).not.toBe(record);
});

test("no key is dropped or doubled while a quick player plays through the hand-over", async ({ game, page, site }) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  const seed = await first.element.getAttribute("seed");
  let presses = 0;
  const pressNext = () => page.keyboard.press(ARROWS[presses++ % 4]);
  release();
  // The keys come too fast for the board ever to be still.
  while ((await page.locator(".first-board").count()) > 0) await pressNext().then(() => page.waitForTimeout(40));
  for (let more = 0; more < 4; more++) await pressNext();
  const record = await game.call("exportGame");

  await game.embed(`seed="${seed}"`);
  await press(page, presses);
  expect(await game.call("exportGame")).toBe(record);
});

const LOOKS = [
  ["a laptop", {}],
  ["a dark phone", { ...PHONE, viewport: { width: 390, height: 664 }, colorScheme: "dark" }],
  ["a tall phone in Arabic", { ...PHONE, viewport: { width: 390, height: 844 }, locale: "ar" }],
  ["a phone on its side in German", { ...PHONE, viewport: { width: 740, height: 360 }, locale: "de" }],
  ["a tablet in high contrast", { viewport: { width: 800, height: 900 }, contrast: "more", locale: "zh-TW" }],
];

for (const [name, options] of LOOKS) {
  test.describe(name, () => {
    test.use(options);

    for (const presses of [0, 9]) {
      test(`the hand-over after ${presses} keys moves and changes nothing, in any frame`, async ({
        game,
        page,
        site,
      }) => {
        await page.addInitScript(watchBoards);
        const release = holdApp(site);
        const first = await openFirstBoard(game);
        await press(page, presses);
        await first.settle();
        const before = await first.element.evaluate(paintedIn);
        const boards = await boardsSeen(page);
        await page.evaluate(() => {
          window.shifts = [];
          new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({ type: "layout-shift" });
          document
            .querySelector("game-2048")
            .addEventListener("game-change", () =>
              requestAnimationFrame(
                () => (window.motion = document.querySelector("game-2048").shadowRoot.getAnimations().length),
              ),
            );
        });

        release();
        await game.ready();
        expect(await game.element.evaluate(paintedIn)).toEqual(before);
        expect(await boardsSeen(page)).toEqual(boards);
        expect(await page.evaluate(() => [window.shifts.length, window.motion])).toEqual([0, 0]);
      });
    }
  });
}

test.describe("by touch", () => {
  test.use(PHONE);

  test("a swipe that begins before the app and ends after it makes its one move", async ({ game, page, site }) => {
    const release = holdApp(site);
    const first = await openFirstBoard(game);
    const seed = await first.element.getAttribute("seed");
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 180, y: 300 });
    release();
    await game.element.evaluate((game) => customElements.whenDefined(game.localName).then(() => game.ready));
    for (const x of [200, 230, 260]) await touch("touchMove", { x, y: 300 });
    await touch("touchEnd");
    await game.ready();
    await game.swipe([[0, 80]]);
    const record = await game.call("exportGame");

    await game.embed(`seed="${seed}"`);
    expect([await game.call("move", "right"), await game.call("move", "down")]).toEqual([true, true]);
    expect(await game.call("exportGame")).toBe(record);
  });
});

test("early moves outlast a reload and a look at Snake, and are handed over once", async ({ game, page, site }) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 8);
  const played = await first.drawn();
  await page.reload({ waitUntil: "commit" });
  await expect(first.part("cell")).toHaveCount(16);
  expect(await first.drawn()).toEqual(played);
  await press(page, 4);
  const cells = await first.drawn();

  await page.getByRole("link", { name: "Play Snake" }).click();
  await page.waitForURL(/snake/);
  await game.ready();
  release();
  await game.open();
  expect((await game.state()).cells).toEqual(cells);
  const state = await game.play(3);
  await game.saved();
  await game.reload();
  expect(await game.state()).toEqual(state);
});

for (const [name, find] of [
  ["the link", (game) => game.page.getByRole("link", { name: "Play Snake" })],
  ["a button", (game) => game.button("Menu")],
  ["the board", (game) => game.part("board")],
]) {
  test(`the focus stays on ${name}`, async ({ game, site }) => {
    const release = holdApp(site);
    await find(await openFirstBoard(game)).focus();
    release();
    await game.ready();
    await expect(find(game)).toBeFocused();
  });
}

test("the first boards of two tabs are both kept, and one that was only looked at displaces neither", async ({
  game,
  site,
  context,
}) => {
  const release = holdApp(site);
  const tabs = [game, new Game(await context.newPage(), site), new Game(await context.newPage(), site)];
  const played = [];
  for (const [index, presses] of [5, 9, 0].entries()) {
    const first = await openFirstBoard(tabs[index]);
    await press(tabs[index].page, presses);
    played.push(await first.drawn());
  }
  release();
  for (const tab of tabs) await tab.ready().then(() => tab.saved());

  await game.reload();
  expect(played.slice(0, 2)).toContainEqual((await game.state()).cells);
  await game.panel("My games");
  await expect(game.dialog.getByText(/\d+ moves/)).toHaveCount(2);
});

for (const isReloaded of [false, true]) {
  test(`a first board that is ${isReloaded ? "reloaded" : "taken over"} late opens beside another tab's game`, async ({
    game,
    page,
    site,
    context,
  }) => {
    const release = holdApp(site);
    const first = await openFirstBoard(game);
    await press(page, 6);
    const cells = await first.drawn();
    const other = new Game(await context.newPage(), site);
    // A route of its own turns off the cache, where this request would queue behind the one that is held.
    await other.page.route("**/*.wasm", (route) => route.fulfill({ path: fileOf(site, route.request().url()) }));
    await other.open();
    const theirs = await other.play(30);
    await other.saved();

    if (isReloaded) await page.reload({ waitUntil: "commit" });
    release();
    await game.ready();
    await game.saved();
    expect((await game.state()).cells).toEqual(cells);
    await game.reload();
    expect((await game.state()).cells).toEqual(cells);
    await other.reload();
    expect(await other.state()).toEqual(theirs);
    await game.button("Go back").click();
    expect(await game.state()).toEqual(theirs);
    await game.panel("My games");
    await expect(game.dialog.getByText(/\d+ moves/)).toHaveCount(2);
  });
}

test("a link that is opened during the first board keeps that game too", async ({ game, page, site }) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 6);
  const cells = await first.drawn();
  await page.evaluate(() => (location.hash = "#000070000"));
  release();
  await game.ready();
  await expect.poll(async () => (await game.state()).cells).toContain(128);
  await game.button("Go back").click();
  expect((await game.state()).cells).toEqual(cells);
});

test("after a played link is loaded in that tab, the early game is the player's own", async ({ game, page, site }) => {
  await game.embed(`seed="shared"`);
  const shared = await game.play(12);
  const record = await game.call("exportGame");
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 6);
  const cells = await first.drawn();
  await page.goto("about:blank");
  await page.goto(`${site.url}#${record}`, { waitUntil: "commit" });
  release();
  await game.ready();
  await expect.poll(async () => (await game.state()).cells).toEqual(shared.cells);
  await game.button("Go back").click();
  expect((await game.state()).cells).toEqual(cells);
});
