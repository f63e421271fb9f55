// What the monkey does in Snake, and what must then be true. The game's clock is the real one.
import { deepStrictEqual, ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../server.js";
import { bytesOf, choose, KEYS, swipeInMargin, WAYS } from "./any-game.js";
import { inspectSnake } from "./inspect-snake.js";

const MODE_GAMES = readFileSync(join(ROOT, "tests/data/v2/snake-records.txt"), "utf8").match(/s2\.\S+/g);
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** Runs in the page. Steps toward the fruit, but for the turns that are given. Returns what it saw after each. */
async function hunt(steps) {
  const [game, seen] = [document.querySelector("[fullpage]"), []];
  for (const { way, painted } of steps) {
    const { body, food, status } = game.state;
    if (["over", "won"].includes(status)) break;
    const [down, right] = [food[0] - body[0][0], food[1] - body[0][1]];
    game.turn(way ?? (down ? (down > 0 ? "down" : "up") : right > 0 ? "right" : "left"));
    const hasStepped = game.step();
    game.pause();
    seen.push({ ...(await window.inspect(painted)), hasStepped });
  }
  return JSON.stringify(seen);
}

const ACTIONS = {
  async key({ page, pick, note }) {
    await page.keyboard.press(note(pick(Object.values(KEYS).flat())));
  },
  async swipe({ page, pick, note }) {
    await swipeInMargin(page, note(pick(Object.keys(WAYS))));
  },
  async hunt(monkey) {
    await monkey.call(["pause"]);
    monkey.judge(await monkey.look());
    const stray = () => (monkey.below(6) === 0 ? monkey.pick(Object.keys(WAYS)) : undefined);
    const steps = Array.from({ length: 20 }, () => ({ way: stray(), painted: monkey.below(20) === 0 }));
    for (const seen of JSON.parse(await monkey.page.evaluate(hunt, steps))) monkey.judge(seen, expectTick);
  },
  async run({ page, call, below }) {
    await call(["start"]);
    await page.waitForTimeout(below(200));
  },
  async pause({ page }) {
    await page.keyboard.press("Space");
  },
  async newGame({ call }) {
    await call(["newGame"]);
  },
  async mode({ page, pick, note }) {
    await page.evaluate(choose, [note(pick(["classic", "obstacles", "portals", "peaceful"]))]);
  },
  async modeLink({ call, pick }) {
    await call([pick(["openLink", "race"]), pick(MODE_GAMES)]);
  },
  async badLink({ call, pick, records }) {
    const isRefused = await call(["openLink", pick(records).slice(0, -3)]).then(
      () => false,
      () => true,
    );
    ok(isRefused, "a bad link was taken");
    return expectNoChange;
  },
};

const WEIGHTS = { key: 40, swipe: 10, hunt: 80, run: 10, pause: 20, newGame: 20, mode: 15, modeLink: 4, badLink: 3 };

function expectNoChange(before, after) {
  deepStrictEqual(after.record, before.record);
}

function expectTick(before, after, { hasStepped }) {
  // A peaceful race ends with a tick like any other.
  const hasCrashed = after.status === "over" && after.mode !== "peaceful";
  if (!hasStepped || hasCrashed) return deepStrictEqual(after.body, before.body);
  const { rows, cols, body, heading, mode } = after;
  const ahead = [rows, cols].map((side, axis) => (before.body[0][axis] + STEPS[heading][axis] + side) % side);
  const eats = before.foods.map(String).includes(String(ahead));
  deepStrictEqual([body.slice(1), after.score > before.score], [before.body.slice(0, eats ? undefined : -1), eats]);
  if (eats && mode === "portals") ok(before.foods.map(String).includes(String(body[0])), "it left by no portal");
  else deepStrictEqual(body[0], ahead);
}

/** The rules and the seed. No speed that the monkey meets takes two bytes. */
const startOf = ({ record }) =>
  bytesOf(record)
    .subarray(0, record.startsWith("s1") ? 12 : 15)
    .join();

/** Holds after any action: the length and the score follow from the fruit eaten, and the body is in one piece. */
function expectLawful(before, { record, rows, cols, body, level, score, mode }) {
  const bytes = bytesOf(record);
  const isSteady = record.startsWith("s2") && bytes[4] === 1;
  const points = isSteady ? level : 5 * bytes[3] * level + level * (level + 1);
  deepStrictEqual([body.length, score], [level + (isSteady ? 3 : 1), points]);
  const apart = (one, other, side) => Math.min(Math.abs(one - other), side - Math.abs(one - other));
  const isJoined = ([row, col], index) => apart(row, body[index][0], rows) + apart(col, body[index][1], cols) === 1;
  ok(mode === "portals" || body.slice(1).every(isJoined), "the body has a gap");
}

/** The clock may have ticked at any time before the action. */
function expectGoneOn(before, after, { mayLeave }) {
  if (mayLeave) return;
  deepStrictEqual(startOf(after), startOf(before));
  ok(after.level >= before.level, "a fruit was lost");
}

function expectAgreement({ model, saved, cells, score, isWatching, saysUnsaved }) {
  const filled = [...model.body, ...model.foods, ...model.obstacles].map(String);
  if (model.mode !== "peaceful") deepStrictEqual(new Set(filled).size, filled.length, "two things share a cell");
  if (cells) deepStrictEqual(new Set(cells), new Set(filled));
  if (!isWatching) deepStrictEqual(score, model.score);
  if (!saysUnsaved) deepStrictEqual(saved, model.record);
}

export const PLAN_SNAKE = {
  path: "snake.html",
  inspect: inspectSnake,
  actions: ACTIONS,
  weights: WEIGHTS,
  firstRecord: MODE_GAMES[0],
  expectAgreement,
  expectGoneOn,
  expectLawful,
  expectNoChange,
};
