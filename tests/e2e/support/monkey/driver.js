// A seeded player who does anything, in two tabs. After each action the DOM, the model and the save must agree.
import { deepStrictEqual } from "node:assert";
import { seededDraws } from "../random.js";
import { useDatabase, watchDatabase } from "../storage.js";
import { COMMON_ACTIONS, COMMON_WEIGHTS, useControl } from "./any-game.js";
import { installInspector } from "./inspector.js";

class Monkey {
  disk = "sound";
  trail = [];
  done = 0;
  hasChangedTabs = false;

  constructor(plan, tabs, seed) {
    const weights = Object.entries({ ...plan.weights, ...COMMON_WEIGHTS });
    Object.assign(this, { plan, tabs, below: seededDraws(seed), actions: { ...plan.actions, ...COMMON_ACTIONS } });
    this.lots = weights.flatMap(([name, weight]) => Array(weight).fill(name));
    /** Games that it has played, to open later. */
    this.records = [plan.firstRecord];
  }

  get page() {
    return this.tabs[0];
  }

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
    this.plan.expectAgreement(seen);
    this.plan.expectLawful(before.model, seen.model);
    // An unsaved game yields to what the other tab has played, at the first thing that is done to it.
    const mayYield = before.saysUnsaved && this.hasChangedTabs;
    if (seen.model.record !== before.model.record) this.hasChangedTabs = this.trail.at(-1) === "otherTab";
    if (mayYield || !check) return;
    // A panel may be opened, and closed again, by the very input that it takes.
    const hadPanel = before.hasPanel || seen.hasPanel || seen.panelsOpened !== before.panelsOpened;
    if (before.movesByItself) this.plan.expectGoneOn(before.model, seen.model, check);
    else if (check.isInput && (hadPanel || before.isHeld)) this.plan.expectNoChange(before.model, seen.model);
    else check(before.model, seen.model, seen);
  }

  /** Any key stops autoplay. A tab that is left loses the focus, but not a headless one. */
  async calm() {
    await this.page.keyboard.press("q");
    if (this.seen.model.status === "running") await this.page.evaluate(() => dispatchEvent(new Event("blur")));
  }

  /** Writes take a moment to reach another tab, though less than a player takes to get there. */
  async synchronise() {
    await this.page.evaluate(() => {
      const channel = new BroadcastChannel("monkey");
      window.hasHeard = new Promise((resume) => (channel.onmessage = resume)).then(() => channel.close());
    });
    await this.tabs[1].evaluate(async () => {
      await window.databaseIdle();
      new BroadcastChannel("monkey").postMessage("");
    });
    await this.page.evaluate(() => window.hasHeard.then(window.databaseIdle));
  }

  async act() {
    const before = this.seen;
    const name = before.hasPanel && this.below(10) < 8 ? "panel" : this.pick(this.lots);
    this.trail = [...this.trail.slice(-40), name];
    let check;
    if (name === "panel") this.note(await this.page.evaluate(useControl, ["dialog", this.below(1 << 16)]));
    else if (!["otherKey", "heldKey"].includes(name) || !before.hasPanel) check = await this.actions[name](this);
    this.judge(await this.look(), check);
    if (this.below(50) === 0) this.records[this.below(6) % (this.records.length + 1)] = this.seen.model.record;
  }
}

/** Plays the site at `url`, and throws at the first fault with the actions that led to it. */
export async function runMonkey(context, url, { plan, seed, actions }) {
  const faults = [];
  await context.addInitScript(watchDatabase);
  await context.addInitScript(`(${installInspector})(${seed}, ${plan.inspect}, ${useDatabase})`);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const monkey = new Monkey(plan, [await context.newPage(), await context.newPage()], seed);
  for (const tab of monkey.tabs.toReversed())
    await tab.goto(url + plan.path).then(() => tab.evaluate(() => window.inspect()));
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
