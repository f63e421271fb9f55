// What a Snake tick costs in the page. Usage: snake [PEER TICKS_A_SECOND]
import { execFileSync } from "node:child_process";
import { tour } from "../tests/e2e/support/snake.js";
import { cost, gameReady, median, round, sleep, withBrowser } from "./support.js";

/** Main-thread milliseconds a tick, while real keys steer in a circle. */
async function inRealTime({ page, session }, ticksASecond) {
  const [turns, gap] = [24, 500];
  let seconds;
  const { task } = await cost(session, async () => {
    const start = performance.now();
    for (let turn = 0; turn < turns; turn++) {
      await page.keyboard.press(["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"][turn % 4]);
      await sleep(gap);
    }
    seconds = (performance.now() - start) / 1000;
  });
  return round(task / seconds / ticksASecond);
}

async function fromRecord({ page }, url, record) {
  await page.addInitScript((record) => localStorage.setItem("frame:bench:snake:game:42x61-wrap-10", record), record);
  await page
    .goto(`${url}frame.html?game=snake&rows=42&cols=61&walls=wrap&storage-key=bench`)
    .then(() => gameReady(page));
  const game = page.locator("game-snake");
  const { length } = await game.evaluate((game) => game.state.body);
  await game.evaluate((game) => {
    window.writes = 0;
    window.observer = new MutationObserver((changes) => (window.writes += changes.length));
    window.observer.observe(game.shadowRoot, { subtree: true, attributes: true, childList: true });
  });
  await game.evaluate(tour, { ticks: 1000 });
  const writes = await page.evaluate(() => window.observer.disconnect() ?? window.writes);
  const times = [];
  for (let round = 0; round < 7; round++) {
    times.push(
      await page.evaluate(
        `{ const start = performance.now(); (${tour})(game, { ticks: 1000 }); performance.now() - start }`,
      ),
    );
  }
  await page.close();
  return { length, "DOM writes a tick": round(writes / 1000), "script µs a tick": round(median(times)) };
}

export default (peer, peerSpeed) =>
  withBrowser(async ({ locate, newPage }) => {
    const [url, ours] = [await locate(), await newPage()];
    await ours.page.goto(`${url}frame.html?game=snake&seed=bench`).then(() => gameReady(ours.page));
    const times = { Tilecade: await inRealTime(ours, 10) };
    if ((await ours.page.evaluate(() => window.game.state.status)) !== "running")
      throw new Error("The snake did not survive.");
    await ours.page.close();
    const records = execFileSync("cargo", ["bench", "--quiet", "--bench", "cores", "--", "snakes"], {
      encoding: "utf8",
    });
    const rows = [];
    for (const record of records.trim().split("\n")) rows.push(await fromRecord(await newPage(), url, record));
    console.table(rows);

    if (peer) {
      if (!(peerSpeed > 0)) throw new Error("Give the peer's ticks a second after its folder or URL.");
      const theirs = await newPage();
      await theirs.page.goto(await locate(peer));
      await theirs.page
        .getByRole("button", { name: /play|start/i })
        .first()
        .click();
      times.Peer = await inRealTime(theirs, Number(peerSpeed));
      times.Ratio = round(times.Tilecade / times.Peer);
    }
    console.table({ "Main-thread ms a tick, motion included": times });
  });
