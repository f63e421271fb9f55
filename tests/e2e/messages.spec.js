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

test("an embed's caption gives way to a notice, and comes back", async ({ game }) => {
  await game.embed();
  await game.play(9);
  await game.call("race", await game.call("exportGame"));
  await game.play(3);
  await game.button("Finish").click();
  await expect(game.text("Race: Friend")).toBeHidden();
  await game.element.locator(".notice button").last().click();
  await expect(game.text("Race: Friend")).toBeVisible();
});

test("news of a win or of the end goes when it is undone", async ({ game }) => {
  await game.embed("board=aa00000000000000");
  await game.element.evaluate((game) => [game.move("left"), game.move("right")]);
  await expect(game.text("You made 2048! Keep going.")).toBeVisible();
  await game.element.evaluate((game) => [game.undo(), game.undo()]);
  await expect(game.text(/You made 2048/).filter({ visible: true })).toHaveCount(0);
  await game.play();
  await game.call("hint");
  await expect(game.text("No tile can move.")).toBeVisible();
  await game.call("undo");
  await expect(game.text(/No move is left|No tile can move/).filter({ visible: true })).toHaveCount(0);
});

test("a hint at the end says that no move is left, and marks nothing", async ({ game }) => {
  await game.embed("storage-key=k");
  const end = await game.play();
  await game.page.keyboard.press("c");
  await expect(game.element.locator(".notice p")).toHaveText("No move is left.");
  expect(await game.state()).toEqual(end);
  await game.call("undo");
  await expect(game.element.locator(".notice")).toHaveCount(0);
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

test("a link to a finished game shows its end, and leads to its replay", async ({ game }) => {
  await game.open();
  const { moves } = await game.play();
  await game.open(`?again#${await game.call("exportGame")}`);
  await expect(game.text("Shared game")).toBeVisible();
  await expect(game.text("Game over")).toBeVisible();
  await game.button("Review").click();
  await expect(game.text(`Move ${moves} of ${moves}`)).toBeVisible();
});

test("an open Settings panel follows another tab", async ({ game, context, site }) => {
  const other = new Game(await context.newPage(), site);
  for (const tab of [game, other]) await tab.open().then(() => tab.panel("Settings"));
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
