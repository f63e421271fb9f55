// A message is true, plain, and out of the way.
import { expect, Game, PHONE, test } from "./support/fixtures.js";

/** The controls and cells that something lies over. */
const covered = (game, selector) =>
  game.element.locator(selector).evaluate((cover) => {
    const [root, box] = [cover.getRootNode(), cover.getBoundingClientRect()];
    const others = [...root.querySelectorAll("button, [part=cell]"), ...root.host.querySelectorAll("a")];
    const overlaps = ({ left, right, top, bottom }) =>
      Math.min(right, box.right) - Math.max(left, box.left) > 1 &&
      Math.min(bottom, box.bottom) - Math.max(top, box.top) > 1;
    return others
      .filter((node) => !cover.contains(node) && node.checkVisibility({ visibilityProperty: true }))
      .filter((node) => overlaps(node.getBoundingClientRect()))
      .map((node) => node.outerHTML);
  });

for (const [width, height] of [
  [1366, 650],
  [900, 650],
  [390, 664],
  [320, 568],
  [568, 320],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...(width < 900 && PHONE), viewport: { width, height } });
    test("no notice or label covers a control or a tile", async ({ game }) => {
      for (const open of [() => game.open(), () => game.embed(), () => game.embed("controls=minimal")]) {
        await open();
        await game.play(3);
        await game.call("hint");
        await game.call("newGame");
        await expect(game.button("Bring it back")).toBeVisible();
        expect(await covered(game, ".notice:visible")).toEqual([]);
      }
      await game.open(`#${"1".repeat(64)}`);
      await expect(game.text("Shared game")).toBeVisible();
      expect(await covered(game, ".caption")).toEqual([]);
    });
  });
}

test("an embed's caption and a notice can both be read", async ({ game }) => {
  await game.embed();
  await game.play(9);
  await game.call("race", await game.call("exportGame"));
  await game.play(3);
  await game.button("Finish").click();
  const [notice, caption] = [
    await game.element.locator(".notice").boundingBox(),
    await game.text("Race: Friend").boundingBox(),
  ];
  expect(notice.y + notice.height).toBeLessThan(caption.y);
});

test("a language that did not load is told of plainly, until one does", async ({ game, site }) => {
  site.rewrite = (path, reply) => /zh-Hans/.test(path) && (reply.status = 404);
  await game.embed("lang=zh-Hans");
  await expect(game.element.locator(".notice p")).toHaveText(
    "The language could not load. Reload the page to try again.",
  );
  expect(await game.events("game-error")).toEqual([{ message: expect.stringMatching(/zh-Hans.*404/) }]);
  await game.element.evaluate((game) => (game.lang = "zh-Hant"));
  await expect(game.element.locator(".notice")).toHaveCount(0);
});

test("a resumed game says so until its next move, and one move is not “1 moves”", async ({ game }) => {
  await game.open();
  await game.reload();
  await expect(game.text("Resumed")).toBeHidden();
  await game.play(1);
  await game.reload();
  await expect(game.text("Resumed")).toBeVisible();
  await game.panel("Review");
  await expect(game.element.locator("[data-fill=reviewed]")).toHaveText("Reviewed 1 of 1 move");
  await game.play(1);
  await expect(game.text("Resumed")).toBeHidden();
});

test("an open Settings panel follows another tab", async ({ game, context, site }) => {
  const other = new Game(await context.newPage(), site);
  for (const tab of [game, other]) await tab.open().then(() => tab.panel("Settings"));
  await other.more();
  await other.dialog.getByLabel("Animation").selectOption("Fast");
  await expect(game.dialog.getByLabel("Animation")).toHaveValue("fast");
});

test("a start time that is out of range shows no date", async ({ game }) => {
  await game.open();
  await game.play(3);
  await game.call("newGame");
  const [key, header] = Object.entries(await game.storage()).find(([key]) => key.startsWith("header:"));
  await game.amend({ [key]: header.replace(/\|\d{13}\|/, `|${"9".repeat(18)}|`) });
  await game.panel("My games");
  await expect(game.element.locator(".games small")).toHaveText("3 moves");
});

test("a language that fails in Settings is told of there", async ({ game, site }) => {
  site.rewrite = (path, reply) => /de\b.*txt/.test(path) && (reply.status = 404);
  await game.embed();
  await game.panel("Settings");
  await game.dialog.getByLabel("Language").selectOption("de");
  await expect(game.dialog.getByRole("status")).toHaveText(/^The language could not load/);
});

test("a dialog that the system's Back closes gives way to the panel that led to it", async ({ game }) => {
  await game.embed();
  await game.panel("Import and backup");
  for (const panel of ["settings", "menu"]) {
    await game.dialog.evaluate((dialog) => dialog.close());
    await expect(game.element.locator("dialog:modal")).toHaveAttribute("data-panel", panel);
  }
});
