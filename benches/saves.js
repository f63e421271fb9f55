// What saving costs, and what it can lose. A peer is the dist/ folder of another release.
import { movesLostToKill } from "../tests/e2e/support/kill.js";
import { measureLongGame } from "./long-game.js";
import { measureManyGames } from "./many-games.js";
import { cost, gameReady, median, playTo, round, sleep, withBrowser } from "./support.js";

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const PRESSES = 20;

async function openLargeBoard(page, url) {
  await page.goto(url).then(() => gameReady(page));
  await page.evaluate(() => ["rows", "cols"].forEach((name) => window.game.setAttribute(name, 8)));
  return page.evaluate(() => window.game.state.moves);
}

async function movesLostToLeaving(page, url, leave) {
  await openLargeBoard(page, url);
  for (const key of ARROWS) await page.keyboard.press(key);
  const made = await page.evaluate(() => (window.game.move("left"), window.game.state.moves));
  const next = await leave(page);
  return { next, lost: made - (await openLargeBoard(next, url)) };
}

async function measureLosses({ newPageOnDisk, newProfile }, url) {
  const kills = [];
  for (let run = 0; run < 10; run++) kills.push(await movesLostToKill(url, newProfile(), 20 + 3 * run));
  let { page } = await newPageOnDisk();
  const context = page.context();
  await context.newPage();
  const losses = { "Killed: moves lost in each of ten runs": kills.join(" ") };
  for (const [name, leave] of [
    ["Reloaded", (page) => page.reload().then(() => page)],
    ["Closed", (page) => page.close().then(() => context.newPage())],
  ]) {
    let total = 0;
    for (let run = 0; run < 10; run++) {
      const { next, lost } = await movesLostToLeaving(page, url, leave);
      page = next;
      total += lost;
    }
    losses[`${name} straight after a move: moves lost in ten runs`] = total;
  }
  await context.close();
  return losses;
}

/** Main-thread milliseconds for each key press, with its animation and its save. */
async function timeMoves({ page, session }) {
  const { task } = await cost(session, async () => {
    for (let press = 0; press < PRESSES; press++) await page.keyboard.press(ARROWS[press % 4]).then(() => sleep(400));
  });
  return task / PRESSES;
}

async function measureMoves({ newPageOnDisk }, urls, move) {
  const tabs = [];
  for (const url of urls) {
    const tab = await newPageOnDisk();
    await openLargeBoard(tab.page, url);
    await tab.page.evaluate(playTo, move);
    tabs.push({ ...tab, times: [] });
  }
  await sleep(5000);
  for (let run = 0; run < 5; run++) for (const tab of tabs) tab.times.push(await timeMoves(tab));
  for (const { page } of tabs) await page.context().close();
  return tabs.map(({ times }) => round(median(times)));
}

export default async (peer) => {
  await measureLongGame();
  await measureManyGames();
  await withBrowser(async (browser) => {
    const urls = [await browser.locate(), ...(peer ? [await browser.locate(peer)] : [])];
    const figures = {};
    for (const url of urls)
      for (const [name, lost] of Object.entries(await measureLosses(browser, url))) (figures[name] ??= []).push(lost);
    for (const move of [100, 100_000])
      figures[`Main thread for a move at move ${move}, ms`] = await measureMoves(browser, urls, move);
    console.table(Object.fromEntries(Object.entries(figures).map(([name, [ours, peer]]) => [name, { ours, peer }])));
  });
};
