// What the monkey does in 2048, and what must then be true.
import { deepStrictEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../server.js";
import { bytesOf, choose, KEYS, ofInput, swipeInMargin, WAYS } from "./any-game.js";
import { inspect2048 } from "./inspect-2048.js";
import { slide } from "../referee.js";

const BOARDS = ["aa34567812345678", "1111111111111111", "hhg0000000000001", "1234", "12000021", "1".repeat(64)];
const MODE_GAMES = readFileSync(join(ROOT, "tests/data/v2/records.txt"), "utf8").match(/g2\.\S+/g);
const REPLAY = readFileSync(join(ROOT, "tests/data/generated-4x4-utf8.vrs"), "utf8");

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

const ACTIONS = {
  async key(monkey) {
    const way = monkey.pick(Object.keys(WAYS));
    await monkey.page.keyboard.press(monkey.note(monkey.pick(KEYS[way])));
    return ofInput((before, after) => expectMove(before, after, way));
  },
  async typing(monkey) {
    const ways = monkey.note(Array.from({ length: 20 }, () => monkey.pick(Object.keys(WAYS))));
    const presses = ways.map((way) => ({ way, waits: monkey.below(20) === 0, painted: monkey.below(20) === 0 }));
    for (const [index, seen] of JSON.parse(await monkey.page.evaluate(typeAll, presses)).entries())
      monkey.judge(
        seen,
        ofInput((before, after) => expectMove(before, after, ways[index])),
      );
  },
  async swipe(monkey) {
    const way = monkey.note(monkey.pick(Object.keys(WAYS)));
    await swipeInMargin(monkey.page, way);
    return ofInput((before, after) => expectMove(before, after, way));
  },
  async paste({ page, pick, note, records }) {
    const text = note(pick(["test", "2 4 8 0 / 0 0 2 2", "2,4\n8,x", " ", "#12", REPLAY, ...records]));
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    return expectNoChange;
  },
  async undo({ page, seen: { isPicking } }) {
    await page.keyboard.press("Control+z");
    const check = (before, after, seen) => {
      if (hasFreeUndo(before)) {
        const isTaken = !seen.asksFirst && !seen.hasEndedEarly;
        return deepStrictEqual(after.moves, Math.max(before.moves - isTaken, 0));
      }
      if (before.mode === "sprint") return expectNoChange(before, after);
      const isSpent = after.powerUps.undo < before.powerUps.undo;
      if (isSpent) ok([0, 1].includes(before.moves - after.moves), "an undo took back more than one move");
      else expectNoChange(before, after);
    };
    // An undo ends a choice of tiles, and is then carried out.
    return isPicking ? check : ofInput(check);
  },
  async undoAndRedo({ call, seen }) {
    if (seen.model.moves > 0) await call(["undo"], ["redo"]);
    return (before, after) => deepStrictEqual([after.cells, after.score], [before.cells, before.score]);
  },
  async burst({ call, pick, note }) {
    const step = () => pick([["undo"], ["redo"], ...Object.keys(WAYS).map((way) => ["move", way])]);
    await call(...note(Array.from({ length: 8 }, step)));
  },
  async newGame(monkey) {
    const { model, slot, saysUnsaved } = monkey.seen;
    await monkey.call(["newGame"]);
    if (model.moves === 0 || saysUnsaved || monkey.seen.movesByItself || slot === "visit") return;
    const kept = await monkey.page.evaluate((mark) => window.idsWith(mark), `|${model.moves}|${model.score}|`);
    if (slot !== "daily" && monkey.disk === "sound") ok(kept.length > 0, "the old game is not in the history");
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
  async modeLink({ call, pick }) {
    await call(["openLink", pick(MODE_GAMES)]);
  },
  async mode({ page, pick, note }) {
    await page.evaluate(choose, [note(pick(["classic", "classic", "power-ups", "sprint"]))]);
  },
  async powerUp({ call, pick, below, note, seen: { model } }) {
    const cell = () => below(model.cells.length);
    await call(["usePowerUp", ...note(pick([["undo"], ["swap", cell(), cell()], ["clear", 2 << below(3)]]))]);
    return (before, after) =>
      before.powerUps ? ok(after.score <= before.score, "a power-up scored") : expectNoChange(before, after);
  },
  async review({ page, seen }) {
    if (!hasCoach(seen.model) || seen.model.moves > 150 || seen.model.cells.length > 16) return;
    const { moves } = await page.evaluate(() => document.querySelector("[fullpage]").review());
    return (before, after) => expectNoChange(before, after) ?? deepStrictEqual(moves.length, before.moves);
  },
  async hint({ page, seen }) {
    if (!hasCoach(seen.model)) return;
    const { direction } = await page.evaluate(() => document.querySelector("[fullpage]").hint());
    const isOpen = (before, way) => slide(before, way).hasMoved;
    return (before) =>
      ok(
        direction ? isOpen(before, direction) : !Object.keys(WAYS).some((way) => isOpen(before, way)),
        "the hint is blocked",
      );
  },
};

const WEIGHTS = {
  key: 100,
  typing: 110,
  swipe: 25,
  paste: 8,
  undo: 60,
  undoAndRedo: 20,
  burst: 50,
  newGame: 12,
  importGood: 10,
  importBad: 8,
  modeLink: 4,
  mode: 12,
  powerUp: 15,
  hint: 20,
  review: 3,
};

const hasFreeUndo = ({ mode }) => ["classic", "puzzle"].includes(mode);
const hasCoach = ({ mode }) => ["classic", "power-ups"].includes(mode);

/** A hint that was asked for by key or button may arrive at any time, and marks this game as assisted. */
function expectNoChange(before, after) {
  const { assisted, best, record } = after;
  // A sprint's record has its clock in it.
  if (after.mode === "sprint") before = { ...before, record };
  deepStrictEqual(after, assisted && !before.assisted ? { ...before, assisted, best, record } : before);
}

function expectMove(before, after, way) {
  const { cells, points, hasMoved } = before.over ? { ...before, points: 0, hasMoved: false } : slide(before, way);
  const spawned = after.cells.filter((value, cell) => value !== cells[cell] && (cells[cell] > 0 || value <= 4));
  const changed = after.cells.filter((value, cell) => value !== cells[cell]);
  deepStrictEqual([changed.length, spawned.length, after.score - before.score], [+hasMoved, +hasMoved, points]);
  ok(spawned.every((value) => value === 2 || value === 4));
}

/** The size, the seed and any starting position. */
function startOf({ record, mode, cells }) {
  const bytes = bytesOf(record);
  return `${mode} ${bytes[0]} ${bytes.subarray(2, 10 + (bytes[1] & 4 ? cells.length : 0)).join()}`;
}

/**
 * Holds between any two positions of one game, however many moves, undos and redos lie between them. Each move
 * adds a 2 or a 4, and a tile has scored all the merges that it took, less those that a new 4 has spared.
 */
function expectLawful(before, after) {
  const mayHaveCleared = JSON.stringify(before.powerUps) !== JSON.stringify(after.powerUps);
  if (startOf(before) !== startOf(after) || mayHaveCleared) return;
  const total = ({ cells }, worth) => cells.filter(Boolean).reduce((sum, value) => sum + worth(value), 0);
  const growth = (worth) => total(after, worth) - total(before, worth);
  const fours = growth((value) => value) / 2 - (after.moves - before.moves);
  deepStrictEqual(after.score - before.score, growth((value) => value * (Math.log2(value) - 1)) - 4 * fours);
}

/** Autoplay may have moved at any time before the action. */
function expectGoneOn(before, after, { mayLeave }) {
  if (!mayLeave) deepStrictEqual(startOf(after), startOf(before));
  if (!mayLeave) ok(after.moves >= before.moves - 1, "autoplay lost moves");
}

function expectAgreement({ model, saved, tiles, table, score, saysUnsaved }) {
  deepStrictEqual({ tiles, table, score }, { tiles: model.cells, table: model.cells, score: model.score });
  if (!saysUnsaved) deepStrictEqual(saved, model);
}

export const PLAN_2048 = {
  path: "",
  inspect: inspect2048,
  actions: ACTIONS,
  weights: WEIGHTS,
  firstRecord: BOARDS[0],
  expectAgreement,
  expectGoneOn,
  expectLawful,
  expectNoChange,
};
