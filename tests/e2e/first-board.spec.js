// The board inside index.html: who gets it, and how it plays without the app.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { boardsSeen, holdApp, isApp, openFirstBoard, press, watchBoards } from "./support/first-board.js";
import { expect, test } from "./support/fixtures.js";
import { ROOT } from "./support/server.js";

const NOT_SAVING = "This game is not being saved";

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
    await first.button("New game").click();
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
