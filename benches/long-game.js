// What a long game costs: its link, a move, loading, seeking and memory.
import { gameReady, median, playTo, round, watchWasmMemory, withBrowser } from "./support.js";

const LONG = 100_000;

export const measureLongGame = () =>
  withBrowser(async ({ locate, newPage }) => {
    const [url, { page, session }] = [await locate(), await newPage()];
    const press = (selector) => page.locator(selector).click();
    await page.addInitScript(watchWasmMemory);
    await page.goto(url).then(() => gameReady(page));
    await page.evaluate(() => ["rows", "cols"].forEach((name) => window.game.setAttribute(name, 8)));

    // Each span is one round of the steps in the header, so it includes one rewrite of the whole save.
    const span = async (from) => (await page.evaluate(playTo, from), page.evaluate(playTo, from + 401));
    const early = [];
    for (let game = 0; game < 9; game++)
      early.push(await page.evaluate(() => window.game.newGame()).then(() => span(100)));
    await page.evaluate(playTo, 1000);
    await press("[data-action=menu]").then(() => press(".entry[data-action=share]"));
    const link = await page.locator("[name=game]").inputValue();
    await page.keyboard.press("Escape");
    const late = [];
    for (let round = 0; round < 9; round++) late.push(await span(LONG + 402 * round));

    const loads = [];
    for (let load = 0; load < 5; load++) {
      await page.goto(url).then(() => gameReady(page));
      const time = await page.evaluate(() => {
        const start = performance.now();
        ["rows", "cols"].forEach((name) => window.game.setAttribute(name, 8));
        return window.game.state.moves && performance.now() - start;
      });
      loads.push(time);
    }
    for (const selector of ["[data-action=menu]", ".body [data-action=learn]", ".entry[data-action=review]"])
      await press(selector);
    const seeks = await page.locator("[name=position]").evaluate((slider) =>
      Array.from({ length: 200 }, (_, index) => {
        const start = performance.now();
        slider.value = (index * 61_803) % slider.max;
        slider.dispatchEvent(new Event("input"));
        slider.getBoundingClientRect();
        return performance.now() - start;
      }),
    );
    await session.send("HeapProfiler.collectGarbage");
    const bytes =
      (await session.send("Runtime.getHeapUsage")).usedSize + (await page.evaluate(() => window.wasmBytes()));

    console.table({
      "Link to a 1,000-move game, characters": { measured: link.length, target: "< 400" },
      "A call of move() at move 100, µs": { measured: round(median(early)) },
      "The same at move 100,000, µs": { measured: round(median(late)), target: "≤ 2×" },
      "Loading that game in a fresh page, ms": { measured: round(median(loads)), target: "< 100" },
      "The slowest of 200 seeks, with layout, ms": { measured: round(Math.max(...seeks)), target: "< 16" },
      "Wasm memory and JavaScript heap, MB": { measured: round(bytes / 1e6), target: "< 32" },
    });
  });
