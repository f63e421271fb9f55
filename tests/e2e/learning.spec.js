// The analysis, learning from mistakes, practice and the editor.
import { expect, PHONE, test } from "./support/fixtures.js";

/** Played badly, this game has several mistakes to learn from. */
const MISTAKES = "mistakes-62";

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const remark = (game) => game.dialog.locator(".remark");

/** Loses a game badly, and opens its review. */
async function loseAndReview(game) {
  await game.open();
  await game.call("newGame", { seed: MISTAKES });
  const own = await game.play();
  const review = await game.call("review");
  await game.button("Review").click();
  await expect(game.text("One habit to work on:")).toBeVisible();
  return { own, review };
}

test("review() grades every move, is the same every time, and changes nothing", async ({ game }) => {
  await game.embed();
  expect(await game.call("review")).toEqual({ accuracy: null, moves: [], lessons: [], stages: [] });
  await game.call("newGame", { seed: MISTAKES });
  const own = await game.play();
  const [review, again] = await game.element.evaluate((game) => Promise.all([game.review(), game.review()]));
  expect([again, review.moves.length, review.moves.at(-1).chance, await game.state()]).toEqual([
    review,
    own.moves,
    0,
    own,
  ]);
  expect([review.accuracy > 0.3, review.accuracy < 0.9, review.lessons.length > 1]).toEqual([true, true, true]);
  for (const { move, played, better, reason } of review.lessons)
    expect([review.moves[move - 1].grade, played === better, reason]).toEqual([
      expect.stringMatching(/mistake|blunder/),
      false,
      expect.stringContaining(capital(played)),
    ]);
});

test("the analysis agrees with review(), and goes from mistake to mistake with both boards", async ({ game, page }) => {
  const { own, review } = await loseAndReview(game);
  const count = (grade) => String(review.moves.filter((move) => move.grade === grade).length);
  await expect(game.dialog.locator(".report dd")).toHaveText([
    `${Math.round(100 * review.accuracy)}%`,
    count("mistake"),
    count("blunder"),
  ]);
  await expect(game.text(`Chance of making ${review.stages.at(-1).goal}: 0%.`)).toBeVisible();

  const slider = game.dialog.getByRole("slider");
  await slider.click();
  expect(Math.abs((await slider.inputValue()) - own.moves / 2)).toBeLessThan(2);
  await page.keyboard.press("Home");
  const blamed = [...review.moves.keys()].filter(
    (index) => index > 0 && /mistake|blunder/.test(review.moves[index].grade),
  );
  await game.button("Next mistake").click();
  await page.keyboard.press("ArrowDown");
  await expect(slider).toHaveValue(String(blamed[1]));
  await game.button("Previous mistake").click();
  await expect(slider).toHaveValue(String(blamed[0]));

  const [{ move, played, better, reason }] = review.lessons;
  await slider.fill(String(move - 1));
  await expect(remark(game)).toContainText(reason);
  await expect(game.dialog.locator(".outcomes small")).toHaveText([
    `Played: ${capital(played)}`,
    `Better: ${capital(better)}`,
  ]);
  const before = await game.drawn(".staged");
  await game.button("Try moves").click();
  await page.keyboard.press(`Arrow${capital(better)}`);
  expect(await game.drawn(".staged")).not.toEqual(before);
  await expect(game.element.locator(".staged .marks")).toBeVisible();
  await game.button("One move back").click();
  expect([await game.drawn(".staged"), await game.state()]).toEqual([before, own]);

  await game.button("Close").click();
  await game.panel("My games");
  await expect(game.text(`In 1 reviewed game: ${Math.round(100 * review.accuracy)}%`)).toBeVisible();
});

test("each lesson hides its answer, judges a try, explains, and goes on", async ({ game, page }) => {
  const { own, review } = await loseAndReview(game);
  await game.button("Learn from your mistakes").click();
  for (const [index, { move, played, better }] of review.lessons.entries()) {
    await expect(remark(game)).toContainText(`At move ${move} you played ${capital(played)}.`);
    if (index === 0) {
      await page.keyboard.press(`Arrow${capital(played)}`);
      await expect(remark(game)).toContainText("Try another.");
    }
    await expect(remark(game)).not.toContainText(capital(better));
    await expect(game.element.locator(".staged .marks")).toBeHidden();
    await page.keyboard.press(`Arrow${capital(better)}`);
    await expect(remark(game)).toContainText(`Yes: ${capital(better)}!`);
    await expect(game.element.locator(".staged .marks")).toHaveAttribute("data-best", better);
    await page.keyboard.press("Enter");
  }
  await expect(remark(game)).toContainText(`${review.lessons.length - 1} of ${review.lessons.length} at the first try`);
  await game.button("Done").click();
  await expect(game.text("One habit to work on:")).toBeVisible();
  expect(await game.state()).toEqual(own);
});

test("free moves in an unfinished game ask first", async ({ game }) => {
  await game.embed();
  await game.play(12);
  await game.panel("Review");
  // The report moves the buttons when it comes.
  await expect(game.element.locator(".working")).toBeHidden();
  await game.button("Try moves").click();
  await expect(game.button("Go ahead")).toBeFocused();
  await game.button("Go ahead").click();
  await expect(game.text("Try any moves you like")).toBeVisible();
  expect(await game.state()).toMatchObject({ assisted: true, moves: 12 });
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the editor sets cells by taps, and leads to analysis, a link or play", async ({ game }) => {
    await game.open();
    const own = await game.play(5);
    const setUp = async () => {
      await game.panel("Set up a board");
      await game.button("Clear").click();
      await game.button("Ask the coach").click();
      await expect(game.text("The board has no tiles.")).toBeVisible();
      for (const [tile, cell] of [
        ["512", "1, column 1"],
        ["8", "2, column 3"],
        ["8", "4, column 4"],
        ["8", "4, column 4"],
      ]) {
        await game.dialog.getByRole("radio", { name: tile, exact: true }).check();
        await game.element.getByRole("button", { name: `Row ${cell}` }).tap();
      }
    };
    const cells = [512, 0, 0, 0, 0, 0, 8, ...Array(9).fill(0)];
    await setUp();
    await game.button("Ask the coach").click();
    await expect(game.element.locator(".staged .marks")).toBeVisible();
    await expect(game.dialog.getByRole("heading", { level: 2 })).toBeFocused();
    expect([await game.drawn(".staged"), await game.state()]).toEqual([cells, own]);
    await game.button("Share").click();
    const link = await game.dialog.getByRole("textbox").inputValue();
    for (const panel of ["review", "editor"]) {
      await game.button("Close").click();
      await expect(game.dialog).toHaveAttribute("data-panel", panel);
    }
    expect(await game.drawn(".staged")).toEqual(cells);
    await game.button("Play").click();
    expect((await game.state()).cells).toEqual(cells);
    await game.call("openLink", link);
    expect((await game.state()).cells).toEqual(cells);
    await game.button("Go back").click();
    expect(await game.state()).toEqual(own);
  });
});

test("practice can be tried again when the coach did not load", async ({ game, site }) => {
  await loseAndReview(game);
  site.rewrite = (path, reply) => /network/.test(path) && (reply.status = 503);
  await game.reload();
  await game.panel("Practice");
  await expect(game.text(/coach could not start/)).toBeVisible();
  site.rewrite = () => {};
  await game.button("Try again").click();
  await expect(remark(game)).toContainText("Find the best move.");
  await expect(game.text(/coach could not start/)).toBeHidden();
});
