import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, serve } from "./server.js";
import { delayDatabase, replaceStorage, useDatabase, watchDatabase } from "./storage.js";

export { expect };
/** Makes every database that much slower, to find races. */
export const LATE_MS = Number(process.env.TILECADE_LATE_MS);
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
export const data = (name) => readFileSync(join(ROOT, "tests/data", name));
/** A state that an earlier release gave, with the fields that have come since. */
export const upToDate = (state) => ({
  ...("body" in state ? { foods: state.food ? [state.food] : [], obstacles: [] } : { powerUps: null, time: null }),
  ...{ mode: "classic", rival: null, daily: null },
  ...state,
});
export const MODULE = `<script type="module" src="tilecade.js"></script>`;

/** Runs before a page. Sets `window.answered` once the game has had an answer from the coach. */
export function noteAnswers() {
  window.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", ({ data }) => setTimeout(() => (window.answered = data instanceof Uint8Array)));
    }
  };
}

/** Gives the page a clipboard, and a share sheet that puts what it gets in `window.shared`, or throws `window.refusal`. */
export async function addShareSheet(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      window.shared = data;
    };
  });
}

const PARENTS = {
  "Race the coach": "Play",
  "Import and backup": "Settings",
  ...Object.fromEntries(
    ["First steps", "Review", "Endgames", "Practice", "Set up a board", "Autoplay", "How to play"].map((name) => [
      name,
      "Learn",
    ]),
  ),
};

const RARE = ["Set up a board", "Autoplay"];

/** One game element, driven as a player or a page would. */
export class Game {
  constructor(page, site, element = page.locator("game-2048, game-snake").first()) {
    Object.assign(this, { page, site, element });
  }

  /** Opens one of the site's own pages. */
  async open(path = "") {
    await this.page.goto(this.site.url + path);
    await this.ready();
  }

