// What a long history costs: starting, opening My games, and making and restoring a backup.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../tests/e2e/support/server.js";
import { gameReady, median, round, sleep, watchWasmMemory, withBrowser } from "./support.js";

const WAYS = ["left", "down", "right", "up"];

/** A backup's entry for a game that is played to its end, by `docs/formats.md`. */
function entryOf(game, id, rules) {
  for (let turn = 0, blocked = 0; blocked < 4; turn++) blocked = game.move(WAYS[turn % 4]) ? 0 : blocked + 1;
  const { moves, score, cells } = game.state;
  const summary = [1, id, Date.UTC(2026, 0, 1) + id * 60_000, "", rules, "o", moves, score, Math.max(...cells)];
  return [`2048:past:${id}`, [...summary, game.exportGame()].join("|")];
}

const backupOf = (entries) =>
  Buffer.from(JSON.stringify({ "tilecade-backup": 1, entries: Object.fromEntries(entries) }));

async function open({ page }, url) {
  await page.addInitScript(watchWasmMemory);
  await page.goto(url).then(() => gameReady(page));
}

async function openFiles(page) {
  for (const selector of ["[data-action=menu]", ".body [data-action=settings]", ".body [data-action=files]"])
    await page.locator(selector).click();
}

/** Milliseconds, and the megabytes by which the wasm's memory and the JavaScript heap grew at their highest. */
async function measure({ page, session }, action) {
  const heap = async () => (await session.send("Runtime.getHeapUsage")).usedSize;
  const wasm = () => page.evaluate(() => window.wasmBytes());
  await session.send("HeapProfiler.collectGarbage");
  const before = { heap: await heap(), wasm: await wasm(), time: performance.now() };
  let highest = before.heap;
  const sampler = setInterval(async () => (highest = Math.max(highest, await heap())), 50);
  await action();
  const time = performance.now() - before.time;
  clearInterval(sampler);
  return { time, memory: (highest - before.heap + (await wasm()) - before.wasm) / 1e6 };
}

async function restore(tab, buffer) {
  await openFiles(tab.page);
  return measure(tab, async () => {
    await tab.page.locator("[type=file]").setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
    await tab.page.locator("[data-do=restore]").click({ timeout: 300_000 });
    await tab.page.getByText("The backup is restored").waitFor({ timeout: 300_000 });
  });
}

async function backUp(tab) {
  await openFiles(tab.page);
  const downloaded = tab.page.waitForEvent("download", { timeout: 300_000 });
  return measure(tab, () => Promise.all([downloaded, tab.page.locator("[data-do=backup]").click()]));
}

async function timeStart({ page }) {
  await page.reload({ waitUntil: "commit" });
  await gameReady(page);
  return page.evaluate(() => window.readyAt);
}

/** Runs before a page. */
async function noteReady() {
  await customElements.whenDefined("game-snake");
  await document.querySelector("[fullpage]").ready;
  window.readyAt = performance.now();
}

/** Runs in the page. From the press until the frame with the rows has been drawn. */
async function timeMyGames() {
  const root = window.game.shadowRoot;
  root.querySelector("[data-action=menu]").click();
  await new Promise((resume) => setTimeout(resume, 500));
  const start = performance.now();
  root.querySelector(".body [data-action=history]").click();
  do await new Promise(requestAnimationFrame);
  while (!root.querySelector(".games li"));
  await new Promise((resume) => setTimeout(resume));
  return performance.now() - start;
}

export const measureManyGames = () =>
  withBrowser(async ({ locate, newPageOnDisk }) => {
    const url = await locate();
    const { Game2048 } = await import(pathToFileURL(join(DIST, "engine.js")));
    const games = Array.from({ length: 10_000 }, (_, index) =>
      entryOf(new Game2048({ seed: String(index) }), index + 1, "4x4-50"),
    );
    const longest = entryOf(new Game2048({ seed: "long", rows: 8, cols: 8, fours: 10 }), 10_000, "8x8-10");

    const table = {};
    const costs = [];
    for (const count of [1_000, 10_000]) {
      const tab = await newPageOnDisk();
      await open(tab, url);
      const restored = await restore(tab, backupOf(games.slice(0, count)));
      await open(tab, url);
      costs.push({ Restore: restored, Backup: await backUp(tab) });
      await tab.page.context().close();
    }
    for (const name of ["Backup", "Restore"]) {
      for (const [figure, unit] of Object.entries({ time: "ms", memory: "MB" })) {
        const [few, many] = costs.map((each) => each[name][figure]);
        const measured = `${round(few)} and ${round(many)}: ${round(many / few)}×`;
        table[`${name} of 1,000 and of 10,000 games, ${unit}`] = { measured, target: "≤ 12×" };
      }
    }

    const [empty, full] = [await newPageOnDisk(), await newPageOnDisk()];
    for (const tab of [empty, full]) await tab.page.addInitScript(noteReady).then(() => open(tab, url));
    await restore(full, backupOf([...games.slice(0, -1), longest]));
    const starts = [[], []];
    for (let run = 0; run < 21; run++)
      for (const [index, tab] of [empty, full].entries())
        starts[index].push(await sleep(300).then(() => timeStart(tab)));
    const openings = [];
    for (let run = 0; run < 9; run++) openings.push(await timeStart(full).then(() => full.page.evaluate(timeMyGames)));
    for (const tab of [empty, full]) await tab.page.context().close();

    const [none, many] = starts.map(median);
    console.table({
      ...table,
      "Starting with no games and with 10,000, ms": {
        measured: `${round(none)} and ${round(many)}: ${round(many / none)}×`,
        target: "≤ 1.2×",
      },
      [`Opening My games with 10,000, one of ${longest[1].split("|")[6]} moves, ms`]: {
        measured: round(median(openings)),
        target: "< 150",
      },
    });
  });
