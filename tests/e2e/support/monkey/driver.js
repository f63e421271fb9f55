// A seeded player who does anything, in two tabs. After each action the DOM, the model and the save must agree.
import { deepStrictEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { installInspector } from "./inspector.js";
import { slide } from "./referee.js";
import { ROOT } from "./server.js";

const WAYS = { up: [0, -60], down: [0, 60], left: [-60, 0], right: [60, 0] };
const KEYS = { up: ["ArrowUp", "w"], down: ["ArrowDown", "j"], left: ["ArrowLeft", "a"], right: ["ArrowRight", "l"] };
const OTHER_KEYS = ["Escape", "c", "b", "1", "Shift+2", "Tab", "Enter", "Space", "x", "e", "r"];
const WINDOWS = [
  [1366, 650],
  [360, 640],
  [640, 360],
  [320, 568],
  [900, 1200],
];
const BOARDS = ["aa34567812345678", "1111111111111111", "hhg0000000000001", "1234", "12000021", "1".repeat(64)];
const MODE_GAMES = readFileSync(join(ROOT, "tests/data/v2/records.txt"), "utf8").match(/g2\.\S+/g);
const REPLAY = readFileSync(join(ROOT, "tests/data/generated-4x4-utf8.vrs"), "utf8");

/** Runs in the page. Uses one of the controls on show, except those that leave the browser. */
function useControl([scope, luck]) {
  const root = document.querySelector("[fullpage]").shadowRoot;
  const leaves =
    "[data-do=copy], [data-do=send], [data-do=backup], [data-do=vrs], [data-action=reload], [type=file], [readonly], [type=range]";
  const controls = [...root.querySelectorAll(`${scope} :is(button, select, input):not(${leaves})`)];
  const shown = controls.filter((control) => control.checkVisibility());
  const control = shown[luck % shown.length];
  // Undo and the warning stay as they are, so that moves can be refereed.
  if (["undo", "warn"].includes(control?.name)) return control.name;
  if (control?.localName !== "select") return control?.click() ?? control?.outerHTML.slice(0, 80);
  control.selectedIndex = (luck >> 8) % control.length;
  control.dispatchEvent(new Event("input", { bubbles: true }));
  return `${control.name} = ${control.value}`;
}

/** Runs in the page. */
function chooseMode(mode) {
  const root = document.querySelector("[fullpage]").shadowRoot;
  for (const control of ["[data-action=menu]", "[data-open=choices]", `[value=${mode}]`, "[data-do=play]"])
    root.querySelector(control).click();
}

/** Runs in the page. Finds a button that a finger can reach, and notes in `window.pressed` those that get a click. */
function aimAtButton(luck) {
  const root = document.querySelector("[fullpage]").shadowRoot;
  window.pressed = new Set();
  // The path is read, not the tree, since a pressed button may be gone by now.
  const note = (event) =>
    event.composedPath().forEach((node) => node.localName === "button" && window.pressed.add(node));
  root.querySelector(".frame").onclick = note;
  const reachable = [...root.querySelectorAll(".frame > :not(dialog) button")].flatMap((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return button.contains(root.elementFromPoint(x, y)) ? [{ x, y, label: button.outerHTML.slice(0, 80) }] : [];
  });
  return reachable[luck % reachable.length] ?? {};
}

/** Runs in the page, which is ten times as quick as real keys from outside. Returns what it saw after each. */
async function typeAll(presses) {
  const seen = [];
  for (const { way, waits, painted } of presses) {
    dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way}` }));
    if (waits) await new Promise(requestAnimationFrame);
    seen.push(await window.inspect(painted));
  }
  return JSON.stringify(seen);
}

/** An action may return a check of what it must have led to. */
const ACTIONS = {
  async key(monkey) {
    const way = monkey.pick(Object.keys(WAYS));
    await monkey.page.keyboard.press(monkey.note(monkey.pick(KEYS[way])));
    return (before, after) => expectMove(before, after, way);
  },
  async typing(monkey) {
    const ways = monkey.note(Array.from({ length: 20 }, () => monkey.pick(Object.keys(WAYS))));
    const presses = ways.map((way) => ({ way, waits: monkey.below(20) === 0, painted: monkey.below(20) === 0 }));
    for (const [index, seen] of JSON.parse(await monkey.page.evaluate(typeAll, presses)).entries())
      monkey.judge(seen, (before, after) => expectMove(before, after, ways[index]));
  },
  async swipe(monkey) {
    const [way, { mouse }] = [monkey.note(monkey.pick(Object.keys(WAYS))), monkey.page];
    // The page's margin takes swipes too, and has no button in the way.
    const [x, y] = [3, 150];
    await Promise.all([mouse.move(x, y), mouse.down(), mouse.move(x + WAYS[way][0], y + WAYS[way][1]), mouse.up()]);
    return (before, after) => expectMove(before, after, way);
  },
  async heldKey({ page, pick, note, below }) {
    const key = note(pick([...Object.values(KEYS).flat(), "Space", "Enter", "Escape", "c"]));
    if (await page.evaluate(() => document.activeElement.localName === "a")) return;
    for (let presses = 2 + below(6); presses > 0; presses--) await page.keyboard.down(key);
    await page.keyboard.up(key);
  },
  /** The second tap may press the same button again, but never what the first has brought there. */
  async doubleTap({ page, below, note }) {
    const { x, y, label } = await page.evaluate(aimAtButton, below(1 << 16));
    if (!note(label)) return;
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = index % 2 ? [] : [{ x, y }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + index * 0.05 });
    }
    await session.detach();
    const pressed = await page.evaluate(() => new Promise(requestAnimationFrame).then(() => window.pressed.size));
    ok(pressed <= 1, "a double tap pressed two controls");
  },
  async paste({ page, pick, note, records }) {
    const text = note(pick(["test", "2 4 8 0 / 0 0 2 2", "2,4\n8,x", " ", "#12", REPLAY, ...records]));
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    // It only opens a panel, so the usual checks would excuse any change.
    return Object.assign((before, after) => expectNoChange(before, after), { holdsInPanels: true });
  },
  async undo({ page }) {
    await page.keyboard.press("Control+z");
    return (before, after, seen) =>
      hasFreeUndo(before) && deepStrictEqual(after.moves, Math.max(before.moves - !seen.asksFirst, 0));
  },
  async undoAndRedo({ call, seen }) {
    if (seen.model.moves > 0) await call(["undo"], ["redo"]);
    return (before, after) => deepStrictEqual([after.cells, after.score], [before.cells, before.score]);
  },
  async burst({ call, pick, note }) {
    const step = () => pick([["undo"], ["redo"], ...Object.keys(WAYS).map((way) => ["move", way])]);
    await call(...note(Array.from({ length: 8 }, step)));
  },
  async otherKey({ page, pick, note }) {
    // Enter on a link would leave the page.
    if (await page.evaluate(() => document.activeElement.localName !== "a"))
      await page.keyboard.press(note(pick(OTHER_KEYS)));
  },
  async button(monkey) {
    monkey.note(await monkey.page.evaluate(useControl, [".frame > :not(dialog)", monkey.below(1 << 16)]));
  },
  async newGame(monkey) {
    const { model, slot, saysUnsaved } = monkey.seen;
    await monkey.call(["newGame"]);
    if (model.moves === 0 || saysUnsaved || isBusy(monkey.seen) || slot === "visit") return;
    const isKept = (mark) =>
      Object.entries(localStorage).some(([key, text]) => key.includes(":past:") && text.includes(mark));
    const kept = await monkey.page.evaluate(isKept, `|${model.moves}|${model.score}|`);
    if (slot !== "daily" && monkey.disk === "sound") ok(kept, "the old game is not in the history");
  },
  async importGood(monkey) {
    await monkey.call(["importGame", monkey.note(monkey.pick([...BOARDS, REPLAY, ...monkey.records]))]);
  },
  async importBad(monkey) {
    const text = monkey.pick([monkey.pick(monkey.records).slice(0, -3), "<b>2048</b>", "{}", "", "4x4-1_00"]);
    const isRefused = await monkey.call(["importGame", monkey.note(text)]).then(
      () => false,
      () => true,
    );
    ok(isRefused, "a bad import was taken");
    return expectNoChange;
  },
  async link({ call, pick, note, records }) {
    await call(["openLink", note(pick(["", ...records]))]);
  },
  async race({ call, pick, note, records }) {
    await call(["race", note(pick(records))]);
  },
  async modeLink({ call, pick }) {
    await call(["openLink", pick(MODE_GAMES)]);
  },
  async mode({ page, pick, note }) {
    await page.evaluate(chooseMode, note(pick(["classic", "classic", "power-ups", "sprint"])));
  },
  async powerUp({ call, pick, below, note, seen: { model } }) {
    const cell = () => below(model.cells.length);
    await call(["usePowerUp", ...note(pick([["undo"], ["swap", cell(), cell()], ["clear", 2 << below(3)]]))]);
    return (before, after) => ok(after.score <= before.score, "a power-up scored");
  },
  async review({ page, seen }) {
    if (!hasCoach(seen.model) || seen.model.moves > 150 || seen.model.cells.length > 16) return;
    const { moves } = await page.evaluate(() => document.querySelector("[fullpage]").review());
    return (before, after) => expectNoChange(before, after) ?? deepStrictEqual(moves.length, before.moves);
  },
  async hint({ page, seen }) {
    if (!hasCoach(seen.model)) return;
    const { direction } = await page.evaluate(() => document.querySelector("[fullpage]").hint());
    return (before) =>
      ok(direction === null ? seen.model.over : slide(before, direction).hasMoved, "the hint is blocked");
  },
  async resize({ page, pick, note }) {
    const [width, height] = note(pick(WINDOWS));
    await page.setViewportSize({ width, height });
    return expectNoChange;
  },
  async remount({ page }) {
    await page.evaluate(async () => {
      const game = document.querySelector("[fullpage]");
      const parent = game.parentNode;
      await game.remove();
      parent.prepend(game);
    });
  },
  async reload(monkey) {
    const { saysUnsaved, slot } = monkey.seen;
    await monkey.page.reload();
    // A link is opened again by the address, which the monkey's links are not in.
    return (before, after, seen) =>
      saysUnsaved || (slot === "visit" && seen.slot !== slot) || expectNoChange(before, after);
  },
  async otherTab(monkey) {
    await monkey.calm();
    monkey.tabs.reverse();
    await monkey.page.bringToFront();
    await monkey.synchronise();
  },
  async disk(monkey) {
    monkey.disk = monkey.note(monkey.pick(["sound", "sound", "sound", "full", "broken", "flaky"]));
    for (const tab of monkey.tabs) await tab.evaluate((disk) => (sessionStorage.disk = disk), monkey.disk);
  },
};

const WEIGHTS = {
  key: 100,
  typing: 110,
  swipe: 25,
  heldKey: 15,
  doubleTap: 15,
  paste: 8,
  undo: 60,
  undoAndRedo: 20,
  burst: 50,
  otherKey: 30,
  button: 30,
  newGame: 12,
  importGood: 10,
  importBad: 8,
  link: 5,
  race: 5,
  modeLink: 4,
  mode: 12,
  powerUp: 15,
  hint: 20,
  review: 3,
  resize: 6,
  remount: 5,
  reload: 3,
  otherTab: 14,
  disk: 12,
};
const LOTS = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));

const hasFreeUndo = ({ mode }) => ["classic", "puzzle"].includes(mode);
const hasCoach = ({ mode }) => ["classic", "power-ups"].includes(mode);

/** A panel takes the keys, and autoplay moves by itself. */
const isBusy = ({ hasPanel, isAutoplaying }) => hasPanel || isAutoplaying;

/** A hint that was asked for by key or button may arrive at any time, and marks the game assisted. */
function expectNoChange(before, after) {
  const { assisted, best, record } = after;
  // A sprint's record has its clock in it.
  if (after.mode === "sprint") before = { ...before, record };
  deepStrictEqual(after, assisted && !before.assisted ? { ...before, assisted, best, record } : before);
}

function expectMove(before, after, way) {
  const { cells, points, hasMoved } = slide(before, way);
  const spawned = after.cells.filter((value, cell) => value !== cells[cell] && (cells[cell] > 0 || value <= 4));
  const changed = after.cells.filter((value, cell) => value !== cells[cell]);
  deepStrictEqual([changed.length, spawned.length, after.score - before.score], [+hasMoved, +hasMoved, points]);
  ok(spawned.every((value) => value === 2 || value === 4));
}

function expectAgreement({ model, saved, tiles, table, score, saysUnsaved }) {
  deepStrictEqual({ tiles, table, score }, { tiles: model.cells, table: model.cells, score: model.score });
  if (!saysUnsaved) deepStrictEqual(saved, model);
}

class Monkey {
  disk = "sound";
  /** Games that it has played, to import later. */
  records = [BOARDS[0]];
  trail = [];
  done = 0;

  constructor(tabs, seed) {
    Object.assign(this, { tabs, random: seed });
  }

  get page() {
    return this.tabs[0];
  }

  below = (bound) => {
    this.random = (Math.imul(this.random, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.random / 2 ** 32) * bound);
  };

  pick = (choices) => choices[this.below(choices.length)];

  /** Adds to the account of the current action, for the report of a fault. */
  note = (detail) => {
    this.trail.push(`${this.trail.pop()} ${String(detail).slice(0, 90)}`);
    return detail;
  };

  /** Calls the element's methods, with no frame in between. */
  call = (...calls) =>
    this.page.evaluate(async (calls) => {
      for (const [method, ...values] of calls) await document.querySelector("[fullpage]")[method](...values);
    }, calls);

  look() {
    return this.page.evaluate((painted) => window.inspect(painted), this.below(12) === 0);
  }

  /** Counts an action, and checks what it has led to. */
  judge(seen, check) {
    const before = this.seen;
    [this.seen, this.done] = [seen, this.done + 1];
    expectAgreement(seen);
    // A panel may be opened, and closed again, by the very input that it takes.
    const wasTaken = before.isHeld || isBusy(before) || isBusy(seen) || seen.panelsOpened !== before.panelsOpened;
    const isExcused = check?.holdsInPanels ? before.isAutoplaying : wasTaken;
    // An unsaved game may yield to the other tab's.
    if (!isExcused && !before.saysUnsaved) check?.(before.model, seen.model, seen);
  }

  /** Any key stops autoplay. */
  calm() {
    return this.page.keyboard.press("q");
  }

  /** Writes take a moment to reach another tab, though less than a player takes to get there. */
  async synchronise() {
    const mark = String(this.random);
    await this.tabs[1].evaluate((mark) => window.markStorage(mark), mark);
    await this.page.waitForFunction((mark) => localStorage.mark === mark, mark, { polling: 5 });
    await this.page.evaluate(() => new Promise((resume) => setTimeout(resume)));
  }

  async act() {
    const before = this.seen;
    const name = before.hasPanel && this.below(10) < 8 ? "panel" : this.pick(LOTS);
    this.trail = [...this.trail.slice(-40), name];
    let check;
    if (name === "panel") this.note(await this.page.evaluate(useControl, ["dialog", this.below(1 << 16)]));
    else if (!["otherKey", "heldKey"].includes(name) || !before.hasPanel) check = await ACTIONS[name](this);
    this.judge(await this.look(), check);
    if (this.below(50) === 0) this.records[this.below(6) % (this.records.length + 1)] = this.seen.model.record;
  }
}

/** Plays the site at `url`, and throws at the first fault with the actions that led to it. */
export async function runMonkey(context, url, { seed, actions }) {
  const faults = [];
  await context.addInitScript(installInspector, seed);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const monkey = new Monkey([await context.newPage(), await context.newPage()], seed);
  for (const tab of monkey.tabs.toReversed()) await tab.goto(url).then(() => tab.evaluate(() => window.inspect()));
  await monkey.synchronise();
  monkey.seen = await monkey.look();
  while (monkey.done < actions) {
    try {
      await monkey.act();
      deepStrictEqual(faults, []);
    } catch (cause) {
      throw new Error(`Seed ${seed}, action ${monkey.done}, after:\n${monkey.trail.join("\n")}\n${cause.message}`, {
        cause,
      });
    }
  }
}