  /** Opens a page with that body, without waiting for the game. Events are noted in `window.events`. */
  async host(body, head = MODULE) {
    const record = `window.events = [];
      for (const name of ["game-change", "game-win", "game-over", "game-error", "securitypolicyviolation"])
        addEventListener(name, ({ detail, violatedDirective }) => events.push({ name, detail: detail ?? violatedDirective }));`;
    this.site.files.set("record.js", record);
    const start = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title>`;
    this.site.files.set("host.html", `${start}<script src="record.js"></script>${head}<body>${body}`);
    await this.page.goto(`${this.site.url}host.html`);
  }

  async embed(attributes = "", tag = "game-2048") {
    await this.host(`<${tag} keys="page" ${attributes}></${tag}>`);
    await this.ready();
  }

  /** Waits for the element, and for the game of any link in the page's address. */
  async ready() {
    await this.element.evaluate((game) => customElements.whenDefined(game.localName).then(() => game.ready));
    await expect(this.page.locator(".first-board")).toHaveCount(0);
    await this.opened();
  }

  /** A button or a link that opens another game takes effect once that has been read. */
  opened() {
    return expect(this.element.locator(".frame[aria-busy=true]")).toHaveCount(0);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async state() {
    await this.opened();
    return this.element.evaluate((game) => game.state);
  }

  call(method, ...values) {
    return this.element.evaluate((game, [method, values]) => game[method](...values), [method, values]);
  }

  events(name) {
    return this.page.evaluate(
      (name) => window.events.filter((event) => event.name === name).map(({ detail }) => detail),
      name,
    );
  }

  /** Makes that many moves of 2048 by the API, or plays to the end. */
  async play(count = Infinity) {
    await this.opened();
    return this.element.evaluate((game, count) => {
      const directions = ["left", "down", "right", "up"];
      for (let turn = 0; count > 0 && !game.state.over; turn++) count -= game.move(directions[turn % 4]);
      return game.state;
    }, count);
  }

  /** A tile that a move has used up is still a part, as it is seen a moment longer. It is left out here. */
  part(name) {
    return this.element.locator(`[part~="${name}"]:not([data-state=merging], [data-state=unspawned])`);
  }

  /** A panel repeats some of the tools and of the result's buttons, and a card that lies on the board some of the tools. */
  button(name) {
    const all = this.element.getByRole("button", { name, exact: true });
    return ["Undo", "Go back", "Share", "Play", "Review", "Replay"].includes(name) ? all.last() : all;
  }

  text(text) {
    return this.element.getByText(text).and(this.element.locator(":not([role=status].speech)"));
  }

  get dialog() {
    return this.element.getByRole("dialog");
  }

  /** Goes through the menu to the entry with that name. */
  async choose(name) {
    await this.button("Menu").click();
    for (const step of [PARENTS[name] ?? [], name].flat()) {
      if (RARE.includes(step)) await this.more();
      await this.dialog
        .locator(".entry")
        .filter({ has: this.page.getByText(step, { exact: true }) })
        .click();
    }
  }

  /** Shows what the open panel keeps one level down. */
  more() {
    return this.dialog.locator("details:not([open]) > summary", { hasText: "More" }).click();
  }

  async panel(name) {
    await this.choose(name);
    await expect(this.dialog.getByRole("heading", { name, level: 2 })).toBeVisible();
    // A panel that shows stored games fills in when they have been read.
    await this.dialog.evaluate(() => window.databaseIdle());
  }

  /** The link that an open share panel shows. */
  sharedLink() {
    return this.dialog.getByRole("textbox", { name: "Link to this game" }).inputValue();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return readFileSync(await download.path());
  }

  settle() {
    return this.element.evaluate((game) =>
      Promise.allSettled(game.shadowRoot.getAnimations().map((each) => each.finished)),
    );
  }

  /** The 2048 board as it is painted: whatever has a size in the tile layer, summed by cell. */
  async drawn(within = ".stage") {
    await this.settle();
    return this.element.locator(within).evaluate((stage) => {
      const boxes = (selector) =>
        [...stage.querySelectorAll(selector)].map((node) => [node, node.getBoundingClientRect()]);
      const cells = boxes("[part=cell]");
      const values = cells.map(() => 0);
      for (const [tile, box] of boxes(".tiles > *").filter(([, box]) => box.width > 0)) {
        const index = cells.findIndex(([, cell]) =>
          ["x", "y", "width"].every((key) => Math.abs(cell[key] - box[key]) < 1),
        );
        values[index] += Number(tile.textContent);
      }
      return Object.values(values);
    });
  }

  async expectDrawn() {
    const { cells, score } = await this.state();
    expect(await this.drawn()).toEqual(cells);
    await expect(this.part("tile")).toHaveCount(cells.filter(Boolean).length);
    await expect(this.part("score")).toHaveText(String(score));
  }

  /** Drags a real finger through the offsets, from the board's centre or from `start`. */
  async swipe(offsets, start) {
    const box = await this.part("board").boundingBox();
    let [x, y] = start ?? [box.x + box.width / 2, box.y + box.height / 2];
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints = [{ x, y }]) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart");
    for (const [right, down] of offsets) {
      for (let step = 0; step < 4; step++) {
        [x, y] = [x + right / 4, y + down / 4];
        await touch("touchMove");
      }
    }
    // The finger rests, or the browser would spend the next tap on stopping a fling.
    await this.page.waitForTimeout(150);
    await touch("touchEnd", []);
  }

  /** Flicks a real finger across the board from its centre, and lifts it at full speed. */
  async flick(right, down) {
    const { x, y, width, height } = await this.part("board").boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (let step = 0; step <= 6; step++) {
      const touchPoints = [{ x: x + width / 2 + (right * step) / 6, y: y + height / 2 + (down * step) / 6 }];
      const type = step === 0 ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + 0.065 });
  }

  /** Taps a real finger on the middle of `target`, again and again at that same place. */
  async taps(target, count, gap = 150) {
    const { x, y, width, height } = await target.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    const start = Date.now() / 1000;
    for (let tap = 0; tap < count; tap++) {
      // The times are given, so that a slow machine makes the same taps.
      const timestamp = start + (tap * gap) / 1000;
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp: timestamp + 0.03,
      });
      await this.page.waitForTimeout(gap);
    }
  }

  /** Waits until a tap can no longer be taken for the second of a double tap. */
  rest() {
    return this.page.waitForTimeout(550);
  }

  /** Holds a key down through that many repeats. */
  async hold(key, repeats) {
    for (let press = 0; press <= repeats; press++) await this.page.keyboard.down(key);
    await this.page.keyboard.up(key);
  }

  /** Waits until the database has answered all that the page has asked. */
  saved() {
    return this.page.evaluate(() => window.databaseIdle());
  }

  /** What the database of that `storage-key` holds. */
  storage(storageKey = "tilecade") {
    return this.page.evaluate(useDatabase, [storageKey]);
  }

  localStorage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Leaves nothing stored but those entries of `localStorage`, as an older release would have, and reloads. */
  restart(entries) {
    return this.whileAway(replaceStorage, entries);
  }

  /** Changes those entries of the site's database, and reloads. */
  amend(changes) {
    return this.whileAway(useDatabase, ["tilecade", changes]);
  }

  async whileAway(change, value) {
    await this.saved();
    await this.page.goto(`${this.site.url}lang/en.txt`);
    await this.page.evaluate(change, value);
    await this.page.goBack();
    await this.ready();
  }
}

/**
 * Runs before each page, so that "random" games are the same on every run, and none ends sooner than
 * its test expects. The count is in a cookie, so that a reload or a second tab does not repeat a seed.
 */
function countInsteadOfRandom() {
  if (origin === "null") return;
  crypto.getRandomValues = (bytes) => {
    const count = Number(document.cookie.match(/count=(\d+)/)?.[1] ?? 0) + 1;
    document.cookie = `count=${count}; path=/`;
    bytes.fill(0).set([count & 255, count >> 8]);
    return bytes;
  };
}

async function watchDatabases(context) {
  await context.addInitScript(watchDatabase);
  if (LATE_MS) await context.addInitScript(delayDatabase, LATE_MS);
}

/** A player on another device, with storage of their own. */
export async function someoneElse(browser, site, options) {
  const context = await browser.newContext(options);
  await watchDatabases(context);
  return new Game(await context.newPage(), site);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    const site = await serve();
    await use(site);
    site.close();
  },
  /** Every test also checks that nothing threw, and that nothing left this machine. */
  async game({ page, site, context }, use) {
    const faults = [];
    await context.addInitScript(countInsteadOfRandom);
    await watchDatabases(context);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()),
    );
    await use(new Game(page, site));
    expect(faults).toEqual([]);
  },
});
