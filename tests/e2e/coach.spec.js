import { expect, MODULE, noteAnswers, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

/** Down pulls the 1024 out of its corner, into a board that is nearly full. */
const CORNERED = "a986342402111320";
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const bar = (game) => game.element.locator(".coach");
const moves = async (game) => (await game.state()).moves;

test("a hint shows an arrow, the four grades and chances, and a true reason, and marks this game as assisted", async ({
  game,
  page,
}) => {
  await game.embed(`board=${CORNERED}`);
  await page.keyboard.press("c");
  await expect(game.element.getByRole("img", { name: /^Up: .*Down: Blunder \d\d%, Left: .*Right: / })).toBeVisible();
  const hint = await game.call("hint");
  expect(hint.moves[hint.direction].grade).toBe("best");
  await expect(game.element.locator(".marks")).toHaveAttribute("data-best", hint.direction);
  await expect(game.element.locator(".marks [data-way=down]")).toHaveText(
    `${Math.round(100 * hint.moves.down.chance)}%??`,
  );
  await expect(bar(game).getByRole("status")).toHaveText(hint.reason);
  expect(hint).toMatchObject({ goal: 2048, reason: expect.stringContaining("Chance of making 2048") });
  expect(await game.state()).toMatchObject({ assisted: true, moves: 0 });
  expect(page.workers()).toHaveLength(1);
  await game.call("move", hint.direction);
  await expect(game.element.locator(".marks")).toBeHidden();
});

test("the marks cover no number, and the tiles that a reason names are lit", async ({ game, page }) => {
  for (const [width, board] of [
    [1366, CORNERED],
    [320, CORNERED],
    [320, "9876512354321010000000000"],
    [320, "876123210"],
    [320, "987456320"],
    [320, "deab2345a1231b20"],
    [320, "76541230"],
  ]) {
    await page.setViewportSize({ width, height: 650 });
    await game.embed(`board=${board}`);
    await game.call("hint").then(() => game.settle());
    const covered = await game.element.locator(".marks").evaluate((marks) => {
      const numbers = [
        ...marks.parentNode.querySelectorAll("[part~=tile]:not([data-state=merging], [data-state=unspawned])"),
      ].map((tile) => {
        const text = new Range();
        text.selectNodeContents(tile);
        return text.getBoundingClientRect();
      });
      const boxes = [...marks.querySelectorAll("b")].map((mark) => mark.getBoundingClientRect());
      return boxes.filter((box) =>
        numbers.some((it) => it.left < box.right && box.left < it.right && it.top < box.bottom && box.top < it.bottom),
      );
    });
    expect(covered, board).toEqual([]);
  }
  await game.embed(`board=${CORNERED}`);
  expect(await game.call("hint")).toMatchObject({ principle: "corner", reason: expect.stringContaining("your 1024") });
  const lights = await game.element.locator(".lights i").all();
  expect(await Promise.all(lights.map((light) => light.boundingBox()))).toContainEqual(
    await game.part("cell").first().boundingBox(),
  );
});

test("each size downloads only its own network, when it is needed", async ({ game, site }) => {
  await game.host(
    "<game-2048 rows=3 cols=3></game-2048><game-2048 rows=4 cols=3 fours=10></game-2048><game-2048 rows=5 cols=5></game-2048>",
  );
  await game.page.locator("game-2048").evaluateAll((games) => Promise.all(games.map((game) => game.hint())));
  expect(site.requests.flatMap((path) => path.match(/network-(.*)-\w+\.bin/)?.[1] ?? [])).toEqual(["3x3-50", "3x4-10"]);
});

test("a stale answer is never applied", async ({ game }) => {
  await game.embed("board=1200");
  await game.call("hint");
  const hint = await game.element.evaluate(async (game) => {
    // The board changes just as the question leaves for the worker.
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      Worker.prototype.postMessage = postMessage;
      this.postMessage(question);
      game.setAttribute("board", "0012");
    };
    return game.hint();
  });
  expect(hint.direction).toBe("up");
});

test("autoplay goes on by its timer, and any key stops it", async ({ game, page }) => {
  await game.open();
  await game.choose("Autoplay");
  await expect(game.button("Stop")).toBeFocused();
  await game.button("Slow").click();
  await expect.poll(() => moves(game)).toBeGreaterThan(3);
  await page.keyboard.press("q");
  await expect(bar(game).getByRole("button")).toHaveText(["Autoplay", "Fast", ""]);
});

test("the blunder warning is off by default, and holds a move once", async ({ game, page }) => {
  await game.embed(`storage-key=k board=${CORNERED}`);
  await game.panel("Settings");
  await expect(game.dialog.getByLabel("Warn before a blunder")).not.toBeChecked();
  await game.dialog.getByRole("switch", { name: "Warn before a blunder" }).check();
  await page.addInitScript(noteAnswers);
  await game.reload();
  await page.waitForFunction(() => window.answered);
  await page.keyboard.press("ArrowDown");
  await expect(game.text(/^Down .* Go that way again/)).toBeVisible();
  expect(await game.state()).toMatchObject({ moves: 0, assisted: true });
  await page.keyboard.press("ArrowDown");
  expect(await moves(game)).toBe(1);
});

test("the coach's bar follows a change of language", async ({ game }) => {
  await game.embed("lang=zh-Hans");
  await game.element.locator("[data-action=menu]").click();
  for (const entry of ["[data-action=learn]", "dialog summary", "dialog [data-action=autoplay]"])
    await game.element.locator(entry).click();
  await game.page.keyboard.press("x");
  await game.element.evaluate((game) => (game.lang = "en"));
  await expect(bar(game).getByRole("button")).toHaveText(["Autoplay", "Slow", ""]);
  await expect(bar(game).getByRole("status")).toHaveText("The coach has stopped.");
});

