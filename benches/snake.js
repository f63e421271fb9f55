// What Snake costs in the page, in real time. Usage: snake [PEER TICKS_A_SECOND]
import { execFileSync } from "node:child_process";
import { tour } from "../tests/e2e/support/snake.js";
import { cost, gameReady, round, sleep, withBrowser } from "./support.js";

const FRAMES_A_SECOND = 60;

/** Main-thread milliseconds a second, during `action`. */
async function load(session, action) {
  const start = performance.now();
  const { task } = await cost(session, action);
  return (1000 * task) / (performance.now() - start);
}

/** Real keys steer in a circle. */
async function circle(page, turns) {
  for (let turn = 0; turn < turns; turn++) {
    await page.keyboard.press(["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"][turn % 4]);
    await sleep(500);
  }
}

/** The peer starts in its top left corner, where a circle that drifts would soon hit a wall. */
async function leaveCorner(page) {
  for (const key of ["ArrowRight", "ArrowDown"]) {
    await page.keyboard.press(key);
    await sleep(1000);
  }
}

/** Runs in the page. Counts frames, and those that were missed. */
function countFrames(framesASecond) {
  window.frameCount = { all: 0, dropped: 0 };
  let last;
  requestAnimationFrame(function count(now) {
    const frames = Math.max(1, Math.round(((now - (last ?? now)) * framesASecond) / 1000));
    window.frameCount.all += frames;
    window.frameCount.dropped += frames - 1;
    last = now;
    requestAnimationFrame(count);
  });
}

export default (peer, peerSpeed) =>
  withBrowser(async ({ locate, newPage }) => {
    const [url, figures] = [await locate(), {}];
    /** Gives `measure` the site's page with that in storage, and checks that the snake survived. */
    async function play(storage, attributes, measure) {
      const { page, session } = await newPage();
      await page.addInitScript((storage) => Object.assign(localStorage, storage), storage);
      await page.goto(`${url}snake.html`).then(() => gameReady(page));
      await page.evaluate(
        (all) => Object.entries(all).forEach((pair) => window.game.setAttribute(...pair)),
        attributes,
      );
      await sleep(500);
      const result = await measure(page, session);
      if ((await page.evaluate(() => window.game.state.status)) === "over")
        throw new Error("The snake did not survive.");
      await page.close();
      return result;
    }
    const [usual, still] = [
      { rows: 15, cols: 17, walls: "wrap", seed: "bench", pace: "steady" },
      { "tilecade:setting:motion": "off" },
    ];
    const circling = (page, session) => load(session, () => circle(page, 24));
    figures["Main-thread ms a tick, motion off"] = (await play(still, usual, circling)) / 10;
    figures["Main-thread ms a frame, gliding"] = (await play({}, usual, circling)) / FRAMES_A_SECOND;
    figures["Main-thread ms a second, paused"] = await play({}, usual, async (page, session) => {
      await circle(page, 2);
      await page.keyboard.press("Space").then(() => sleep(1500));
      return load(session, () => sleep(3000));
    });
    figures["% of frames dropped in 30 s, CPU 4× slower"] = await play({}, usual, async (page, session) => {
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.evaluate(countFrames, FRAMES_A_SECOND);
      await circle(page, 60);
      return page.evaluate(() => (100 * window.frameCount.dropped) / window.frameCount.all);
    });

    const records = execFileSync("cargo", ["bench", "--quiet", "--bench", "cores", "--", "snakes"], {
      encoding: "utf8",
    });
    for (const record of records.trim().split("\n")) {
      const storage = { "tilecade:snake:game:42x61-wrap-10+pace=steady": record };
      await play(storage, { rows: 42, cols: 61, walls: "wrap", pace: "steady" }, async (page, session) => {
        const length = await page.evaluate(() => window.game.state.body.length);
        await page.evaluate(`{
          const turn = () => (${tour})(game, { onlyTurns: true });
          game.addEventListener("game-change", turn);
          game.start();
        }`);
        const spent = await load(session, () => sleep(10_000));
        figures[`Main-thread ms a frame on 61×42, at length ${length}`] = spent / FRAMES_A_SECOND;
      });
    }

    if (peer) {
      if (!(peerSpeed > 0)) throw new Error("Give the peer's ticks a second after its folder or URL.");
      const { page, session } = await newPage();
      await page.goto(await locate(peer));
      const playButton = page.getByRole("button", { name: /play|start/i }).first();
      // A mouse that rested on the page would add a hit test to each of the peer's ticks.
      await playButton.dispatchEvent("click");
      await leaveCorner(page);
      figures["The peer's main-thread ms a tick"] = (await circling(page, session)) / Number(peerSpeed);
      if (await playButton.isVisible()) throw new Error("The peer's snake did not survive.");
    }
    console.table(Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, round(figure)])));
  });
