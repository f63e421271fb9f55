// Drives Firefox or WebKit by its own WebDriver server, since Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { expect, LATE_MS, test as base } from "./fixtures.js";
import { serve } from "./server.js";
import { delayDatabase, watchDatabase } from "./storage.js";

const { TILECADE_ENGINE: engine, TILECADE_BROWSER: program, TILECADE_DRIVER: driverPath } = process.env;
export const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };

/** Lends a way to send commands to a browser. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function withBrowser({}, use) {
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
    await use(send);
    await send("", undefined, "DELETE");
  } finally {
    // For WebKit the whole group, since xvfb-run starts the display and the driver as its children.
    process.kill(engine === "webkit" ? -server.pid : server.pid);
  }
}

/** WebDriver cannot run a script before a page, so the server puts one in. */
function delayEveryPage(site) {
  site.files.set("late.js", `(${watchDatabase})(); (${delayDatabase})(${LATE_MS});`);
  site.rewrite = (path, reply) => {
    if (path.endsWith(".html")) reply.body = String(reply.body).replace("<script", `<script src="late.js"></script>$&`);
  };
}

export const test = base.extend({
  // One browser serves every test, as it is slow to start. Each test's site has its own port, and so its own storage.
  send: [withBrowser, { scope: "worker" }],
  async driver({ site, send }, use) {
    if (LATE_MS) delayEveryPage(site);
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
      runInPage: (action, ...args) => send("/execute/sync", { script: `return (${action})(...arguments)`, args }),
      goTo: (path) => send("/url", { url: site.url + path }),
      open: (path) => send("/url", { url: site.url + path }).then(() => run((game) => game.state)),
      press(...names) {
        const actions = names.flatMap((name) =>
          ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[name] ?? name })),
        );
        return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      },
    });
  },
});
