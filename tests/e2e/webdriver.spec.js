// A play-through in Firefox or WebKit, by their own WebDriver servers.
import { spawn } from "node:child_process";
import { expect, test as base } from "./support/fixtures.js";
import { serve } from "./support/server.js";

const { TILECADE_ENGINE: engine, TILECADE_BROWSER: program, TILECADE_DRIVER: driverPath } = process.env;
const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };

const test = base.extend({
  async driver({ site }, use) {
    const spare = await serve();
    const { port } = new URL(spare.url);
    spare.close();
    const [command, ...words] = [...(engine === "webkit" ? [program, "-a"] : []), driverPath, `--port=${port}`];
    const server = spawn(command, words, { stdio: "ignore", detached: engine === "webkit" });
    let address = `http://127.0.0.1:${port}`;
    const send = async (path, body, method = body ? "POST" : "GET") => {
      const { value } = await (
        await fetch(address + path, {
          method,
          headers: { "content-type": "application/json" },
          body: JSON.stringify(body),
        })
      ).json();
      if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
      return value;
    };
    try {
      await expect(() => send("/status")).toPass({ timeout: 20_000 });
      const alwaysMatch = engine === "webkit" ? {} : { "moz:firefoxOptions": { binary: program, args: ["-headless"] } };
      address += `/session/${(await send("/session", { capabilities: { alwaysMatch } })).sessionId}`;
      /** Runs a function of the game element in the page. */
      const run = (action, ...args) => {
        const game = `await customElements.whenDefined("game-snake"); const game = document.querySelector("[fullpage]"); await game.ready;`;
        return send("/execute/sync", {
          script: `return (async () => { ${game} return (${action})(game, ...arguments) })()`,
          args,
        });
      };
      await use({
        run,
        open: (path) => send("/url", { url: site.url + path }).then(() => run((game) => game.state)),
        press(...names) {
          const actions = names.flatMap((name) =>
            ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] ?? name })),
          );
          return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
        },
      });
      await send("", undefined, "DELETE");
    } finally {
      // For WebKit the whole group, since xvfb-run starts the display and the driver as its children.
      process.kill(engine === "webkit" ? -server.pid : server.pid);
    }
  },
});

test("2048 is played to its end, drawn right, saved, and has its panels", async ({ driver }) => {
  let state = await driver.open("");
  while (!state.over) {
    await driver.press(...Array(5).fill(Object.keys(KEYS)).flat());
    state = await driver.run((game) => game.state);
  }
  const drawn = await driver.run(async (game) => {
    await Promise.allSettled(game.shadowRoot.getAnimations().map((animation) => animation.finished));
    const boxes = (part) =>
      [...game.shadowRoot.querySelectorAll(`[part=${part}]`)].map((node) => [node, node.getBoundingClientRect()]);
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

test("Snake is steered into a wall", async ({ driver }) => {
  const start = await driver.open("snake.html");
  await driver.press("up");
  await expect
    .poll(() => driver.run((game) => game.state), { timeout: 20_000 })
    .toMatchObject({ status: "over", heading: "up" });
  expect((await driver.run((game) => game.state)).body[0]).toEqual([0, start.body[0][1]]);
});
