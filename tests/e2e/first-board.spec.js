// The board inside index.html, and how the app takes it over.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { holdApp, isApp, openFirstBoard, paintedIn, watchBoards } from "./support/first-board.js";
import { ARROWS, expect, Game, PHONE, test } from "./support/fixtures.js";
import { ROOT } from "./support/server.js";

const NOT_SAVING = "This game is not being saved";
const boardsSeen = (page) => page.evaluate(() => window.boards);
const fileOf = (site, url) => join(site.folder, url.slice(site.url.length));

async function press(page, count) {
  for (let turn = 0; turn < count; turn++) await page.keyboard.press(ARROWS[turn % 4]);
}

test(
  "one response gives a board, whose moves are saved as the player's own",
  { tag: "@quick" },
  async ({ game, page, site }) => {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    site.rewrite = (path) => path !== "index.html" && held;
    const first = await openFirstBoard(game);
    await press(page, 12);
    const cells = await first.drawn();
    const score = Number(await first.part("score").textContent());
    expect(score).toBeGreaterThan(0);

    release();
    await game.ready();
    const state = await game.state();
    expect(state).toMatchObject({ cells, score, best: score, assisted: false });
    await game.expectDrawn();
    await game.saved();
    await game.reload();
    expect(await game.state()).toEqual(state);
    await game.panel("My games");
    await expect(game.dialog.getByText(`${state.moves} moves`)).toHaveCount(1);
  },
);

test("an unplayed first board is kept too, and New Game deals other tiles", async ({ game, page, site }) => {
  const release = holdApp(site);
  const cells = await (await openFirstBoard(game)).drawn();
  release();
  await game.ready();
  const record = await game.call("exportGame");
  await game.saved();
  await game.reload();
  expect((await game.state()).cells).toEqual(cells);
  await press(page, 2);
  await game.button("New Game").click();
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

test("buttons that are pressed early show that they wait, and act once when the app comes", async ({
  game,
  page,
  site,
}) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 4);
  const before = await first.drawn();
  for (const name of ["Undo", "Sound", "Menu", "Menu"]) await first.button(name).click();
  await expect(first.element.locator("button[aria-busy=true]")).toHaveCount(3);

  release();
  await game.ready();
  await expect(game.dialog.getByRole("heading", { name: "Menu" })).toBeVisible();
  await expect(game.part("sound")).toHaveAttribute("aria-pressed", "true");
  expect(await game.call("redo")).toBe(true);
  expect(await game.call("redo")).toBe(false);
  expect((await game.state()).cells).toEqual(before);
});

test("a later move or Esc withdraws what waits, but for Sound, which a second press undoes", async ({
  game,
  page,
  site,
}) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  const waiting = first.element.locator("[aria-busy=true]");
  await press(page, 4);
  for (const name of ["Undo", "Sound", "Menu"]) await first.button(name).click();
  for (const key of ["c", "?"]) await page.keyboard.press(key);
  await expect(waiting).toHaveCount(4);
  await press(page, 4);
  await expect(waiting).toHaveAccessibleName("Sound");
  for (const name of ["Sound", "Menu"]) await first.button(name).click();
  await page.keyboard.press("Escape");
  await expect(waiting).toHaveCount(0);
  const cells = await first.drawn();

  release();
  await game.ready();
  expect(await game.state()).toMatchObject({ cells, assisted: false });
  await expect(game.dialog).toBeHidden();
  await expect(game.part("sound")).toHaveAttribute("aria-pressed", "false");
});

test("an early key acts once, however long it is held, so it answers no question unseen", async ({
  game,
  page,
  site,
}) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 30);
  const cells = await first.drawn();
  await page.keyboard.down("Control");
  await game.hold("z", 15);
  await page.keyboard.up("Control");
  await expect(first.button("Undo")).toHaveAttribute("aria-busy", "true");

  release();
  await game.ready();
  await expect(game.text("Undo marks the game assisted")).toBeVisible();
  expect(await game.state()).toMatchObject({ cells, assisted: false });
});

test("an early key that has no button acts too", async ({ game, page, site }) => {
  const release = holdApp(site);
  await openFirstBoard(game);
  await page.keyboard.press("?");
  release();
  await expect(game.dialog.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("an early New Game acts at once, and the game before it is kept with its best", async ({ game, page, site }) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 30);
  const best = await first.part("score").textContent();
  await first.button("New Game").click();
  await expect(first.part("tile")).toHaveCount(2);
  await press(page, 3);
  await expect(first.element.locator(".best")).toHaveText(best);
  const cells = await first.drawn();
  await page.reload({ waitUntil: "commit" });
  await expect(first.element.locator(".best")).toHaveText(best);

  release();
  await game.ready();
  expect(await game.state()).toMatchObject({ cells, best: Number(best) });
  await game.panel("My games");
  await expect(game.dialog.getByText(/\d+ moves/)).toHaveCount(2);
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

test("with storage turned off, there is a first board too", async ({ game, page, site }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
    IDBFactory.prototype.open = IDBFactory.prototype.databases = refuse;
  });
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 6);
  const cells = await first.drawn();
  release();
  await game.ready();
  expect((await game.state()).cells).toEqual(cells);
  await expect(game.text("This browser cannot save")).toBeVisible();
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

for (const [name, isLost] of [
  ["wasm", isApp],
  ["script", (path) => path === "tilecade.js"],
]) {
  test(`without the app's ${name}, the board plays and says that it is not saving`, async ({ game, page, site }) => {
    site.rewrite = (path, reply) => isLost(path) && (reply.status = 404);
    const first = await openFirstBoard(game);
    await expect(first.text(NOT_SAVING)).toBeVisible();
    await expect(first.button("Menu")).toBeDisabled();
    const dealt = await first.drawn();
    while (!(await first.text("Game over").isVisible())) await press(page, 40);
    await first.button("New Game").click();
    await expect(first.part("tile")).toHaveCount(2);
    expect(await first.drawn()).not.toEqual(dealt);
    await expect(first.text("Game over")).toBeHidden();
  });
}

test("an app that is very late is reported, and still takes over", async ({ game, page, site }) => {
  await page.clock.install();
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 8);
  await expect(first.text(NOT_SAVING)).toBeHidden();
  await page.clock.fastForward(10_000);
  await expect(first.text(NOT_SAVING)).toBeVisible();
  await press(page, 3);
  const cells = await first.drawn();

  release();
  await game.ready();
  expect((await game.state()).cells).toEqual(cells);
  await expect(page.getByText(NOT_SAVING)).toHaveCount(0);
});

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
    await game.button("My game").click();
    expect(await game.state()).toEqual(theirs);
    await game.panel("My games");
    await expect(game.dialog.getByText(/\d+ moves/)).toHaveCount(2);
  });
}

