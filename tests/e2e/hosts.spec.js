// Other people's pages and servers: a game can be left, hides its input, and survives what a host does to it.
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, Game, MODULE, PHONE, test } from "./support/fixtures.js";
import { findMisfits } from "./support/misfits.js";
import { DIST, ROOT } from "./support/server.js";

const ARTICLE = `<article style="height: 3000px">An article</article>`;
const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Notes in `heard` each of those events that reaches the document. */
const listening = (...names) =>
  `<script>const heard = []; for (const name of ${JSON.stringify(names)}) document.addEventListener(name, () => heard.push(name))</script>`;

test.describe("by touch", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 630 } });

  test("a frame that fills the window can be scrolled past: beside its board, and anywhere once it has ended", async ({
    game,
    page,
    site,
  }) => {
    const iframe = `<iframe src="frame.html?seed=a" style="width: 100%; height: 100svh; border: 0"></iframe>`;
    await game.host(iframe + ARTICLE, "");
    const framed = new Game(page, site, page.frameLocator("iframe").locator("game-2048"));
    await framed.ready();
    const scrollsFrom = async (part) => {
      await page.evaluate(() => scrollTo(0, 0));
      await framed.part("board").tap();
      await twoFrames(page);
      const { x, y, width, height } = await framed.part(part).boundingBox();
      await framed.swipe([[0, -60]], [x + width / 2, y + height / 2]);
      return page.evaluate(() => scrollY > 0);
    };
    expect([await scrollsFrom("board"), await scrollsFrom("score")]).toEqual([false, true]);
    await framed.play();
    expect(await scrollsFrom("board")).toBe(true);
  });

  test("a slide show does not hear a swipe that is a move, and hears one that is not", async ({ game, page }) => {
    const events = ["pointerdown", "pointermove", "touchstart", "touchmove", "touchend"];
    await game.host(`${listening(...events)}<game-2048 board=0000010000000000></game-2048>`);
    await game.ready();
    await game.swipe([[-80, 0]]);
    expect(await page.evaluate("heard")).toEqual(expect.arrayContaining(events));
    await game.part("board").tap();
    await twoFrames(page);
    await page.evaluate("heard.length = 0");
    await game.swipe([[-80, 0]]);
    expect([(await game.state()).moves, await page.evaluate("heard")]).toEqual([1, []]);
  });
});

test("a host hears no key that is typed in a panel or presses a button, and a notebook is told to keep off", async ({
  game,
  page,
}) => {
  await game.host(`${listening("keydown", "keypress", "keyup")}<game-2048></game-2048>`);
  await game.ready();
  await game.part("sound").press("Space");
  await expect(game.part("sound")).toHaveAttribute("aria-pressed", "true");
  await expect(game.element).toHaveAttribute("data-lm-suppress-shortcuts");
  await game.panel("Import and backup");
  await game.dialog.getByRole("textbox").pressSequentially("x n");
  await page.keyboard.press("ArrowLeft");
  expect(await page.evaluate("heard")).toEqual([]);
});

test("taking the focus does not scroll the page, even where preventScroll is ignored", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () {
      focus.call(this);
    };
  });
  await game.host(`<div style="height: 560px"></div><game-2048></game-2048>${ARTICLE}`);
  await game.ready();
  await game.play(3);
  await game.part("score").click();
  await game.call("newGame");
  await expect(game.part("board")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a heading in the title's slot leaves the scores their room", async ({ game, page }) => {
  const heading = `<h1 slot="title">The great office contest of the year</h1>`;
  await game.host(`<game-2048>${heading}</game-2048>`);
  await game.ready();
  await game.play(40);
  for (const width of [320, 412, 540]) {
    await page.setViewportSize({ width, height: 1000 });
    expect(await game.element.evaluate(findMisfits)).toEqual([]);
    expect((await game.element.locator(".scores").boundingBox()).width).toBeGreaterThan(120);
  }
});

