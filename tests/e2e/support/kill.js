// Kills a real browser in mid-play, as a crash or the system would.
import { chromium } from "@playwright/test";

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

/** Makes that many moves in a fresh `profile` folder, and kills every process straight after the last. */
export async function movesLostToKill(url, profile, presses) {
  const { context, page } = await launch(url, profile);
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  for (let press = 0; press < presses; press++) {
    await page.waitForTimeout(MS_BETWEEN_MOVES);
    await page.keyboard.press(ARROWS[press % 4]);
  }
  const made = await page.evaluate(countMoves);
  const closed = context.waitForEvent("close");
  // Playwright starts the browser as the leader of a group, which has all its processes.
  process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
  await closed;

  const again = await launch(url, profile);
  const kept = await again.page.evaluate(countMoves);
  await again.context.close();
  return made - kept;
}
