// How long the player waits for the coach, in the page.
import { gameReady, median, round, withBrowser } from "./support.js";

/** Runs in the page. */
async function timeHint() {
  const start = performance.now();
  await window.game.hint();
  return performance.now() - start;
}

/** Runs in the page. The coach plays 1,000 moves from that board, and tries again until it lasts so long. */
async function timeLateReview({ fours, board }) {
  const { game } = window;
  game.closePanel();
  game.setAttribute("fours", fours);
  for (let attempt = 0; game.getAttribute("board") !== board || game.state.moves < 1000; attempt++) {
    game.setAttribute("seed", `late ${attempt}`);
    game.setAttribute("board", board);
    while (game.state.moves < 1000 && !game.state.over) game.move((await game.hint()).direction);
  }
  const start = performance.now();
  await game.review();
  return performance.now() - start;
}

export default () =>
  withBrowser(async ({ locate, newPage }) => {
    const { page } = await newPage();
    await page.goto(await locate()).then(() => gameReady(page));
    await page.evaluate(() =>
      Object.entries({ seed: "review", fours: 10 }).forEach((pair) => window.game.setAttribute(...pair)),
    );
    const first = await page.evaluate(timeHint);
    await page.evaluate(async () => {
      // One move in twelve is a slip, unless the board is tight, since a review works hardest on an untidy game.
      while (window.game.state.moves < 1000) {
        const { direction, moves } = await window.game.hint();
        const slip = Object.keys(moves).find((way) => way !== direction && moves[way]?.risk === 0);
        const isRoomy = window.game.state.cells.filter(Boolean).length < 12;
        if (!direction) throw new Error("The game ended early: choose another seed.");
        window.game.move(window.game.state.moves % 12 === 11 && isRoomy && slip ? slip : direction);
      }
    });
    await page.locator("[data-action=menu]").click();
    await page.locator(".body [data-action=learn]").click();
    const start = performance.now();
    await page.locator(".entry[data-action=review]").click();
    await page.locator(".working").waitFor({ state: "hidden" });
    const review = performance.now() - start;

    // Late boards are searched hardest, most of all with 50% fours.
    const lateReviews = [];
    for (const [fours, board] of [
      [10, "dcb6123500120001"],
      [50, "cba6123500120001"],
    ]) {
      lateReviews.push(await page.evaluate(timeLateReview, { fours, board }));
    }
    await page.evaluate(() => window.game.removeAttribute("board"));

    const hints = [];
    for (const code of [
      "edcb789a21432101",
      "dcba678910320012",
      "hgfe9abc21432101",
      "edcba56789432100000000001",
      "123456700",
    ]) {
      await page.evaluate((code) => window.game.importGame(code), code);
      hints.push(await page.evaluate(timeHint));
    }
    console.table({
      "The first hint, with its downloads from loopback, ms": { measured: round(first) },
      "A hint on five tight boards: median, ms": { measured: round(median(hints)) },
      "The slowest of them, ms": { measured: round(Math.max(...hints)), target: "< 150" },
      "Reviewing 1,000 moves, s": { measured: round(review / 1000), target: "< 3" },
      "The same from a sum of 14,500, with 10% fours": { measured: round(lateReviews[0] / 1000), target: "< 3" },
      "The same from 7,300, with 50% fours": { measured: round(lateReviews[1] / 1000), target: "< 3" },
    });
  });