test.describe("someone who is not new sees only their own board", () => {
  /** The app is held back for far longer than a first board takes to appear. */
  async function expectNoFirstBoard(game, path = "") {
    const { page, site } = game;
    await page.goto("about:blank");
    await page.addInitScript(watchBoards);
    const release = holdApp(site);
    await page.goto(site.url + path, { waitUntil: "domcontentloaded" });
    await page.waitForTimeout(500);
    expect(await boardsSeen(page)).toEqual([]);
    release();
    await game.ready();
  }

  test("with a save, and their theme and language from the first paint", async ({ game, page }) => {
    await game.open();
    const state = await game.play(9);
    await game.amend({ "setting:theme": "dark", "setting:lang": "ar" });
    await page.addInitScript(() => {
      window.looks = new Set();
      const look = () => {
        const html = document.documentElement;
        const label = document.querySelector("game-2048")?.shadowRoot?.querySelector("[data-text=score]");
        if (document.body) window.looks.add(`${getComputedStyle(html).backgroundColor} ${html.dir}`);
        if (label) window.looks.add(label.textContent);
        requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    });
    await expectNoFirstBoard(game);
    expect(await game.state()).toEqual(state);
    await expect.poll(() => page.evaluate(() => [...window.looks])).toEqual(["rgb(28, 26, 24) rtl", "النقاط"]);
    expect(await boardsSeen(page)).toHaveLength(1);
  });

  for (const key of ["tilecade:2048:best:4x4-50", "bestScore"]) {
    test(`with ${key} in localStorage`, async ({ game, page, site }) => {
      await page.goto(`${site.url}lang/en.txt`);
      await page.evaluate((key) => localStorage.setItem(key, "120"), key);
      await expectNoFirstBoard(game);
    });
  }

  test("with a link", async ({ game }) => {
    await expectNoFirstBoard(game, "#000070000");
    expect((await game.state()).cells).toContain(128);
  });

  test("in a copy of the page that has other rules", async ({ game, site }) => {
    const page = readFileSync(join(site.folder, "index.html"), "utf8");
    site.files.set("index.html", page.replace("<game-2048 fullpage", `<game-2048 rows="5" fullpage`));
    await expectNoFirstBoard(game);
    expect((await game.state()).rows).toBe(5);
  });
});

test("a link that is opened during the first board keeps that game too", async ({ game, page, site }) => {
  const release = holdApp(site);
  const first = await openFirstBoard(game);
  await press(page, 6);
  const cells = await first.drawn();
  await page.evaluate(() => (location.hash = "#000070000"));
  release();
  await game.ready();
  await expect.poll(async () => (await game.state()).cells).toContain(128);
  await game.button("My game").click();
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
  await game.button("My game").click();
  expect((await game.state()).cells).toEqual(cells);
});

test.describe("Content Security Policy", () => {
  const noteViolations = () => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => window.violations.push(event.effectiveDirective));
  };

  test("the page's own allows all that it does, and no other inline script or style", async ({ game, page, site }) => {
    await page.addInitScript(noteViolations);
    const release = holdApp(site);
    await openFirstBoard(game);
    await press(page, 4);
    release();
    await game.ready();
    expect(await game.call("hint")).toHaveProperty("direction");
    await game.panel("Share");
    expect(await page.evaluate(() => window.violations)).toEqual([]);

    await page.evaluate(() => {
      const add = (tag, textContent) =>
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
      add("script", "window.hasRun = true");
      add("style", "body { display: none }");
    });
    await expect.poll(() => page.evaluate(() => window.violations)).toEqual(["script-src-elem", "style-src-elem"]);
    expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  });

  test("the page's own allows the standalone script and its coach, from a file", async ({ game, page, site }) => {
    await page.goto(pathToFileURL(join(site.folder, "index.html")).href);
    await game.ready();
    await press(page, 4);
    await game.expectDrawn();
    expect(await game.call("hint")).toHaveProperty("direction");
  });

  test("under the policy in the docs, sent as a header, it plays once the app has come", async ({
    game,
    page,
    site,
  }) => {
    const [, policy] = readFileSync(join(ROOT, "docs/embedding.md"), "utf8").match(/`(default-src .*?)`/);
    await page.emulateMedia({ colorScheme: "dark" });
    await game.open();
    const usual = await game.part("board").boundingBox();

    site.headers["content-security-policy"] = policy;
    await game.restart({});
    expect(await game.part("board").boundingBox()).toEqual(usual);
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(28, 26, 24)");
    await press(page, 4);
    const state = await game.state();
    expect(state.moves).toBeGreaterThan(0);
    await game.saved();
    await game.reload();
    expect(await game.state()).toEqual(state);
  });
});
