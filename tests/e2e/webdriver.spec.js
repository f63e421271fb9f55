// What could differ between browsers, in Firefox or WebKit.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { data, expect } from "./support/fixtures.js";
import { paintedAt } from "./support/snake.js";
import { replaceStorage, useDatabase } from "./support/storage.js";
import { KEYS, test } from "./support/webdriver.js";

const setAttributes = (game, attributes) => Object.entries(attributes).forEach((pair) => game.setAttribute(...pair));
const textOf = (game, selector) => game.shadowRoot.querySelector(selector).innerText;

test("2048 is played to its end, drawn right, saved, and has its panels", async ({ driver }) => {
  let state = await driver.open("");
  while (!state.over) {
    await driver.press(...Array(5).fill(Object.keys(KEYS)).flat());
    state = await driver.run((game) => game.state);
  }
  const drawn = await driver.run(async (game) => {
    await Promise.allSettled(game.shadowRoot.getAnimations().map((animation) => animation.finished));
    const boxes = (part) =>
      [...game.shadowRoot.querySelectorAll(`[part~=${part}]`)].map((node) => [node, node.getBoundingClientRect()]);
    const isOver = (cell, tile) =>
      cell.width > 20 && ["x", "y", "width"].every((key) => Math.abs(cell[key] - tile[key]) < 1);
    return boxes("cell").map(([, cell]) =>
      Number(boxes("tile").find(([, tile]) => isOver(cell, tile))?.[0].textContent),
    );
  });
  expect(drawn).toEqual(state.cells);
  expect(await driver.open("index.html")).toEqual(state);
  await driver.run((game) => game.importGame("1200"));
  expect((await driver.run((game) => game.hint())).direction).toBe("down");
  await driver.run((game) => game.shadowRoot.querySelector("[data-action=menu]").click());
  await expect
    .poll(() => driver.run((game) => game.shadowRoot.querySelector("dialog[open] h2")?.textContent))
    .toBe("Menu");
});

test("the first board is played, and the app takes it over", async ({ driver, site }) => {
  // WebDriver waits for a page's requests, so the page itself holds the app's wasm back.
  const hold = () => {
    const held = new Promise((resolve) => (window.releaseApp = resolve));
    const send = fetch;
    window.fetch = (...values) => held.then(() => send(...values));
  };
  site.files.set("hold.js", `(${hold})()`);
  const page = readFileSync(join(site.folder, "index.html"), "utf8");
  site.files.set("index.html", page.replace("</head>", `<script src="hold.js"></script></head>`));
  const tilesIn = (selector) =>
    [
      ...(document
        .querySelector(selector)
        ?.shadowRoot.querySelectorAll("[part~=tile]:not([data-state=merging], [data-state=unspawned])") ?? []),
    ]
      .map((tile) => tile.style.transform + tile.textContent)
      .sort();

  await driver.goTo("");
  await expect.poll(() => driver.runInPage(tilesIn, ".first-board")).toHaveLength(2);
  await driver.press("left", "down", "right", "up", "left", "down");
  const played = await driver.runInPage(tilesIn, ".first-board");
  await driver.runInPage(() => window.releaseApp());
  await expect.poll(() => driver.runInPage(tilesIn, "game-2048:not([inert])"), { timeout: 20_000 }).toEqual(played);
  expect((await driver.run((game) => game.state)).moves).toBeGreaterThan(3);
});

test("the site plays from a file, under its own policy", async ({ driver, site, send }) => {
  await send("/url", { url: pathToFileURL(join(site.folder, "index.html")).href });
  expect(await driver.run((game) => game.state.rows)).toBe(4);
});