test("a hint is refused if its game is removed first", async ({ game }) => {
  await game.embed();
  await game.call("hint");
  const asked = game.element.evaluate((game) => {
    Worker.prototype.postMessage = () => game.remove();
    return game.hint();
  });
  await expect(asked).rejects.toThrow("no longer in the page");
});

test("it has a worker under the strict CSP, and from another origin; with both, it does without", async ({
  game,
  page,
  site,
}) => {
  const cdn = await serve();
  cdn.headers["access-control-allow-origin"] = "*";
  const origin = new URL(cdn.url).origin;
  for (const [policy, base, workers] of [
    [`${STRICT}; require-trusted-types-for 'script'`, "", 1],
    ["", cdn.url, 1],
    [STRICT.replaceAll("'self'", `'self' ${origin}`), cdn.url, 0],
  ]) {
    site.headers["content-security-policy"] = policy;
    await game.host(`<game-2048 board=1200></game-2048>`, MODULE.replace("tilecade", `${base}tilecade`));
    await game.ready();
    expect((await game.call("hint")).direction).toBe("down");
    expect(page.workers()).toHaveLength(workers);
    if (workers) expect(await game.events("securitypolicyviolation")).toEqual([]);
  }
  cdn.close();
});

test("the standalone script has the coach, and a removed game ends its worker", async ({ game, page }) => {
  await game.host(`<game-2048 board=1200></game-2048>`, `<script src="tilecade.standalone.js"></script>`);
  expect((await game.call("hint")).direction).toBe("down");
  expect(page.workers()).toHaveLength(1);
  await game.element.evaluate((game) => game.remove());
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test("when its file cannot load, it says so and the game goes on", async ({ game, site }) => {
  site.rewrite = (path, reply) => /coach.*wasm/.test(path) && (reply.status = 404);
  await game.embed();
  await expect(game.call("hint")).rejects.toThrow(/coach could not start.*404/);
  await expect(game.text(/coach could not start/)).toBeVisible();
  expect(await game.play(1)).toMatchObject({ moves: 1, assisted: false });
  await expect(game.text(/404|http/)).toHaveCount(0);
  expect(await game.events("game-error")).toEqual([{ message: expect.stringMatching(/coach.*wasm.*404/) }]);
  await game.panel("Review");
  await expect(game.element.locator(".outcome")).toHaveText(/^The coach could not start[^\d]*$/);
  await expect(game.text("Accuracy").filter({ visible: true })).toHaveCount(0);
  site.rewrite = () => {};
  expect((await game.call("hint")).direction).not.toBeNull();
  await expect(game.element.locator(".notice")).toHaveCount(0);
});

test("25 games share one worker", async ({ game, page }) => {
  await game.host("<game-2048></game-2048>".repeat(25));
  await game.ready();
  await page.locator("game-2048").evaluateAll((games) => Promise.all(games.map((game) => game.hint())));
  expect(page.workers()).toHaveLength(1);
});

test("a game that is removed while its network downloads holds up no other", async ({ game, page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.rewrite = (path) => /network/.test(path) && held;
  await game.embed();
  await game.element.evaluate((game) => void game.hint().catch(() => {}));
  await expect.poll(() => page.workers()).toHaveLength(1);
  await game.element.evaluate((game) => game.remove());
  release();
  const hint = await page.evaluate(() => document.body.appendChild(document.createElement("game-2048")).hint());
  expect(hint.direction).not.toBeNull();
});

test("a download that stalls holds up no other size", async ({ game, page, site }) => {
  site.rewrite = (path) => /network-3x3/.test(path) && new Promise(() => {});
  await game.host("<game-2048 rows=3 cols=3></game-2048><game-2048></game-2048>");
  await game.ready();
  await game.element.evaluate((game) => void game.hint());
  await expect.poll(() => site.requests).toContainEqual(expect.stringContaining("network-3x3"));
  const other = page.locator("game-2048").last();
  expect((await other.evaluate((game) => game.hint())).direction).not.toBeNull();
});

test("a download that is cut is named, a replay needs none, and the next try works", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { arrayBuffer } = Response.prototype;
    Response.prototype.arrayBuffer = function () {
      const isCut = !window.isOnline && this.url.includes("network-");
      return isCut ? Promise.reject(new TypeError("cut")) : arrayBuffer.call(this);
    };
  });
  await game.embed();
  await game.play(3);
  await game.call("newGame");
  await game.panel("My games");
  await game.button("Replay").click();
  await expect(game.dialog.getByRole("button", { name: "Continue" })).toBeVisible();
  await expect(game.element.locator(".outcome")).toHaveText("");
  await game.call("closePanel");
  await expect(game.call("hint")).rejects.toThrow(/needs a download.*network-4x4/);
  await expect(game.element.locator(".notice p").last()).toHaveText(/^The coach needs a download.*try again\.$/);
  await page.evaluate(() => (window.isOnline = true));
  expect((await game.call("hint")).direction).not.toBeNull();
  await expect(game.text(/needs a download/)).toHaveCount(0);
});

test("a long hint scrolls in its place on a small phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.embed("fullpage lang=de fours=10 board=1a22151527643853");
  await game.call("hint");
  const [board, hint, text, tools] = await Promise.all(
    [game.part("board"), bar(game), bar(game).getByRole("status"), game.element.locator(".tools")].map((it) =>
      it.boundingBox(),
    ),
  );
  const words = bar(game).getByRole("status");
  expect(await words.evaluate((words) => ((words.scrollTop = 99), words.scrollTop))).toBeGreaterThan(0);
  expect([hint.y >= board.y + board.height, text.y >= hint.y, hint.y + hint.height <= tools.y]).toEqual([
    true,
    true,
    true,
  ]);
});
