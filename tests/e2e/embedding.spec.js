import { cpSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { snippet } from "./support/docs.js";
import { expect, Game, MODULE, test } from "./support/fixtures.js";
import { DIST, serve } from "./support/server.js";

const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const STANDALONE = `<script src="tilecade.standalone.js"></script>`;

/** Clicks the game, presses keys, and checks that they were taken. */
async function expectPlays(game) {
  await game.ready();
  const before = await game.state();
  await game.part("board").click({ position: { x: 5, y: 5 } });
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown"]) await game.page.keyboard.press(key);
  await expect
    .poll(async () => JSON.stringify((await game.state())[before.cells ? "cells" : "body"]))
    .not.toBe(JSON.stringify(before.cells ?? before.body));
}

async function expectMenu(game) {
  await game.panel("Settings");
  await game.dialog.getByLabel("Language").selectOption("zh-Hant");
  await expect(game.dialog.getByRole("heading")).toHaveText("設定");
}

async function expectFailure(game, cause) {
  await expect(game.element.getByRole("alert")).toHaveText(
    /^(The game could not load|This game needs|游戏未能加载)[^/:']*$/,
  );
  await expect(game.ready()).rejects.toThrow(cause);
  expect(await game.events("game-error")).toEqual([{ message: expect.stringContaining(cause) }]);
}

const inFrame = (game) =>
  new Game(game.page, game.site, game.page.frameLocator("iframe").locator("game-2048, game-snake"));

for (const [tag, still] of [
  ["game-2048", "seed=c rows=6 cols=6"],
  ["game-snake", "seed=c walls=wrap"],
]) {
  const element = (attributes = "") => `<${tag} ${still} ${attributes}></${tag}>`;
  /** One move or tick by the API. */
  const advance = (game) => (tag === "game-2048" ? game.play(1) : game.call("step").then(() => game.state()));

  test.describe(tag, () => {
    test("typing in the host's fields is left alone", async ({ game, page }) => {
      await game.host(`${element("keys=page")}<input><textarea></textarea><div contenteditable></div>`);
      await game.ready();
      const before = await game.state();
      for (const field of await page.locator("body > :is(input, textarea, div)").all()) {
        await field.pressSequentially("wasd hjkl r?pb1");
        for (const key of ["ArrowLeft", "ArrowLeft", "x"]) await page.keyboard.press(key);
        expect(await field.evaluate((field) => field.value ?? field.textContent)).toBe("wasd hjkl r?pxb1");
      }
      expect(await game.state()).toEqual(before);
    });

    test("it takes keys only when focused, shows that, and keeps them from the host", async ({ game, page }) => {
      await game.host(
        `${element()}<script>keys = []; for (const name of ["keydown", "keyup"]) document.addEventListener(name, (e) => keys.push(e.key), true)</script>`,
      );
      await game.ready();
      await page.keyboard.press("s");
      await expect(game.part("board")).toHaveCSS("outline-width", "0px");
      await game.part("score").click();
      await expect(game.part("board")).toHaveCSS("outline-width", "3px");
      for (const key of "sx") await page.keyboard.press(key);
      expect(await page.evaluate(() => window.keys)).toEqual(["s", "s", "x", "x"]);
    });

    test("two elements are independent, with the script loaded three times", async ({ game, page, site }) => {
      await game.host(element() + element(), `${MODULE}${MODULE.replace(".js", ".js?again")}${STANDALONE}`);
      const other = new Game(page, site, page.locator(tag).last());
      await other.ready();
      const before = await other.state();
      await expectPlays(game);
      expect(await other.state()).toEqual(before);
    });

    test("it keeps its game, and leaks no listener, through 100 removals", async ({ game, page }) => {
      await game.host(`${element("keys=page")}<aside></aside>`);
      await game.ready();
      const before = await advance(game);
      const session = await page.context().newCDPSession(page);
      const listeners = async () => {
        const { result } = await session.send("Runtime.evaluate", { expression: "window" });
        return (await session.send("DOMDebugger.getEventListeners", result)).listeners.length;
      };
      const mounted = await listeners();
      const handle = await game.element.elementHandle();
      await handle.evaluate(async (game) => {
        for (let time = 0; time < 100; time++) {
          document.querySelector(time % 2 ? "aside" : "body").append(game);
          await Promise.resolve();
          game.remove();
          await Promise.resolve();
        }
      });
      expect(await listeners()).toBeLessThan(mounted);
      await handle.evaluate((game) => document.body.append(game));
      expect([await listeners(), await game.state()]).toEqual([mounted, before]);
      const changes = await page.evaluate(() => {
        window.events.length = 0;
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
        return window.events.length;
      });
      expect(changes).toBe(1);
    });

    test("a host's listener may move, restart or remove it", async ({ game, page }) => {
      await game.embed(still, tag);
      await game.element.evaluate(async (game) => {
        const play = () => game.step?.() ?? ["up", "down"].some((way) => game.move(way));
        for (const act of [play, () => game.newGame(), () => document.body.append(game), () => game.remove()]) {
          game.addEventListener("game-change", act, { once: true });
          play();
          await Promise.resolve();
        }
        play();
        document.body.append(game);
      });
      expect(await page.evaluate(() => window.events.filter(({ name }) => name === "game-error"))).toEqual([]);
      await expectPlays(game);
    });

    test("the host's CSS does not reach in, nor ours out", async ({ game, page }) => {
      const layout = () =>
        game.element.evaluate((game) => {
          const origin = game.shadowRoot.querySelector(".frame").getBoundingClientRect();
          return [...game.shadowRoot.querySelectorAll("[part]:not([hidden]), .head")].map((node) => {
            const { x, y, width, height } = node.getBoundingClientRect();
            return [x - origin.x, y - origin.y, width, height, getComputedStyle(node).font];
          });
        });
      await game.embed(still, tag);
      await game.settle();
      const plain = await layout();
      const css =
        "* { all: unset } head { display: none } html { font-size: 62.5%; letter-spacing: 9px; text-transform: uppercase }";
      await game.host(
        `<div dir=rtl>${element()}</div><button class=main>Host</button>`,
        `${MODULE}<style>${css}</style>`,
      );
      await game.ready();
      await game.settle();
      expect(await layout()).toEqual(plain);
      await expect(page.getByText("Host", { exact: true }).last()).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    });

    for (const attributes of ["", "controls=minimal", "controls=none rows=2 cols=4"]) {
      test(`it fills its container and reserves its space: ${attributes || "by default"}`, async ({ game, site }) => {
        for (const [room, width] of [
          [300, 300],
          [900, 500],
        ]) {
          let release;
          const held = new Promise((resolve) => (release = resolve));
          site.rewrite = (path) => path.endsWith(".wasm") && held;
          await game.host(`<div style="width: ${room}px; display: flex"><${tag} ${attributes}></${tag}></div>`);
          const reserved = await game.element.boundingBox();
          release();
          await game.ready();
          const { height } = await game.element.boundingBox();
          expect(reserved.width).toBe(width);
          expect(Math.abs(height - reserved.height)).toBeLessThan(1);
        }
      });
    }

    test("changing an attribute takes effect", async ({ game }) => {
      await game.embed("", tag);
      const set = (attributes) =>
        game.element.evaluate(
          (game, pairs) => pairs.forEach((pair) => game.setAttribute(...pair)) ?? game.state,
          Object.entries(attributes),
        );
      expect(await set({ rows: 5, cols: 7 })).toMatchObject({ rows: 5, cols: 7 });
      const played = await advance(game);
      expect(await set({ theme: "dark", lang: "zh-TW", controls: "minimal" })).toEqual(played);
      await expect(game.part("new-game")).toHaveText("新遊戲");
      await expect(game.part("new-game")).toHaveCSS("color", "rgb(236, 229, 219)");
      await expect(game.element.locator(".best")).toBeHidden();
    });

    test("it does no work when idle", async ({ game, page }) => {
      await game.embed(still, tag);
      await advance(game);
      await page.waitForTimeout(1000);
      const session = await page.context().newCDPSession(page);
      await session.send("Performance.enable");
      const work = async () =>
        (await session.send("Performance.getMetrics")).metrics.filter(({ name }) =>
          /^(ScriptDuration|RecalcStyleCount|LayoutCount)/.test(name),
        );
      const before = await work();
      await page.waitForTimeout(600);
      expect(await work()).toEqual(before);
    });

    test("it plays from a second origin, with wasm as application/octet-stream", async ({ game }) => {
      const cdn = await serve();
      cdn.headers["access-control-allow-origin"] = "*";
      cdn.rewrite = (path, reply) =>
        path.endsWith(".wasm") && (reply.headers["content-type"] = "application/octet-stream");
      await game.host(element(), MODULE.replace("tilecade", `${cdn.url}tilecade`));
      await expectPlays(game);
      await expectMenu(game);
      cdn.close();
    });

    test("whatever stops it from starting is told plainly in its place, and named to the page", async ({
      game,
      page,
      site,
    }) => {
      for (const [reply, cause] of [
        [{ status: 404 }, "answered 404"],
        [{ body: "<!doctype html>" }, "probably an HTML page"],
      ]) {
        site.rewrite = (path, original) => path.endsWith(".wasm") && Object.assign(original, reply);
        await game.host(element());
        await expectFailure(game, cause);
      }
      await game.host(element("lang=zh-CN"));
      await expectFailure(game, "可能是 HTML 页面");
      site.rewrite = () => {};
      site.headers["content-security-policy"] = "default-src 'self'";
      await game.host(element());
      await expectFailure(game, "Add 'wasm-unsafe-eval'");
      await page.addInitScript(() => delete globalThis.WebAssembly);
      await game.host(element());
      await expectFailure(game, "needs WebAssembly");
    });

    test("a panic shows a message, and leaves the save whole", async ({ game, page }) => {
      await game.embed(`${still} storage-key=k`, tag);
      await advance(game);
      await game.reload();
      const before = await game.state();
      // Without this template, showing a notice panics.
      await game.element.evaluate(
        (game) =>
          game.shadowRoot.querySelector("#notice").content.replaceChildren() ?? game.setAttribute("theme", "none"),
      );
      await expect(game.element.getByRole("alert")).toContainText("The game stopped because of an error");
      await page.keyboard.press("ArrowUp");
      expect(await game.events("game-error")).toHaveLength(1);
      await game.reload();
      expect(await game.state()).toEqual(before);
    });

    for (const policy of [STRICT, `${STRICT}; require-trusted-types-for 'script'; trusted-types tilecade`]) {
      test(`it plays under ${policy}`, async ({ game, site }) => {
        site.headers["content-security-policy"] = policy;
        await game.host(element());
        await expectPlays(game);
        await expectMenu(game);
        expect(await game.events("securitypolicyviolation")).toEqual([]);
      });
    }

    test("it plays in a sandboxed frame, and says that it cannot save", async ({ game, page }) => {
      await game.host(
        `<p>Outside</p><iframe sandbox="allow-scripts" src="frame.html?game=${tag.slice(5)}" width=516 height=600></iframe>`,
        "",
      );
      const framed = inFrame(game);
      await expect(framed.text(/cannot save/)).toBeVisible();
      await page.getByText("Outside").click();
      await expectPlays(framed);
    });

    test("it plays from file://, panels and languages too", async ({ game, page }, info) => {
      cpSync(`${DIST}/tilecade.standalone.js`, info.outputPath("tilecade.standalone.js"));
      writeFileSync(info.outputPath("page.html"), STANDALONE + element());
      await page.goto(pathToFileURL(info.outputPath("page.html")).href);
      await expectPlays(game);
      await expectMenu(game);
    });
  });
}

test("the keyboard stays with the game when a notice goes, or it is moved with a panel open", async ({
  game,
  page,
}) => {
  await game.host(`<game-2048 rows=8 cols=8></game-2048><aside></aside>`);
  await game.ready();
  await game.play(3);
  await game.call("newGame");
  await game.button("Bring it back").focus();
  await game.play(5);
  await expect(game.part("board")).toBeFocused();
  await game.panel("Settings");
  await game.element.evaluate((game) => document.querySelector("aside").append(game));
  await expectPlays(game);
  expect(await page.locator("dialog[open]").count()).toBe(0);
});

test("the iframe page takes only its own options", async ({ game, page, site }) => {
  await game.open("frame.html?rows=3&onclick=alert(1)&style=display:none");
  expect(await game.element.evaluate((game) => [game.state.rows, game.onclick, game.style.length])).toEqual([
    3,
    null,
    0,
  ]);
  await page.goto(`${site.url}frame.html?game=<b>chess`);
  await expect(page.getByText("“<b>chess” is not one of: 2048, snake")).toBeVisible();
});

test.describe("snippets run as written", () => {
  test.beforeEach(({ site }, info) => {
    cpSync(DIST, info.outputPath("tilecade"), { recursive: true });
    site.folder = info.outputPath();
  });

  for (const heading of ["A module script", "One standalone file", "An iframe"]) {
    test(heading, async ({ game }) => {
      await game.host(snippet(heading), "");
      await expectPlays(heading === "An iframe" ? inFrame(game) : game);
    });
  }

  test("Your own tiles", async ({ game }) => {
    await game.host(`<meta charset="utf-8">${snippet("Your own tiles")}`, "");
    await expectPlays(game);
    await expect(game.element.locator(".face-key li")).toHaveText(["Wheat", "Egg", "🍞", "🥨"]);
  });

  test("Scripting and styling", async ({ game, page }) => {
    await game.host(snippet("Scripting and styling"), "");
    await expect(page.locator("output")).toHaveText("4");
    await expect(game.part("board")).toHaveCSS("background-color", "rgb(34, 51, 68)");
    await expect(game.part("tile").first()).toHaveCSS("border-radius", "50%");
    await expect(game.part("tile").first()).toHaveCSS("font-family", /^Georgia/);
  });
});