test("the builder shows a theme and a dropped picture, and keeps both", async ({ driver }) => {
  const look = () => {
    const root = document.querySelector("game-2048")?.shadowRoot;
    const tile = root?.querySelector("[part~=tile]");
    if (!tile) return null;
    const { backgroundImage, height } = getComputedStyle(tile, "::before");
    const isCovered = backgroundImage.includes("blob:") && height === getComputedStyle(tile).height;
    return [
      isCovered,
      root.querySelector(".face-key")?.lastChild?.textContent,
      getComputedStyle(root.firstChild).color,
    ];
  };
  await driver.goTo("embed.html");
  await expect.poll(() => driver.runInPage(look)).not.toBeNull();
  await driver.runInPage(async () => {
    document.querySelector("[data-starter=sky]").click();
    const icon = await (await fetch("icons/icon-512.png")).blob();
    const files = ["2.png", "4.png"].map((name) => new File([icon], name));
    document.body.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { types: ["Files"], files } }));
  });
  const themed = [true, "Universe", "rgb(233, 236, 255)"];
  await expect.poll(() => driver.runInPage(look)).toEqual(themed);
  await driver.goTo("embed.html");
  await expect.poll(() => driver.runInPage(look)).toEqual(themed);
});

test("Snake is steered into a wall", async ({ driver }) => {
  const start = await driver.open("snake.html");
  await driver.press("up");
  await expect
    .poll(() => driver.run((game) => game.state), { timeout: 20_000 })
    .toMatchObject({ status: "over", heading: "up" });
  expect((await driver.run((game) => game.state)).body[0]).toEqual([0, start.body[0][1]]);
});

test("the modes, a race and a review are played", async ({ driver }) => {
  await driver.open("");
  await driver.run(setAttributes, { mode: "power-ups", board: "8800120000000000" });
  await driver.press("e", "down", " ", "up", " ");
  expect((await driver.run((game) => game.state)).cells.slice(0, 6)).toEqual([2, 256, 0, 0, 256, 4]);

  await driver.run(setAttributes, { mode: "sprint", goal: 256, board: "6670000000000000" });
  await driver.press("left", "left");
  expect(await driver.run(textOf, "[part=result]")).toContain("You made 256!");
  expect((await driver.run((game) => game.review())).moves).toHaveLength(2);

  await driver.run((game) => game.race(game.exportGame()));
  await driver.press("left", "left");
  expect(await driver.run(textOf, "[part=result]")).toMatch(/race.*Friend: 0:0/s);
});

test("every panel opens inside the window, in Arabic", async ({ driver }) => {
  await driver.open("frame.html?lang=ar");
  await driver.press("left", "down", "right");
  const inside = ["learn lesson", "learn review", "learn endgames", "learn editor", "choices rivals", "settings files"];
  for (const route of ["choices", "learn", "history", "share", "settings", ...inside]) {
    const seen = await driver.run(async (game, route) => {
      const root = game.shadowRoot;
      root.querySelector("[data-action=menu]").click();
      for (const name of route.split(" ")) root.querySelector(`.body [data-action=${name}]`).click();
      const dialog = root.querySelector("dialog[open]");
      await Promise.allSettled(dialog.getAnimations().map((animation) => animation.finished));
      const { left, right, height } = dialog.getBoundingClientRect();
      const fits = left > -1 && right < innerWidth + 1 && height > 100;
      return [dialog.dataset.panel, getComputedStyle(dialog).direction, fits];
    }, route);
    expect(seen).toEqual([route.split(" ").at(-1), "rtl", true]);
  }
});

test("Snake's canvas shows its state, which is the engine's too", async ({ driver }) => {
  const options = { seed: "a", rows: 9, cols: 10, pace: "steady", fruit: 3, mode: "portals" };
  await driver.open(`frame.html?game=snake&${new URLSearchParams(options)}`);
  const [state, engines] = await driver.run(async (game, options) => {
    const snake = new (await import(new URL("engine.js", location.href).href)).Snake(options);
    for (const each of [game, snake]) each.step();
    return [game.state, snake.state];
  }, options);
  expect(state).toMatchObject(engines);
  const painted = await driver.run(paintedAt, [0.6, 0.62]);
  const cells = painted.flatMap((line, row) => line.flatMap((pixel, col) => (pixel[3] > 150 ? `${row},${col}` : [])));
  expect(new Set(cells)).toEqual(new Set([...state.body, ...state.foods].map(String)));
});

