// At any size and in any language, nothing is cut off, covered, or hidden to make room.
import { noonOf } from "./support/daily.js";
import { expect, Game, MODULE, PHONE, test } from "./support/fixtures.js";
import { findMisfits } from "./support/misfits.js";
import { crash, PANELS_2048, PANELS_SNAKE, press, SCENES_2048, SCENES_SNAKE } from "./support/scenes.js";

/** These include each side of every step in www/styles/layouts/, with the page's margins. */
const WIDTHS = [300, 320, 360, 412, 500, 555, 556, 640, 768, 1024, 1400];
const HEIGHTS = [280, 315, 316, 360, 440, 515, 516, 534, 568, 664, 780, 1024, 1200];
const SIZES = WIDTHS.flatMap((width) => HEIGHTS.map((height) => [width, height]));
const PANEL_SIZES = [
  [300, 280],
  [300, 500],
  [320, 568],
  [390, 664],
  [568, 280],
  [768, 1024],
  [1100, 530],
  [1400, 1200],
];

/** An embed fills its container's width, and is as tall as it needs to be. */
const EMBED_SIZES = [300, 320, 360, 379, 380, 412, 500].map((width) => [width, 1200]);

/** The game's page is in an iframe, which can change its size much faster than a window. */
async function sweep({ game, page, site }, path, scenes, sizes) {
  await page.clock.install({ time: noonOf(5) });
  for (const tag of ["game-2048", "game-snake"]) {
    const embed = `<${tag} storage-key="saves" link-base="${site.url}"></${tag}>`;
    site.files.set(`${tag}.html`, `<!doctype html>${MODULE}<body style="margin: 0">${embed}`);
  }
  const style = "position: fixed; inset: 0 auto auto 0; width: 360px; height: 640px; border: 0";
  await game.host(`<iframe src="${path}" style="${style}"></iframe>`, "");
  const framed = new Game(page, site, page.frameLocator("iframe").locator("game-2048, game-snake"));
  await framed.ready();
  const misfits = [];
  for (const [name, reach] of scenes) {
    await reach(framed);
    await framed.opened();
    for (const misfit of await framed.element.evaluate(findMisfits, sizes)) misfits.push(`${name}: ${misfit}`);
  }
  expect(misfits).toEqual([]);
}

for (const locale of ["en", "de", "ar"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, timezoneId: "UTC", hasTouch: true, viewport: { width: 1400, height: 1200 } });
    test.use({ contextOptions: { reducedMotion: "reduce" } });

    for (const [name, path, scenes, sizes] of [
      ["2048's modes and results fit any window", "./", SCENES_2048, SIZES],
      ["Snake's modes and results fit any window", "snake.html", SCENES_SNAKE, SIZES],
      ["2048's panels fit any window", "./", PANELS_2048, PANEL_SIZES],
      ["Snake's panels fit any window", "snake.html", PANELS_SNAKE, PANEL_SIZES],
      ["2048's modes and results fit any embed", "game-2048.html", SCENES_2048, EMBED_SIZES],
      ["Snake's modes and results fit any embed", "game-snake.html", SCENES_SNAKE, EMBED_SIZES],
    ]) {
      test(name, ({ game, page, site }) => sweep({ game, page, site }, path, scenes, sizes));
    }
  });
}

test.describe("with a page's own long title and words", () => {
  test.use({ timezoneId: "UTC", hasTouch: true, viewport: { width: 1400, height: 1200 } });
  test.use({ contextOptions: { reducedMotion: "reduce" } });
  const tiles = "Dust,Pebble,Rock,Comet,Moon,Planet,Gas giant,Star,Nebula,Spiral galaxy,The universe";
  const path = `frame.html?${new URLSearchParams({ "game-title": "The great night sky contest of 2027", tiles })}`;

  // Longer words need the most room at the narrowest width of each layout.
  const sizes = SIZES.filter(([width]) => [300, 360, 556, 1024].includes(width));

  test("modes and results fit any window", ({ game, page, site }) =>
    sweep({ game, page, site }, path, SCENES_2048, sizes));
  test("panels fit any window", ({ game, page, site }) => sweep({ game, page, site }, path, PANELS_2048, PANEL_SIZES));
});

