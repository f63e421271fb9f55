// Kills a real browser in mid-play, as a crash or the system would.
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const MS_BETWEEN_MOVES = 333;

/** Runs in the page. The board is large, so that the game does not end. */
async function countMoves() {
  await customElements.whenDefined("game-snake");
  const game = document.querySelector("[fullpage]");
  for (const side of ["rows", "cols"]) game.setAttribute(side, 8);
  await game.ready;
  return game.state.moves;
}

async function launch(url, profile) {
  const options = { executablePath: process.env.TILECADE_BROWSER, serviceWorkers: "block" };
  const context = await chromium.launchPersistentContext(profile, options);
  const [page] = context.pages();
  await page.goto(url);
  await page.evaluate(countMoves);
  return { context, page };
}

/** Playwright starts a browser in a process group of its own. Its leader may be a script that wraps the browser. */
async function processGroupOf(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  return Number(execFileSync("ps", ["-o", "pgid=", "-p", String(id)], { encoding: "utf8" }));
}

/** Makes that many moves in a fresh `profile` folder, and kills every process straight after the last. */
export async function movesLostToKill(url, profile, presses) {
  const { context, page } = await launch(url, profile);
  const group = await processGroupOf(context.browser());
  for (let press = 0; press < presses; press++) {
    await page.waitForTimeout(MS_BETWEEN_MOVES);
    await page.keyboard.press(ARROWS[press % 4]);
  }
  const made = await page.evaluate(countMoves);
  const closed = context.waitForEvent("close");
  process.kill(-group, "SIGKILL");
  await closed;

  const again = await launch(url, profile);
  const kept = await again.page.evaluate(countMoves);
  await again.context.close();
  return made - kept;
}
