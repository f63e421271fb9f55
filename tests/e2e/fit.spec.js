// At any size and in any language, nothing is cut off, covered, or hidden to make room.
import { noonOf } from "./support/daily.js";
import { expect, Game, PHONE, test } from "./support/fixtures.js";
import { findMisfits } from "./support/misfits.js";
import { PANELS_2048, PANELS_SNAKE, SCENES_2048, SCENES_SNAKE } from "./support/scenes.js";

/** These include each side of every step in www/styles/layouts/, with the page's margins. */
const WIDTHS = [300, 320, 360, 412, 500, 555, 556, 640, 768, 1024, 1400];
const HEIGHTS = [280, 320, 360, 440, 515, 516, 534, 568, 664, 780, 1024, 1200];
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

/** The site's page is in an iframe, which can change its size much faster than a window. */
async function sweep({ game, page, site }, path, scenes, sizes) {
  await page.clock.install({ time: noonOf(5) });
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
      ["2048's modes and results", "./", SCENES_2048, SIZES],
      ["Snake's modes and results", "snake.html", SCENES_SNAKE, SIZES],
      ["2048's panels", "./", PANELS_2048, PANEL_SIZES],
      ["Snake's panels", "snake.html", PANELS_SNAKE, PANEL_SIZES],
    ]) {
      test(`${name} fit any window`, ({ game, page, site }) => sweep({ game, page, site }, path, scenes, sizes));
    }
  });
}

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
