// Whether anything piles up over 100,000 moves and 1,000 mounts.
import { gameReady, watchWasmMemory, withBrowser } from "./support.js";

/** Runs in the page. A frame passes now and then, so that animations start and end. */
async function play(moves) {
  const { game } = window;
  for (let turn = 0; moves > 0; turn++) {
    moves -= game.move(["left", "down", "right", "up"][turn % 4]);
    if (game.state.over) game.newGame();
    if (turn % 200 === 0) await new Promise(requestAnimationFrame);
  }
}

/** Runs in the page. Each game is played, and its menu is opened. */
async function mount(count) {
  for (let index = 0; index < count; index++) {
    const game = document.body.appendChild(document.createElement(index % 2 ? "game-snake" : "game-2048"));
    await game.ready;
    game.shadowRoot.querySelector("[data-action=menu]").click();
    game.start?.();
    game.move?.("left");
    game.remove();
  }
}

export default () =>
  withBrowser(async ({ locate, newPage }) => {
    const { page, session } = await newPage();
    await page.addInitScript(watchWasmMemory);
    await page.goto(await locate()).then(() => gameReady(page));
    const rows = {};
    const count = async (name) => {
      // Two rounds, since finalisers run between them.
      for (const wait of [700, 100])
        await page.waitForTimeout(wait).then(() => session.send("HeapProfiler.collectGarbage"));
      const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
      const heap = Math.round((await session.send("Runtime.getHeapUsage")).usedSize / 1000);
      rows[name] = {
        nodes,
        listeners,
        "wasm KB": (await page.evaluate(() => window.wasmBytes())) / 1024,
        "heap KB": heap,
      };
    };
    for (const [work, unit, steps] of [
      [play, "moves", [1000, 50_000, 100_000]],
      [mount, "mounts", [10, 500, 1000]],
    ]) {
      for (const [index, total] of steps.entries()) {
        await page.evaluate(work, total - (steps[index - 1] ?? 0));
        // A new game has the same tiles and notice each time.
        await page.evaluate(() => window.game.newGame());
        await count(`${total} ${unit}`);
      }
    }
    console.table(rows);
  });
