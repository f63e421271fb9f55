// What the 2048 page costs to load and to play. Usage: page [PEER], where the peer may be another release's dist/.
import { cost, median, round, sleep, withBrowser } from "./support.js";

const KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const MOVES = 60;
/** Chrome DevTools' "Slow 4G". */
const SLOW = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

/** Runs before the page. Any 2048 is playable once it shows a tile. */
function instrument() {
  const root = (window.root = () => document.querySelector(".first-board, game-2048")?.shadowRoot ?? document);
  window.tiles = () => [...root().querySelectorAll("[part~=tile], .tile")];
  window.animations = () => root().getAnimations();
  window.playable = new Promise((resolve) => {
    const check = () => (window.tiles().length ? resolve(performance.now()) : requestAnimationFrame(check));
    check();
  });
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
    type: "layout-shift",
  });
  // It must come before the game's own listener, which keeps a key to itself.
  addEventListener("keydown", () => window.onNextKey?.(), true);
  window.created = 0;
  for (const [owner, name] of [
    [Document.prototype, "createElement"],
    [Document.prototype, "importNode"],
    [Node.prototype, "cloneNode"],
  ]) {
    const original = owner[name];
    owner[name] = function (...values) {
      window.created++;
      return original.apply(this, values);
    };
  }
}

async function load(newPage, url, network) {
  const { page, session } = await newPage();
  await page.addInitScript(instrument);
  if (network) await session.send("Network.emulateNetworkConditions", network);
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.playable !== undefined);
  return { page, session, playable: await page.evaluate(() => window.playable) };
}

/** Runs in the page. Counts frames from a key to the first with a transition under way. */
const framesToMotion = () =>
  new Promise((resolve) => {
    const moves = () => window.animations().some((animation) => animation.transitionProperty?.endsWith("transform"));
    // Looks after each frame's callbacks, since a page may start its motion in one.
    const look = (frames) =>
      requestAnimationFrame(() => setTimeout(() => (moves() || frames > 9 ? resolve(frames) : look(frames + 1))));
    window.onNextKey = () => look(1);
  });

async function shiftAtHandOver(newPage, url) {
  const { page } = await load(newPage, url, SLOW);
  await page.waitForFunction(
    () => document.querySelector("game-2048").state && !document.querySelector(".first-board"),
  );
  await sleep(500);
  const shift = await page.evaluate(() => window.shift);
  await page.close();
  return shift;
}

/** On slow 4G, from the start of the visit: pressing Menu as soon as it can be, and opening a link. */
async function timeMenuAndLink(newPage, url) {
  const waitFor = async (fragment, action, condition) => {
    const times = [];
    for (let run = 0; run < 3; run++) {
      const { page } = await load(newPage, url + fragment, SLOW);
      await page.evaluate(action);
      times.push(await (await page.waitForFunction(condition)).jsonValue());
      await page.close();
    }
    return Math.round(median(times));
  };
  return {
    "Ms to the first open menu on slow 4G": await waitFor(
      "",
      () => window.root().querySelector("[data-action=menu]").click(),
      () => window.root().querySelector("dialog[open]") && performance.now(),
    ),
    "Layout shift up to the hand-over": await shiftAtHandOver(newPage, url),
    "Ms to a shared link's board on slow 4G": await waitFor(
      "#000070000",
      () => {},
      () => window.tiles().some((tile) => tile.textContent === "128") && performance.now(),
    ),
  };
}

/** Runs in the page. The size of each response that had come by that time. */
function downloadedBefore(time) {
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return entries.filter(({ responseEnd }) => responseEnd <= time).map(({ encodedBodySize }) => encodedBodySize);
}

async function measure(newPage, url) {
  const slowLoads = [];
  let sizes = [];
  for (let run = 0; run < 3; run++) {
    const { page, playable } = await load(newPage, url, SLOW);
    slowLoads.push(playable);
    sizes = await page.evaluate(downloadedBefore, playable);
    await page.close();
  }

  const { page, session } = await load(newPage, url);
  await sleep(1000);
  // About one game in thirty would end within these keys, and then there would be no motion to measure.
  await page.evaluate(() => document.querySelector("game-2048")?.newGame({ seed: "bench" }));
  await sleep(1000);

  // Sound is the dearer way to play. A peer has no such button.
  await page.evaluate(() => document.querySelector("game-2048")?.shadowRoot.querySelector("[part=sound]")?.click());
  const createdBefore = await page.evaluate(() => window.created);
  const playing = await cost(session, async () => {
    for (let move = 0; move < MOVES; move++) await page.keyboard.press(KEYS[move % 4]).then(() => sleep(400));
    await sleep(600);
  });
  const created = (await page.evaluate(() => window.created)) - createdBefore;
  const idle = await cost(session, () => sleep(2000));

  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const frames = [];
  for (const key of [...KEYS, ...KEYS, KEYS[0]]) {
    const counted = page.evaluate(framesToMotion);
    await sleep(700).then(() => page.keyboard.press(key));
    frames.push(await counted);
  }
  if (await page.getByText("Game over").first().isVisible()) throw new Error("The game ended too soon. Run it again.");
  const isTilecade = (await page.locator("game-2048").count()) > 0;
  await page.close();
  return {
    "Main-thread ms a move": round(playing.task / MOVES),
    "Script ms a move": round(playing.script / MOVES),
    "Layouts a move": round(playing.layouts / MOVES),
    "Elements created a move": round(created / MOVES),
    "Frames from key to motion, CPU 4× slower": median(frames),
    "Gzipped bytes to playable": sizes.reduce((sum, size) => sum + size),
    "Requests to playable": sizes.length,
    "Ms to playable on slow 4G": Math.round(median(slowLoads)),
    ...(isTilecade && (await timeMenuAndLink(newPage, url))),
    "Script ms and layouts in 2 s idle": round(idle.script + idle.layouts),
  };
}

export default (peer) =>
  withBrowser(async ({ locate, newPage }) => {
    const ours = await measure(newPage, await locate());
    const theirs = peer && (await measure(newPage, await locate(peer)));
    const row = (name) => ({
      Tilecade: ours[name],
      ...(theirs?.[name] !== undefined && { Peer: theirs[name], Ratio: round(ours[name] / theirs[name] || 0) }),
    });
    console.table(Object.fromEntries(Object.keys(ours).map((name) => [name, row(name)])));
  });
