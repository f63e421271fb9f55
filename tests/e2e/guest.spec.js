// An embed is a good guest. The builder's snippets are pasted into a long page on another origin.
import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expect, Game, MODULE, PHONE, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

const ARTICLE = `<article style="height: 3000px">An article</article>`;
/** The compositor, which decides whether a swipe scrolls, hears of a change of style with the next frame. */
const twoFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

const scrolled = (page) => page.evaluate(() => scrollY);
const status = async (game) => (await game.state()).status;

async function copySnippet(game, fields) {
  const { page } = game;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("embed.html");
  await page.getByText("Rules and options", { exact: true }).click();
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(`form [name=${name}]`);
    await ((await field.evaluate((field) => field.type)) === "select-one"
      ? field.selectOption(value)
      : field.fill(value));
  }
  await game.ready();
  await page.getByRole("button", { name: "Copy the snippet" }).click();
  await expect(page.getByText("Copied")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Returns the game in a blog post. The blog has a copy of the site as /tilecade/, as the script way asks. */
async function paste({ page, site }, snippet) {
  const blog = await serve();
  page.once("close", blog.close);
  const post = `<!doctype html><meta name="viewport" content="width=device-width"><h1>A post</h1>${snippet}${ARTICLE}`;
  blog.files.set("posts/a.html", post);
  await page.route("**/tilecade/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: site.url + route.request().url().split("/tilecade/")[1] }) }),
  );
  await page.goto(`${blog.url}posts/a.html`);
  const holder = snippet.includes("<iframe") ? page.frameLocator("iframe") : page;
  const pasted = new Game(page, site, holder.locator("game-2048, game-snake").first());
  await pasted.ready();
  return pasted;
}

for (const way of ["iframe", "standalone", "module"]) {
  test(`the ${way} snippet is the game previewed, scrolls with the wheel, and copies a link`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const snippet = await copySnippet(game, { game: "snake", way, walls: "wrap", seed: `"><b>&amp;` });
    const previewed = await game.state();
    const pasted = await paste(game, snippet);
    expect(await pasted.state()).toEqual(previewed);
    await expect(pasted.element.locator(".frame")).toHaveAttribute("data-theme", "classic");
    await pasted.panel("Share");
    await pasted.button("Copy link").click();
    await expect(pasted.text("Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${game.site.url}snake.html#s2.`);
    await page.keyboard.press("Escape");

    await pasted.part("board").press("ArrowUp");
    expect(await status(pasted)).toBe("running");
    await pasted.part("board").hover();
    await page.mouse.wheel(0, 900);
    await expect.poll(() => status(pasted)).toBe("paused");
    const before = await scrolled(page);
    await page.keyboard.press("Space");
    await expect.poll(() => scrolled(page)).toBeGreaterThan(before);
    expect(await status(pasted)).toBe("paused");
  });

  test.describe("on a phone", () => {
    test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

    test(`the ${way} snippet fits, and takes swipes only from a tap until the reader leaves`, async ({
      game,
      page,
    }) => {
      const pasted = await paste(game, await copySnippet(game, { way, board: "000070000" }));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      const expectScrolls = async (moves) => {
        await pasted.swipe([[0, -80]]);
        await expect.poll(() => scrolled(page)).toBeGreaterThan(20);
        expect((await pasted.state()).moves).toBe(moves);
        await page.evaluate(() => scrollTo(0, 0));
      };
      await expectScrolls(0);
      await pasted.part("board").tap();
      await twoFrames(page);
      await pasted.swipe([[0, -80]]);
      expect([(await pasted.state()).moves, await scrolled(page)]).toEqual([1, 0]);
      await page.getByText("A post").tap();
      await twoFrames(page);
      await expectScrolls(1);
    });
  });
}

test("the zip and the small file work from the author's own site, and the small one offers no coach", async ({
  game,
  page,
  site,
}) => {
  const download = async (way, name) => {
    const snippet = await copySnippet(game, { way });
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name }).click()]);
    return [snippet, readFileSync(await file.path())];
  };
  const [[zipSnippet, zip], [liteSnippet, lite]] = [
    await download("module", "the folder"),
    await download("lite", "the file"),
  ];
  for (const [path, bytes] of Object.entries(unzipSync(zip))) site.files.set(`blog/${path}`, Buffer.from(bytes));
  site.files.set("blog/tilecade.lite.js", lite);

  await game.host(zipSnippet.replace("/tilecade/", "blog/tilecade/"), "");
  await game.ready();
  expect(await game.call("hint")).toHaveProperty("direction");
  await game.host(liteSnippet.replace(site.url, "blog/"), "");
  await game.ready();
  expect((await game.play(3)).moves).toBe(3);
  await expect(game.part("hint")).toBeHidden();
  await expect(game.call("hint")).rejects.toThrow("has no coach");
});

