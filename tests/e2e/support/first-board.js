import { ARROWS, expect, Game } from "./fixtures.js";

export const isApp = (path) => /game-2048.*wasm/.test(path);

/** Keeps the app's wasm from arriving until the function that this returns is called. */
export function holdApp(site) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.rewrite = (path) => isApp(path) && held;
  return release;
}

/** Opens the site as far as its first board. */
export async function openFirstBoard({ page, site }, path = "") {
  await page.goto(site.url + path, { waitUntil: "commit" });
  const first = new Game(page, site, page.locator(".first-board"));
  await expect(first.part("tile")).toHaveCount(2);
  return first;
}

export async function press(page, count) {
  for (let turn = 0; turn < count; turn++) await page.keyboard.press(ARROWS[turn % 4]);
}

/** Runs before a page. Notes each different board that is on the screen in any frame, in `window.boards`. */
export function watchBoards() {
  window.boards = [];
  const look = () => {
    const hosts = [...document.querySelectorAll(".first-board, game-2048")];
    const tiles = hosts.flatMap((host) => [
      ...(host.shadowRoot?.querySelectorAll("[part~=tile]:not([data-state=merging], [data-state=unspawned])") ?? []),
    ]);
    const seen = tiles.filter((tile) => tile.checkVisibility({ visibilityProperty: true }));
    const board = seen
      .map((tile) => `${tile.style.transform} ${tile.textContent}`)
      .sort()
      .join();
    if (board !== (window.boards.at(-1) ?? "")) window.boards.push(board);
    requestAnimationFrame(look);
  };
  look();
}

export const boardsSeen = (page) => page.evaluate(() => window.boards);

/** Runs in the page. The place, colours and text of everything that shows. Pixels would differ with the compositor's layers. */
export function paintedIn(host) {
  const painted = [];
  for (const node of [...host.shadowRoot.querySelectorAll("*"), ...host.querySelectorAll("*")]) {
    const { x, y, width, height } = node.getBoundingClientRect();
    const { color, background, border, borderRadius, boxShadow, font, opacity, direction } = getComputedStyle(node);
    const isSeen = node.checkVisibility({ opacityProperty: true }) && width * height > 1 && !node.closest(".unseen");
    const text = node.childElementCount ? "" : node.textContent;
    const look = [color, background, border, borderRadius, boxShadow, font, opacity, direction];
    // A box that only holds a place paints nothing.
    const isBlank = node.matches("div") && !text && /^rgba\(0, 0, 0, 0\) none/.test(background) && /^0px/.test(border);
    if (isSeen && !(isBlank && boxShadow === "none"))
      painted.push([node.localName, text, ...[x, y, width, height].map((it) => it.toFixed(1)), ...look].join(" "));
  }
  return painted.sort();
}