test("the standalone file plays, with its coach", async ({ driver, site }) => {
  site.files.set(
    "one.html",
    `<script src="tilecade.standalone.js"></script><game-2048 fullpage board="1200"></game-2048>`,
  );
  await driver.open("one.html");
  expect((await driver.run((game) => game.hint())).direction).toBe("down");
  expect(site.requests.filter((path) => /wasm|assets/.test(path))).toEqual([]);
});

const countGames = async (driver) => {
  const entries = await driver.runInPage(useDatabase, ["tilecade"]);
  return Object.keys(entries).filter((key) => key.startsWith("header:")).length;
};

test("what b944d36 stored moves into the database, and a backup restores beside it", async ({ driver }) => {
  await driver.goTo("lang/en.txt");
  await driver.runInPage(replaceStorage, JSON.parse(data("v2/b944d36/storage.json")));
  expect((await driver.open("")).moves).toBe(25);
  expect((await driver.open("snake.html")).score).toBe(3);
  expect(await countGames(driver)).toBe(12);
  expect(await driver.runInPage(() => Object.keys(localStorage).join())).not.toContain(":past:");
  await driver.open("");
  await driver.run((game, backup) => game.importGame(backup), String(data("v1/842bb81/backup.json")));
  expect(await countGames(driver)).toBeGreaterThan(20);
});

test("a page that is left in the task of a move loses nothing", async ({ driver }) => {
  await driver.open("");
  for (let round = 0; round < 5; round++) {
    await driver.run((game) => {
      addEventListener("pagehide", () => (sessionStorage.played = JSON.stringify(game.state)));
      addEventListener("beforeunload", () => ["left", "down", "right", "up"].forEach((way) => game.move(way)));
    });
    const state = await driver.open(`?round=${round}`);
    expect(state).toEqual(JSON.parse(await driver.runInPage(() => sessionStorage.played)));
    expect(state.moves).toBeGreaterThan(round);
  }
});

test("a page that is left in a move, and come back to, goes on saving", async ({ driver, send }) => {
  await driver.open("");
  await driver.run((game) => addEventListener("beforeunload", () => game.move("left") || game.move("right")));
  await driver.goTo("lang/en.txt");
  await send("/back", {});
  await driver.run((game) => game.move("up") || game.move("down"));
  const storedMoves = async () => {
    const entries = Object.entries(await driver.runInPage(useDatabase, ["tilecade"]));
    return entries.filter(([key]) => key.startsWith("header:")).map(([, header]) => header.split("|")[6]);
  };
  await expect.poll(storedMoves).toEqual(["2"]);
  expect(await driver.run(textOf, ".notices")).toBe("");
});

test("another copy of the game follows this one, and moves made in both at once leave both", async ({ driver }) => {
  await driver.open("");
  await driver.run(async (game) => {
    // After Left its 4s can join either up or down, wherever the new tile falls.
    await game.importGame("0000011001100000");
    window.other = document.body.appendChild(document.createElement("game-2048"));
    window.other.setAttribute("storage-key", "tilecade");
    await window.other.ready;
    game.move("left");
  });
  const moves = () => driver.run((game) => [game.state.moves, window.other.state.moves]);
  await expect.poll(moves).toEqual([1, 1]);
  await driver.run((game) => [game.move("up"), window.other.move("down")]);
  await expect.poll(() => countGames(driver)).toBe(2);
  expect(await moves()).toEqual([2, 2]);
});

test("a write that is aborted is told of, and made later", async ({ driver }) => {
  await driver.open("");
  await driver.run(() => {
    const { put } = IDBObjectStore.prototype;
    window.isBroken = true;
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      request.addEventListener("success", () => window.isBroken && this.transaction.abort());
      return request;
    };
  });
  await driver.press("left", "down");
  await expect.poll(() => driver.run(textOf, ".notices")).toContain("cannot save");
  await driver.run(() => (window.isBroken = false));
  await driver.press("right", "up");
  await expect.poll(() => driver.run(textOf, ".notices")).toBe("");
  const played = await driver.run((game) => game.state);
  expect(await driver.open("index.html")).toEqual(played);
});