test("a pasted Snake has a newcomer's rules, and a tall frame fits a short window", async ({ game, page }) => {
  const snake = await paste(game, await copySnippet(game, { game: "snake" }));
  expect(await snake.state()).toMatchObject({ rows: 15, cols: 17, speed: 8, heading: "right" });
  await paste(game, await copySnippet(game, { game: "2048", mode: "sprint" }));
  expect((await page.locator("iframe").boundingBox()).height).toBe(page.viewportSize().height);
});

for (const controls of ["none", "minimal"]) {
  test(`a frame with controls=${controls} leaves no blank, on a desktop or a phone`, async ({ game, page }) => {
    const pasted = await paste(game, await copySnippet(game, { way: "iframe", controls }));
    for (const width of [1280, 390, 320]) {
      await page.setViewportSize({ width, height: 800 });
      const blank = async () => {
        const [frame, board] = [await page.locator("iframe").boundingBox(), await pasted.part("board").boundingBox()];
        return Math.round(frame.y + frame.height - board.y - board.height);
      };
      await expect.poll(blank).toBeLessThanOrEqual(16);
      expect((await pasted.part("board").boundingBox()).width).toBeCloseTo(Math.min(500, width - 32), 0);
    }
  });
}

test("a framed puzzle tells its parent when it is solved", async ({ game, page }) => {
  const snippet = await copySnippet(game, { board: "5500", goal: "64", "max-moves": "1" });
  await expect(game.text("Make 64 in 1 move.")).toBeVisible();
  const pasted = await paste(
    game,
    `<script>const heard = []; onmessage = ({ data }) => heard.push(data)</script>${snippet}`,
  );
  await pasted.call("move", "left");
  await expect
    .poll(() => page.evaluate("heard"))
    .toContainEqual({ tilecade: "game-win", detail: await pasted.state() });
});

test("each snippet has its own storage key, and bad values give none", async ({ game, page }) => {
  const snippets = [await copySnippet(game, {}), await copySnippet(game, {})];
  await page.getByRole("button", { name: "Copy the snippet" }).click();
  snippets.push(await page.locator("#snippet").inputValue());
  expect(new Set(snippets.map((it) => it.match(/storage-key=([\w-]+)/)[1])).size).toBe(3);
  await expect(page.getByText("An iframe cannot see your page's colours")).toBeVisible();
  for (const [id, name, value, cause] of [
    ["2048", "board", "12345", /board attribute.*this has 5/],
    ["2048", "goal", "32", /^Goal: .*needs a sprint, or Classic mode/],
    ["2048", "max-moves", "20", /^Move limit: .*limit needs Classic mode with a board/],
    ["snake", "cols", "200", /^Columns: .*100/],
    ["snake", "speed", "2.5", /^Speed: /],
  ]) {
    await page.locator("[name=game]").selectOption(id);
    await page.locator(`[name=${name}]`).fill(value);
    await expect(page.locator("#refused")).toHaveText(cause);
    await expect(page.getByRole("button", { name: "Copy the snippet" })).toBeDisabled();
    await expect(page.locator("form textarea")).toHaveValue("");
    await page.locator(`[name=${name}]`).fill("");
    await expect(page.getByRole("button", { name: "Copy the snippet" })).toBeEnabled();
  }
});

test("a backup downloads from the documented sandbox", async ({ game, page, site }) => {
  await game.host(
    `<iframe sandbox="allow-scripts allow-downloads" src="frame.html" width=540 height=630></iframe>`,
    "",
  );
  const framed = new Game(page, site, page.frameLocator("iframe").locator("game-2048"));
  await framed.button("Backup").click();
  expect(String(await framed.download("Download a backup"))).toContain("tilecade-backup");
});

