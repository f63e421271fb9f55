// What the monkey does in any game.
import { ok } from "node:assert";

export const WAYS = { up: [0, -60], down: [0, 60], left: [-60, 0], right: [60, 0] };
export const KEYS = {
  up: ["ArrowUp", "w"],
  down: ["ArrowDown", "j"],
  left: ["ArrowLeft", "a"],
  right: ["ArrowRight", "l"],
};
const OTHER_KEYS = ["Escape", "c", "b", "1", "Shift+2", "Tab", "Enter", "Space", "x", "e", "r"];
const WINDOWS = [
  [1366, 650],
  [360, 640],
  [640, 360],
  [320, 568],
  [900, 1200],
];

/** Runs in the page. Uses one of the controls on show, except those that leave the browser. */
export function useControl([scope, luck]) {
  const root = document.querySelector("[fullpage]").shadowRoot;
  const leaves =
    "[data-do=copy], [data-do=send], [data-do=backup], [data-do=vrs], [data-text=reload], [type=file], [readonly], [type=range]";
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

/** Runs in the page. Plays with those of the Play panel's choices. */
export function choose(values) {
  const root = document.querySelector("[fullpage]").shadowRoot;
  const choices = values.map((value) => `[value="${value}"]`);
  for (const control of ["[data-action=menu]", "[data-action=choices]", ...choices, "[data-do=play]"])
    root.querySelector(control).click();
}

/** The page's margin takes swipes too, and has no button in the way. */
export function swipeInMargin({ mouse }, way) {
  const [x, y] = [3, 150];
  return Promise.all([mouse.move(x, y), mouse.down(), mouse.move(x + WAYS[way][0], y + WAYS[way][1]), mouse.up()]);
}

/** Marks the check of a key or a swipe, which a panel, a pause or a choice of tiles takes for itself. */
export const ofInput = (check) => Object.assign(check, { isInput: true });

/** A record's bytes, by `docs/formats.md`. */
export const bytesOf = (record) => Buffer.from(record.slice(3), "base64url");

/** Runs in the page. Finds a button that a finger can reach, and notes in `window.pressed` those that get a click. */
function aimAtButton(luck) {
  const root = document.querySelector("[fullpage]").shadowRoot;
  window.pressed = new Set();
  // The path is read, not the tree, since a pressed button may be gone by now.
  const note = (event) =>
    event.composedPath().forEach((node) => node.localName === "button" && window.pressed.add(node));
  root.querySelector(".frame").onclick = note;
  const reachable = [...root.querySelectorAll(".layout > :not(dialog) button")].flatMap((button) => {
    const { left, top, width, height } = button.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return button.contains(root.elementFromPoint(x, y)) ? [{ x, y, label: button.outerHTML.slice(0, 80) }] : [];
  });
  return reachable[luck % reachable.length] ?? {};
}

/** An action may return a check of what it must have led to. */
export const COMMON_ACTIONS = {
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
  async otherKey({ page, pick, note }) {
    // Enter on a link would leave the page.
    if (await page.evaluate(() => document.activeElement.localName !== "a"))
      await page.keyboard.press(note(pick(OTHER_KEYS)));
  },
  async button(monkey) {
    monkey.note(await monkey.page.evaluate(useControl, [".layout > :not(dialog)", monkey.below(1 << 16)]));
  },
  async link({ call, pick, note, records }) {
    await call(["openLink", note(pick(["", ...records]))]);
  },
  async race({ call, pick, note, records }) {
    await call(["race", note(pick(records))]);
  },
  async resize({ page, pick, note, plan }) {
    const [width, height] = note(pick(WINDOWS));
    await page.setViewportSize({ width, height });
    return plan.expectNoChange;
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
    const check = (before, after, seen) =>
      saysUnsaved || (slot === "visit" && seen.slot !== slot) || monkey.plan.expectNoChange(before, after);
    return Object.assign(check, { mayLeave: saysUnsaved || slot === "visit" });
  },
  async otherTab(monkey) {
    await monkey.calm();
    monkey.tabs.reverse();
    monkey.hasChangedTabs = true;
    await monkey.page.bringToFront();
    await monkey.synchronise();
  },
  async disk(monkey) {
    monkey.disk = monkey.note(monkey.pick(["sound", "sound", "sound", "full", "broken", "flaky"]));
    for (const tab of monkey.tabs) await tab.evaluate((disk) => (sessionStorage.disk = disk), monkey.disk);
  },
};

export const COMMON_WEIGHTS = {
  heldKey: 15,
  doubleTap: 15,
  otherKey: 30,
  button: 30,
  link: 5,
  race: 5,
  resize: 6,
  remount: 5,
  reload: 3,
  otherTab: 14,
  disk: 12,
};