test.describe("on an upright phone", () => {
  test.use({ ...PHONE, timezoneId: "UTC" });

  test("the board has nine tenths of the width, in the player's own game and in the daily one", async ({
    game,
    page,
  }) => {
    await game.open();
    for (const step of [() => {}, () => game.part("daily").click()]) {
      await step();
      for (const [width, height] of [
        [300, 540],
        [320, 568],
        [360, 560],
        [375, 553],
        [390, 664],
        [390, 780],
        [430, 932],
      ]) {
        await page.setViewportSize({ width, height });
        expect((await game.part("board").boundingBox()).width).toBeGreaterThanOrEqual(0.9 * width);
        expect(await game.element.evaluate(findMisfits)).toEqual([]);
      }
    }
  });

  test("Snake's original field stands upright, and takes the height that its small cells need", async ({
    game,
    page,
  }) => {
    await game.open("snake.html");
    await press(game, "menu", "choices", "reference");
    for (const [width, height, cell] of [
      [320, 568, 5.3],
      [320, 640, 6.5],
      [390, 664, 6.9],
      [390, 844, 8.8],
    ]) {
      await page.setViewportSize({ width, height });
      expect((await game.part("board").boundingBox()).width / 41).toBeGreaterThanOrEqual(cell);
    }
  });
});

test.describe("a sprint", () => {
  test.use(PHONE);

  test("shows its goal and its splits on a phone's side, and its time against the best when upright", async ({
    game,
    page,
  }) => {
    await page.clock.install();
    await page.setViewportSize({ width: 568, height: 280 });
    await game.open("frame.html?mode=sprint&goal=256&seed=a&rows=5&cols=5");
    await game.play();
    await game.call("newGame");
    await game.play(12);
    await page.clock.fastForward(20_000);
    while (!(await game.state()).cells.includes(128)) await game.play(4);
    await expect(game.text("Make 256.")).toBeInViewport({ ratio: 1 });
    await expect(game.element.locator(".splits li")).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 320, height: 568 });
    await game.play();
    for (const words of [/^Against your best: 2\d\.\d s behind$/, /^0:2\d\.\d$/]) {
      await expect(game.part("result").getByText(words)).toBeInViewport({ ratio: 1 });
    }
  });
});

test.describe("in someone's page", () => {
  const placesOf = (...parts) => Promise.all(parts.map((part) => part.boundingBox()));

  for (const field of ["rows=15 cols=17", "rows=17 cols=15"]) {
    test(`the result of a Snake with ${field} takes no more room than its field had`, async ({ game }) => {
      for (const width of [300, 412, 500]) {
        await game.embed(`${field} style="width: ${width}px"`, "game-snake");
        const [whole, tools] = await placesOf(game.element, game.element.locator(".tools"));
        await crash(game);
        await expect(game.part("result")).toBeVisible();
        const height = expect.closeTo(whole.height, 0);
        expect(await placesOf(game.element, game.element.locator(".tools"))).toEqual([{ ...whole, height }, tools]);
      }
    });
  }

  test("2048's result moves neither the board nor the tools, and a player sees it without scrolling", async ({
    game,
    page,
  }) => {
    await game.embed(`board=aa00000000000000 style="margin-bottom: 1000px"`);
    const parts = [game.part("board"), game.element.locator(".tools")];
    const before = await placesOf(...parts);
    await page.keyboard.press("ArrowLeft");
    await expect(game.part("result")).toBeInViewport({ ratio: 1 });
    expect(await placesOf(...parts)).toEqual(before);
    await page.evaluate(() => scrollBy(0, 100));
    const [board, card] = await placesOf(game.part("board"), game.part("result"));
    expect(card.y).toBeGreaterThan(board.y + board.height);
    const target = (point) =>
      game.element.evaluate((game, [x, y]) => game.shadowRoot.elementFromPoint(x, y).closest(".board") !== null, point);
    expect(await target([board.x + 50, board.y + board.height - 50])).toBe(true);
  });
});

test("a panel's styles reach only that panel", async ({ game }) => {
  await game.embed(`mode=sprint goal=512 board="6677000000000000"`);
  await game.call("move", "left");
  await game.call("move", "left");
  const look = () =>
    game.element.evaluate((game) =>
      [...game.shadowRoot.querySelectorAll(".layout > :not(dialog, .stage), .layout > :not(dialog, .stage) *")].map(
        (node) => {
          const style = getComputedStyle(node);
          return ["display", "gap", "margin", "padding", "font", "border", "background"]
            .map((name) => style[name])
            .join();
        },
      ),
    );
  await game.page.keyboard.press("Space");
  const before = await look();
  await game.page.keyboard.press("?");
  await expect(game.dialog).toBeVisible();
  expect(await look()).toEqual(before);
});
