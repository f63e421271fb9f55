import { chromium } from "@playwright/test";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, serve } from "../tests/e2e/support/server.js";

/** Runs `measure` with a way to open pages, and closes everything afterwards. */
export async function withBrowser(measure) {
  const browser = await chromium.launch({ executablePath: process.env.TILECADE_BROWSER });
  const sites = [];
  /** The address of a folder, served gzipped, or a loopback URL as it is. */
  const locate = async (place = DIST) => {
    if (/^http:\/\/(127\.0\.0\.1|localhost|\[::1\])[:/]/.test(place)) return place;
    if (!existsSync(place)) throw new Error(`“${place}” is neither a folder nor a loopback URL.`);
    const site = await serve(place);
    site.rewrite = (_, reply) => {
      reply.headers["content-encoding"] = "gzip";
      reply.body = gzipSync(reply.body ?? "", { level: 9 });
    };
    sites.push(site);
    return site.url;
  };
  const options = { viewport: { width: 1366, height: 900 }, serviceWorkers: "block" };
  const newContext = () => browser.newContext(options);
  const profiles = mkdtempSync(join(tmpdir(), "tilecade-"));
  const newProfile = () => mkdtempSync(join(profiles, "profile-"));
  /** In any other page, Chromium keeps IndexedDB in memory. Closing the page's context ends its browser. */
  const newPageOnDisk = async (profile = newProfile()) => {
    const executablePath = process.env.TILECADE_BROWSER;
    const context = await chromium.launchPersistentContext(profile, { ...options, executablePath });
    return watched(context.pages()[0]);
  };
  const newPage = async () => watched(await browser.newPage(options));
  const watched = async (page) => {
    // A peer's page may ask for fonts or analytics elsewhere.
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.setBlockedURLs", { urls: ["https://*", "http://*.com/*"] });
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    return { page, session };
  };
  try {
    await measure({ locate, newContext, newPage, newPageOnDisk, newProfile });
  } finally {
    await browser.close();
    sites.forEach((site) => site.close());
    rmSync(profiles, { recursive: true, force: true });
  }
}

/** The main thread's work during `action`: CPU milliseconds, and layouts. */
export async function cost(session, action) {
  const read = async () =>
    Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await read();
  await action();
  const after = await read();
  const spent = (name) => after[name] - before[name];
  return { task: 1000 * spent("TaskDuration"), script: 1000 * spent("ScriptDuration"), layouts: spent("LayoutCount") };
}

export const gameReady = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("game-snake");
    await (window.game = document.querySelector("[fullpage]")).ready;
  });

/** Runs in the page. Plays on to that move, and returns the mean microseconds a move. */
export function playTo(moves) {
  const [start, count] = [performance.now(), moves - window.game.state.moves];
  for (let turn = 0, made = 0; made < count; turn++)
    made += window.game.move(["left", "down", "right", "up"][turn % 4]);
  return (1000 * (performance.now() - start)) / count;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const round = (value) => Number(value.toPrecision(3));
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** Runs before a page, and keeps the memory of each wasm module that it starts. */
export function watchWasmMemory() {
  const memories = [];
  window.wasmBytes = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...values) {
      super(...values);
      memories.push(...Object.values(this.exports).filter((each) => each instanceof WebAssembly.Memory));
    }
  };
}
