// The endgame ladder, a review's stages, and the `help` attribute.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, PHONE, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";

const { Coach, Game2048 } = await import(pathToFileURL(join(DIST, "engine.js")).href);

/** The coach's moves from that record on, until it makes `goal`. */
async function movesToMake(goal, record) {
  const ours = Game2048.import(record);
  const coach = await Coach.load();
  const moves = [];
  while (Math.max(...ours.state.cells) < goal) {
    moves.push(coach.advise(ours, { goal }).direction);
    ours.move(moves.at(-1));
  }
  return moves;
}

const playAll = (game, moves) => game.element.evaluate((game, moves) => moves.forEach((way) => game.move(way)), moves);
const rungs = (game) => game.dialog.locator(".level button");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an endgame is played with no download of the coach, and its stars are kept", async ({ game, site }) => {
    await game.open();
    await game.panel("Endgames");
    await expect(rungs(game)).toHaveCount(48);
    await expect(rungs(game).last()).toHaveAccessibleName(/^Make 32768\. Harder, Par \d\d, 0 stars$/);
    await rungs(game).first().tap();
    expect(await game.state()).toMatchObject({ mode: "puzzle", moves: 0 });
    await expect(game.text(/^0 moves · Par \d\d$/)).toBeVisible();
    await playAll(game, await movesToMake(256, await game.call("exportGame")));
    const stars = await game
      .part("result")
      .getByRole("img", { name: /^[123] stars?$/ })
      .getAttribute("aria-label");
    await game.button("Next").tap();
    await expect.poll(() => game.state()).toMatchObject({ moves: 0, won: false });
    await game.saved().then(() => game.reload());
    await game.panel("Endgames");
    await expect(rungs(game).first()).toHaveText("★".repeat(parseInt(stars)).padEnd(3, "☆"));
    await expect(rungs(game).nth(1)).toHaveText("☆☆☆");
    expect(site.requests.filter((path) => /coach|network/.test(path))).toEqual([]);
  });

  test("one switch grades each move", async ({ game }) => {
    await game.open();
    await game.panel("Endgames");
    await game.dialog.getByRole("switch", { name: "Grade my moves as I go" }).check();
    await rungs(game).first().tap();
    await game.play(1);
    await expect(game.text(/^\w+: (Best|Fine) · >?\d+%$/)).toBeVisible();
    expect(await game.state()).toMatchObject({ assisted: false });
  });

  test("a long game's review opens at its last stage, which can be played again", async ({ game }) => {
    await game.open();
    await game.call("newGame", { seed: "stages" });
    await playAll(game, await movesToMake(512, await game.call("exportGame")));
    await game.play();
    const { stages } = await game.call("review");
    const { goal, from, to, accuracy } = stages.at(-1);
    await game.button("Review").tap();
    await expect(game.element.locator(".working")).toBeHidden();
    const chosen = game.dialog.locator(".stages [aria-pressed=true]");
    await expect(chosen).toHaveText(`${goal}${Math.round(100 * accuracy)}%`);
    await expect(chosen).toBeInViewport({ ratio: 0.99 });
    await expect(game.dialog.getByRole("slider")).toHaveAttribute("min", String(from - 1));
    await expect(game.dialog.getByRole("slider")).toHaveValue(String(to));
    await game.dialog.getByRole("button", { name: /^512/ }).tap();
    await expect(game.dialog.getByRole("slider")).toHaveValue(String(from - 1));
    await game.button("Play this stage again").tap();
    await expect(game.text("Make 512.")).toBeVisible();
    expect(await game.call("hint")).toMatchObject({ goal: 512 });
    await game.button("Back to review").tap();
    await expect(chosen).toHaveText(/^512/);
  });

  test("in a long page, a stage that is played again brings its board into view", async ({ game, page }) => {
    await game.host(`<game-2048 keys="page"></game-2048><p style="height: 3000px">An article</p>`);
    await game.ready();
    await game.play();
    await game.button("Review").tap();
    const again = game.button("Play this stage again");
    await again.evaluate((button) => button.scrollIntoView());
    await again.tap();
    await expect(game.element.locator("[part=board]")).toBeInViewport({ ratio: 0.99 });
    // The second click of a double one on that button can land here.
    await game.element.locator("[data-fill=task]").dblclick({ position: { x: 8, y: 8 } });
    expect(await page.evaluate(() => String(getSelection()))).toBe("");
  });
});

test("with help off, nothing offers it and the methods still work", async ({ game, page }) => {
  await game.embed("help=off");
  await game.play(12);
  await expect(game.element.getByRole("button", { name: /^(Undo|Redo|Hint)$/ })).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("c");
  await game.panel("Settings");
  await expect(game.dialog.getByRole("switch", { name: /Undo|Warn/ })).toHaveCount(0);
  await game.call("closePanel");
  await game.panel("Review");
  await expect(game.dialog.getByText("This page has turned help off")).toBeVisible();
  await game.call("closePanel");
  expect(await game.state()).toMatchObject({ moves: 12, assisted: false });
  expect([await game.call("undo"), (await game.call("hint")).direction !== null]).toEqual([true, true]);
  await game.element.evaluate((game) => game.removeAttribute("help"));
  await expect(game.button("Hint")).toBeVisible();
});