test("Snake is sharp under a transform and on another screen, and comes back when its canvas is lost", async ({
  game,
  page,
}) => {
  await game.host(`<game-snake style="width: 300px; scale: 2; transform-origin: 0 0"></game-snake>`);
  await game.ready();
  const canvas = game.element.locator("canvas");
  const sharpness = () => canvas.evaluate((canvas) => Math.floor(canvas.width / canvas.clientWidth));
  await expect.poll(sharpness).toBe(2);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    ...page.viewportSize(),
    deviceScaleFactor: 2,
    mobile: false,
  });
  // Unlike a real screen, the emulated one does not have the media queries asked again.
  await page.emulateMedia({ media: "screen" });
  await expect.poll(sharpness).toBe(4);

  const painted = () => canvas.evaluate((canvas) => canvas.toDataURL());
  const before = await painted();
  await canvas.evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(async () => (await painted()) === before).toBe(true);
});

test("a fragment that a host adds to a frame is not taken for a link", async ({ game, page, site }) => {
  await game.host(`<iframe src="frame.html?tiles=a&controls=minimal#amp=1" width=540 height=600></iframe>`, "");
  const framed = new Game(page, site, page.frameLocator("iframe").locator("game-2048"));
  await framed.ready();
  expect((await framed.play(1)).moves).toBe(1);
  await expect(framed.element.locator(".notice")).toHaveCount(0);
  await expect(framed.element).toHaveAttribute("link-base", `${site.url}frame.html?tiles=a`);
});

test("a bare Snake has the standard rules", async ({ game }) => {
  await game.embed("", "game-snake");
  expect(await game.state()).toMatchObject({ rows: 15, cols: 17, speed: 8 });
});

for (const [name, script] of [
  ["standalone", `<script src="tilecade.standalone.js"></script>`],
  ["module", MODULE],
]) {
  test(`a lite snippet above a ${name} one leaves that its coach`, async ({ game, page, site }) => {
    await game.host(`<script src="tilecade.lite.js"></script><game-2048></game-2048>${script}<game-2048>`, "");
    const second = new Game(page, site, page.locator("game-2048").last());
    await second.ready();
    await expect(second.part("hint")).toBeVisible();
    expect((await second.call("hint")).direction).not.toBeNull();
  });
}

test("a lite script fetches the coach that it names when that is first asked, and again if it failed", async ({
  game,
  site,
}) => {
  await game.host("<game-2048></game-2048>", `<script src="tilecade.lite.js" data-coach="coach.js"></script>`);
  await game.ready();
  expect(site.requests).not.toContain("coach.js");
  await expect(game.call("hint")).rejects.toThrow("needs a download");
  site.files.set("coach.js", readFileSync(join(DIST, "tilecade.standalone.js")));
  expect((await game.call("hint")).direction).not.toBeNull();
});

test.describe("on a host that answers a missing file with its front page", () => {
  test.use({ locale: "de" });

  test("the game, its page and the builder fall back to English", async ({ game, page, site }) => {
    site.rewrite = (path, reply) => /\bde\b.*\.txt$/.test(path) && (reply.body = "<!doctype html>\na = b");
    await game.open("snake.html");
    await expect(game.part("new-game")).toHaveText("New game");
    await expect(game.text(/The language could not load/)).toBeVisible();
    await expect(page).toHaveTitle("Snake");
    await game.open("embed.html");
    await expect(page.getByRole("button", { name: "Copy link" })).toBeVisible();
  });
});

test("a deployment keeps the assets of the releases before it", async ({ site }, info) => {
  const deploy = async (name) => {
    const dist = info.outputPath(name);
    mkdirSync(join(dist, "assets"), { recursive: true });
    writeFileSync(join(dist, `assets/${name}-1.js`), name);
    await promisify(execFile)(process.execPath, [join(ROOT, "xtask/bundle/keep-assets.js"), site.url, dist]);
    site.folder = dist;
    return readdirSync(join(dist, "assets")).sort();
  };
  const first = readdirSync(join(DIST, "assets"));
  expect(await deploy("second")).toEqual([...first, "second-1.js"].sort());
  expect(await deploy("third")).toEqual([...first, "second-1.js", "third-1.js"].sort());
  site.folder = info.outputPath("nothing");
  expect(await deploy("new-site")).toEqual(["new-site-1.js"]);
});