test.describe("by touch", () => {
  test.use(PHONE);
  test("a scroll that begins on a direction button starts nothing, and a touch on the article pauses", async ({
    game,
    page,
  }) => {
    await game.host(`<game-snake keys=page speed=1></game-snake>${ARTICLE}`);
    await game.ready();
    const { x, y } = await game.button("Up").boundingBox();
    await game.swipe([[0, -40]], [x + 20, y + 20]);
    expect([await status(game), (await scrolled(page)) > 0]).toEqual(["ready", true]);
    await page.keyboard.press("ArrowUp");
    await game.swipe([[0, -20]], [100, 630]);
    expect(await status(game)).toBe("paused");
  });
});

test("a Snake that a script runs goes on out of view", async ({ game, page }) => {
  await game.host(`<game-snake walls=wrap></game-snake>${ARTICLE}`);
  await game.ready();
  await game.call("start");
  await page.getByText("An article").click({ position: { x: 5, y: 2000 } });
  await expect(game.element.locator(".frame")).toHaveAttribute("data-out-of-view");
  expect(await status(game)).toBe("running");
});

test("keys=page goes to the game last used, and never to one that is hidden or inert", async ({ game, page }) => {
  const element = `<game-2048 keys=page rows=8 cols=8 style="width: 200px"></game-2048>`;
  const wrappers = ["hidden", "inert", `style="visibility: hidden"`, `style="display: none"`, "", ""];
  await game.host(
    `<main style="display: flex">${wrappers.map((it) => `<div ${it}>${element}</div>`).join("")}</main><p>Text`,
  );
  const games = page.locator("game-2048");
  await games.evaluateAll((games) => Promise.all(games.map((game) => game.ready)));
  await expect(games.nth(3).locator(".frame")).toHaveAttribute("data-out-of-view");
  const movesAfter = async (key) => {
    await page.keyboard.press(key);
    return (await games.evaluateAll((games) => games.map((game) => game.state.moves))).join("");
  };
  expect(await movesAfter("ArrowLeft")).toBe("000010");
  await games.last().locator("[part=board]").click();
  await page.getByText("Text").click();
  expect(await movesAfter("ArrowRight")).toBe("000011");
  await games.last().evaluate((game) => (game.hidden = true));
  expect(await movesAfter("ArrowRight")).toBe("000021");
});

test("fullpage leaves the page's own clicks alone", async ({ game, page }) => {
  await game.host(`<details><summary>More</summary></details><label>Tick<input type=checkbox></label>
    <span role=button onclick="this.id = 'pressed'">Press</span><b onclick="this.id = 'plain'">Plain</b><game-2048 fullpage></game-2048>`);
  await game.ready();
  for (const text of ["More", "Tick", "Press", "Plain"])
    await page.getByText(text, { exact: true }).click({ position: { x: 4, y: 8 } });
  await expect(page.locator("details[open], :checked, #pressed, #plain")).toHaveCount(4);
});

for (const [place, open] of Object.entries({
  frame: `document.querySelector("iframe").contentWindow`,
  popup: `open("", "", "width=600,height=700")`,
})) {
  test(`it plays when moved to a ${place}`, async ({ game, page, site, context }) => {
    await game.host(`<game-2048 seed=a></game-2048><iframe width=600 height=640></iframe>`);
    await game.ready();
    const played = await game.play(3);
    await page.evaluate(`${open}.document.body.append(document.querySelector("game-2048"))`);
    await expect.poll(() => context.pages().length).toBe(place === "popup" ? 2 : 1);
    const tab = context.pages().at(-1);
    const moved = new Game(tab, site, (place === "popup" ? tab : page.frameLocator("iframe")).locator("game-2048"));
    expect([await moved.state(), (await moved.part("board").boundingBox()).width]).toEqual([played, 500]);
    await moved.part("board").click();
    await tab.keyboard.press("Control+z");
    expect((await moved.state()).moves).toBe(2);
    await moved.panel("My games");
    await expect(moved.element.locator(".games li")).toHaveCount(1);
  });
}

test("theme=page follows the page's colour scheme, and the classic colours survive an automatic dark mode", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const frame = game.element.locator(".frame");
  await game.embed("theme=page");
  await expect(frame).toHaveAttribute("data-theme", "classic");
  await expect(game.part("board")).toHaveCSS("color-scheme", "light only");
  await page.evaluate(() => (document.body.style.colorScheme = "dark"));
  await expect(frame).toHaveAttribute("data-theme", "dark");
  await game.host(`<game-2048 theme=page></game-2048>`, `${MODULE}<meta name="color-scheme" content="light dark">`);
  await expect(frame).toHaveAttribute("data-theme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(frame).toHaveAttribute("data-theme", "classic");
});
