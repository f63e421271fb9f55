import { data, expect, MODULE, noteAnswers, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

/** Down pulls the 1024 out of its corner, into a board that is nearly full. */
const CORNERED = "a987234612310100";
const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
const bar = (game) => game.element.locator(".coach");
const moves = async (game) => (await game.state()).moves;

test("a hint shows an arrow, the four grades and a true reason, and marks the game assisted", async ({
  game,
  page,
}) => {
  await game.embed(`board=${CORNERED} fours=10`);
  await page.keyboard.press("c");
  await expect(game.element.getByRole("img", { name: /^Up: .*Down: Blunder, Left: .*Right: / })).toBeVisible();
  const hint = await game.call("hint");
  expect(hint.moves[hint.direction].grade).toBe("best");
  await expect(game.element.locator(".marks")).toHaveAttribute("data-best", hint.direction);
  await expect(bar(game).getByRole("status")).toHaveText(hint.reason);
  expect(await game.state()).toMatchObject({ assisted: true, moves: 0 });
  expect(page.workers()).toHaveLength(1);
  await game.call("move", hint.direction);
  await expect(game.element.locator(".marks")).toBeHidden();
});

for (const [board, reason] of [
  ["1200", /^Down is the only move/],
  ["34529a8b0", /^Right: a 90% chance of being stuck within three moves, against 100% for Down/],
  ["a987321000000000", /keeps your 1024 in a corner\. Down would pull it out/],
  ["0a98000000000010", /^Left puts your 1024 in a corner/],
  ["1221", /^No move is left/],
]) {
  test(`the reason for ${board}`, async ({ game }) => {
    await game.embed(`board=${board} fours=10`);
    expect((await game.call("hint")).reason).toMatch(reason);
  });
}

test("hints are legal on any size, and past 32768", async ({ game }) => {
  for (const attributes of ["rows=2 cols=3", "rows=8 cols=8", "board=hhg0000000000001"]) {
    await game.embed(attributes);
    expect(await game.call("move", (await game.call("hint")).direction)).toBe(true);
  }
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

test("autoplay runs up to flat out, and any key stops it without moving", async ({ game, page }) => {
  await game.open();
  for (const key of ["x", "ArrowLeft"]) {
    const before = await moves(game);
    await game.choose("Autoplay");
    await expect.poll(() => moves(game)).toBeGreaterThan(before + 1);
    await page.keyboard.press(key);
    await expect(bar(game).getByRole("button", { name: "Autoplay" })).toBeVisible();
    const stopped = await moves(game);
    await page.waitForTimeout(500);
    expect(await game.state()).toMatchObject({ moves: stopped, assisted: true });
  }
  for (const name of ["Slow", "Quick", "Autoplay"]) await game.button(name).click();
  await expect.poll(async () => (await game.state()).won, { timeout: 40_000 }).toBe(true);
  await game.button("New Game").click();
  await page.waitForTimeout(200);
  expect(await game.state()).toMatchObject({ moves: 0, assisted: false });
});

test("a review grades each move, is the same every time, and goes back to a costly one", async ({ game }) => {
  await game.open();
  await game.call("importGame", String(data("generated-4x4-utf8.vrs")));
  const read = async () => {
    await game.panel("Review");
    await expect(game.dialog.getByRole("heading", { name: "What cost most" })).toBeVisible();
    await expect(game.dialog.getByRole("progressbar")).toBeHidden();
    return [await game.dialog.innerText(), await game.element.locator(".line").getAttribute("d")];
  };
  const first = await read();
  const [accuracy, ...counts] = (await game.element.locator(".grades dd").allTextContents()).map(parseFloat);
  expect(counts.reduce((sum, count) => sum + count)).toBe(69);
  expect(accuracy).toBeLessThan(90);
  await game.reload();
  expect(await read()).toEqual(first);
  expect((await game.state()).assisted).toBe(false);

  const moment = game.element.locator(".moments li").first();
  const [, number, grade, played, better] = (await moment.innerText()).match(
    /Move (\d+): (\w+)\s+Played (\w+)\. (\w+) was better/,
  );
  await game.button("See every move's grade").click();
  await game.dialog.getByRole("slider").fill(String(number - 1));
  await expect(game.text(`Next, ${played}: ${grade}. ${better} was better.`)).toBeVisible();
  await game.dialog.getByRole("button", { name: "Review" }).click();
  await expect(game.dialog.getByRole("progressbar")).toBeHidden();
  await expect(game.button("Try again from here")).toHaveCount(3);
  await game.button("Try again from here").first().click();
  expect(await game.state()).toMatchObject({ moves: number - 1, assisted: true, over: false });
});

test("a review fills in as it goes, and can be cancelled and continued", async ({ game, page }) => {
  await game.embed("rows=8 cols=8");
  await game.play(20_000);
  await game.panel("Review");
  const done = async () => Number(await game.dialog.getByRole("progressbar").getAttribute("value"));
  await expect.poll(done).toBeGreaterThan(0);
  await game.button("Cancel").click();
  const cancelledAt = await done();
  await page.waitForTimeout(400);
  expect(await done()).toBe(cancelledAt);
  await game.button("Continue").click();
  await expect.poll(done).toBeGreaterThan(cancelledAt);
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
  await expect(game.text("Down looks like a blunder")).toBeVisible();
  expect(await game.state()).toMatchObject({ moves: 0, assisted: true });
  await page.keyboard.press("ArrowDown");
  expect(await moves(game)).toBe(1);
});

test("warnings resume once a failed coach works again, and a hint lets a held move through", async ({
  game,
  page,
  site,
}) => {
  await page.addInitScript(noteAnswers);
  site.rewrite = (path, reply) => /coach.*wasm/.test(path) && (reply.status = 404);
  await game.embed(`board=${CORNERED}`);
  await game.panel("Settings");
  await game.dialog.getByRole("switch", { name: "Warn before a blunder" }).check();
  await page.keyboard.press("Escape");
  await expect(game.text(/coach is not available/)).toBeVisible();
  site.rewrite = () => {};
  await game.call("hint");
  const leaveAndReturn = async () => {
    await game.element.evaluate((game) => [game.move("down"), game.undo(), (window.answered = false)]);
    await page.waitForFunction(() => window.answered);
    await page.waitForTimeout(200);
  };
  await leaveAndReturn();
  await page.keyboard.press("ArrowDown");
  await expect(bar(game)).toContainText("Down looks like a blunder");
  await leaveAndReturn();
  await game.call("hint");
  await page.keyboard.press("ArrowDown");
  expect(await moves(game)).toBe(1);
});

test("the coach's bar follows a change of language", async ({ game }) => {
  await game.embed("lang=zh-Hans");
  await game.call("hint");
  await game.element.evaluate((game) => (game.lang = "en"));
  await expect(bar(game).getByRole("button")).toHaveText(["Autoplay", "Slow", ""]);
  await expect(bar(game).getByRole("status")).toContainText("Ask for a hint");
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

test("hints and reviews refuse a tile above 2³⁵", async ({ game }) => {
  await game.embed("board=zz00000000000000");
  await game.play(4);
  await expect(game.call("hint")).rejects.toThrow("above 2³⁵");
  await game.panel("Review");
  await expect(game.dialog.getByText("above 2³⁵")).toBeVisible();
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
  await expect(game.call("hint")).rejects.toThrow(/coach is not available.*404/);
  await expect(game.text(/coach is not available/)).toBeVisible();
  expect(await game.play(1)).toMatchObject({ moves: 1, assisted: false });
  await expect(game.text(/404|http/)).toHaveCount(0);
  expect(await game.events("game-error")).toEqual([{ message: expect.stringMatching(/coach.*wasm.*404/) }]);
  await game.panel("Review");
  await expect(game.dialog.getByRole("status")).toHaveText(/^The coach is not available[^\d]*$/);
  await expect(game.element.locator("[data-fill=accuracy]")).toHaveText("–");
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
