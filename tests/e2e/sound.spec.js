import { expect, PHONE, test } from "./support/fixtures.js";
import { tour } from "./support/snake.js";

/** Runs before the page. The game's audio goes to an offline context, whose clock is `window.now`. */
function recordAudio() {
  window.now = 0;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(1, 20 * 22_050, 22_050);
      window.audio = this;
    }
    get currentTime() {
      return window.now;
    }
    async resume() {}
    async suspend() {}
  };
}

/** Each second's loudest sample, and how often its first tenth crosses zero. */
const render = (page) =>
  page.evaluate(async () => {
    const samples = (await window.audio.startRendering()).getChannelData(0);
    return Array.from({ length: 20 }, (_, second) => {
      const part = samples.subarray(second * 22_050, (second + 1) * 22_050);
      const crossings = part.subarray(0, 2205).filter((sample, index) => sample * part[index + 1] < 0).length;
      return { peak: part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0), crossings };
    });
  });

test.beforeEach(({ page }) => page.addInitScript(recordAudio));

test("sound is off until the speaker is pressed, and is then remembered", async ({ game, page }) => {
  await game.open();
  await game.play(5);
  expect(await page.evaluate(() => window.audio)).toBeUndefined();
  await game.part("sound").click();
  await game.reload();
  await expect(game.part("sound")).toHaveAttribute("aria-pressed", "true");
  await game.play(1);
  await game.part("sound").click();
  await page.evaluate(() => (window.now = 1));
  await game.play(5);
  expect((await render(page)).slice(0, 2).map(({ peak }) => peak > 0)).toEqual([true, false]);
});

test("each of 2048's sounds is heard, and a merge rises with its tile", async ({ game, page }) => {
  await game.embed();
  await game.part("sound").click();
  const moves = [["0100"], ["1000"], ["1100b"], ["4400b"], ["8800b"], ["6600"], ["aa00"], ["1134567812345678"]];
  for (const [index, [board]] of moves.entries()) {
    await page.evaluate((now) => (window.now = now), 2 * index + 2);
    await game.call("importGame", `0x${board.padEnd(16, "0")}`);
    await (index === 7 ? game.play() : game.call("move", "left"));
  }
  const seconds = await render(page);
  const heard = moves.map((_, index) => seconds[2 * index + 2]);
  for (const { peak } of heard) expect([peak > 0.04, peak < 0.5]).toEqual([true, true]);
  expect([heard[2].crossings < heard[3].crossings, heard[3].crossings < heard[4].crossings]).toEqual([true, true]);
  expect([seconds[1].peak, seconds[19].peak]).toEqual([0, 0]);
});

test("Snake bites and crashes, and is otherwise silent", async ({ game, page }) => {
  await game.embed("seed=e2e rows=8 cols=8", "game-snake");
  await game.part("sound").click();
  await page.evaluate(() => (window.now = 1));
  await game.element.evaluate(tour, { length: 2 });
  await page.evaluate(() => (window.now = 2));
  await game.element.evaluate(tour, { ticks: 1 });
  await game.element.evaluate((game) => {
    for (window.now = 3; game.step(););
  });
  expect((await render(page)).slice(1, 4).map(({ peak }) => peak > 0.04)).toEqual([true, false, true]);
});

test("nothing clips, however fast the keys", async ({ game, page }) => {
  await game.embed();
  await game.part("sound").click();
  await game.element.evaluate(async (game) => {
    for (const gap of [0, 0.001, 0.004, 0.011, 0.033]) {
      window.now += 2;
      for (let turn = 0; turn < 120; turn++, window.now += gap) {
        if (turn % 12 === 0) await game.importGame("aa99887766554433");
        game.move(["left", "down", "right", "up"][turn % 4]);
      }
    }
  });
  const loudest = Math.max(...(await render(page)).map(({ peak }) => peak));
  expect([loudest > 0.1, loudest < 0.8]).toEqual([true, true]);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("where swipes cannot start the audio, a tap on Sound starts it and leaves it on", async ({ game, page }) => {
    await game.open();
    await game.part("sound").tap();
    // As on iOS, the audio waits until it is resumed in a tap.
    await page.addInitScript(() => {
      let from;
      addEventListener("pointerdown", ({ x }) => (from = x), true);
      addEventListener("pointerup", ({ x }) => (window.isTap = x === from), true);
      AudioContext.prototype.resume = () => new Promise((resolve) => (window.isUnlocked ||= window.isTap) && resolve());
    });
    await game.reload();
    await game.swipe([[-80, 0]]);
    await game.swipe([[80, 0]]);
    expect(await page.evaluate(() => [Boolean(window.audio), Boolean(window.isUnlocked)])).toEqual([true, false]);
    await game.part("sound").tap();
    expect(await page.evaluate(() => window.isUnlocked)).toBe(true);
    await expect(game.part("sound")).toHaveAttribute("aria-pressed", "true");
    await game.rest();
    await game.part("sound").tap();
    await expect(game.part("sound")).toHaveAttribute("aria-pressed", "false");
  });

  test("vibration has its own setting", async ({ game, page }) => {
    await page.addInitScript(() => (navigator.vibrate = (pattern) => Boolean((window.felt ??= []).push(pattern))));
    await game.embed("board=1100000000001100");
    await game.call("move", "left");
    await game.panel("Settings");
    await game.dialog.getByRole("switch", { name: "Vibration" }).check();
    await game.call("move", "up");
    expect(await page.evaluate(() => [window.felt, window.audio])).toEqual([[[8]], undefined]);
  });
});

test("a browser that refuses audio plays on in silence, after a reload too", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = function () {
      throw new DOMException("", "NotSupportedError");
    };
  });
  await game.open();
  await game.button("Sound").click();
  await game.play(2);
  await game.reload();
  expect((await game.play(2)).moves).toBe(4);
});
