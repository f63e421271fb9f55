// The screens: the controls, the result, celebrations, sharing and the first minute.
import { addShareSheet, expect, PHONE, test } from "./support/fixtures.js";

const TOOLS = ["Undo", "Redo", "Hint", "New game", "Sound"];
const overlaps = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;
const animations = (game) =>
  game.element.evaluate((game) => game.shadowRoot.getAnimations().map((each) => each.animationName));

for (const [width, height] of [
  [1366, 650],
  [390, 844],
  [360, 640],
  [844, 390],
  [320, 568],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...(width < 900 && PHONE), viewport: { width, height }, reducedMotion: "reduce" });

    test("the tools and the board never shift, and the result and a replay leave the board in view", async ({
      game,
    }) => {
      await game.open();
      const tool = (name) => game.element.locator(".tools").getByRole("button", { name });
      const parts = [game.part("board"), game.part("daily"), game.button("Menu"), ...TOOLS.map(tool)];
      const places = () => Promise.all(parts.map((each) => each.boundingBox()));
      const [board, daily, menu, undo, redo, ...others] = await places();
      expect([redo.x > undo.x, undo.y > board.y + board.height]).toEqual([true, width < height]);
      for (const change of [() => game.play(4), () => game.call("undo"), () => game.call("hint"), () => game.play()]) {
        await change();
        expect(await places()).toEqual([board, daily, menu, undo, redo, ...others]);
      }
      const card = await game.part("result").boundingBox();
      expect([board, daily, menu, undo, redo, ...others].filter((place) => overlaps(card, place))).toEqual([]);

      await game.panel("Review");
      const [staged, panel] = [
        await game.element.locator(".staged .board").boundingBox(),
        await game.dialog.boundingBox(),
      ];
      expect([overlaps(staged, panel), staged.width > 0.7 * board.width]).toEqual([false, true]);
      await game.button("Close").click();
      await game.panel("Play");
      await expect(game.button("Play")).toBeInViewport({ ratio: 1 });
      const sheet = await game.dialog.boundingBox();
      if (width < height) expect([sheet.width, Math.round(sheet.y + sheet.height)]).toEqual([width, height]);
      if (width > 900) expect(overlaps(sheet, board)).toBe(false);
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 }, locale: "ru" });
  test("a new best's stamp does not widen the page", async ({ game, page }) => {
    await game.open();
    await game.play();
    expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([320, 320]);
  });
});

test("the result has the game's figures, and says when it is a new best", async ({ game }) => {
  await game.embed("seed=a");
  const { score, cells, moves } = await game.play();
  await expect(game.part("result").locator("dd")).toHaveText([`${score}`, `${Math.max(...cells)}`, `${moves}`]);
  await expect(game.text("New best!")).toBeVisible();
  expect(overlaps(await game.part("result").boundingBox(), await game.part("board").boundingBox())).toBe(false);
  await expect(game.part("result").getByRole("button")).toHaveText(["Try again", "Review", ""]);
  await game.element.evaluate((game) => game.setAttribute("board", "1134567812345678"));
  await game.play();
  await expect(game.text("Game over")).toBeVisible();
  await expect(game.text("New best!")).toBeHidden();
});

test("a merged tile shows only once its halves have met", async ({ game }) => {
  await game.embed("board=1001000000000000");
  await game.settle();
  const seen = await game.element.evaluate((game) => {
    game.move("left");
    const [merged, ...halves] = ["merged", "merging"].flatMap((state) => [
      ...game.shadowRoot.querySelectorAll(`[data-state=${state}]`),
    ]);
    const running = game.shadowRoot.getAnimations();
    return [60, 115, 125, 160].map((time) => {
      running.forEach((animation) => [animation.pause(), (animation.currentTime = time)]);
      const [one, other] = halves.map((half) => half.getBoundingClientRect().x);
      return { apart: Math.round(Math.abs(one - other)), size: Math.round(merged.getBoundingClientRect().width) };
    });
  });
  expect(seen).toMatchObject([{ size: 0 }, { size: 0 }, { apart: 0 }, { apart: 0, size: 116 }]);
  expect(seen[0].apart).toBeGreaterThan(0);
});

test("a new top tile from 128 gets a ring, 2048 gets sparks and stays lit, and reduced motion gets neither", async ({
  game,
  page,
}) => {
  for (const [board, expected] of [
    ["5500", []],
    ["6600", ["ring"]],
    ["6670", []],
    ["aa00", ["ring", "spark"]],
  ]) {
    await game.embed(`board=${board.padEnd(16, "0")}`);
    const names = await game.element.evaluate(
      (game) => game.move("right") && game.shadowRoot.getAnimations().map((it) => it.animationName),
    );
    expect(
      ["ring", "spark"].filter((name) => names.includes(name)),
      board,
    ).toEqual(expected);
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.reload();
  await game.call("move", "left");
  expect(await animations(game)).toEqual([]);
  await expect(game.part("tile").getByText("2048")).not.toHaveCSS("box-shadow", "none");
});

test("a newcomer is told how to play until the first merge, and an embed only that it wants a click", async ({
  game,
}) => {
  const welcome = game.text("Use the arrow keys. Join equal tiles to make 2048.");
  await game.open();
  while ((await game.state()).score === 0) {
    await expect(welcome).toBeVisible();
    await game.play(2);
  }
  await expect(welcome).toBeHidden();
  await game.call("newGame");
  await game.reload();
  await expect(welcome).toBeHidden();

  await game.host("<game-2048></game-2048>");
  await expect(game.text("Click to play")).toBeVisible();
  await expect(welcome).toBeHidden();
  await game.part("board").click();
  await expect(game.text("Click to play")).toBeHidden();
});

test("the lesson guides five moves to a corner, can be skipped, and leaves the player's game alone", async ({
  game,
  page,
}) => {
  await game.open();
  const own = await game.play(3);
  await game.panel("First steps");
  await page.keyboard.press("ArrowUp");
  await expect(game.text("Not that way: try Left.")).toBeVisible();
  for (const way of ["Left", "Down", "Left", "Down", "Down"]) await page.keyboard.press(`Arrow${way}`);
  await expect(game.text(/Your largest tile is in a corner/)).toBeVisible();
  expect((await game.drawn(".staged"))[12]).toBe(16);
  await page.keyboard.press("Enter");
  await game.panel("First steps");
  await game.button("Skip").click();
  expect(await game.state()).toEqual(own);
  await game.expectDrawn();
  await expect(game.part("board")).toBeFocused();
});

test("Share gives the system's sheet a picture and a link, and copies where that is forbidden", async ({
  game,
  page,
}) => {
  await addShareSheet(page);
  await game.open("#7000000000000000");
  await expect(game.text("Shared game")).toBeVisible();
  await game.panel("Share");
  await game.button("Share").click();
  await page.waitForFunction(() => window.shared);
  const { text, colours } = await page.evaluate(async () => {
    const picture = await createImageBitmap(window.shared.files[0]);
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    return {
      text: window.shared.text,
      colours: [5, 50, 80, 240].map((x) => pen.getImageData(x, 160, 1, 1).data.join()),
    };
  });
  const link = `${game.site.url}#${await game.call("exportGame")}`;
  expect(text).toBe(`A score of 0 in 2048.\n${link}`);
  expect(colours).toEqual(["250,248,239,255", "187,173,160,255", "237,207,114,255", "204,192,179,255"]);
  for (const refusal of ["AbortError", "NotAllowedError"]) {
    await expect(game.text("Copied")).toBeHidden();
    await page.evaluate((refusal) => (window.refusal = refusal), refusal);
    await game.button("Share").click();
  }
  await expect(game.text("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
});

test("both pages have link-preview tags, whose picture exists", async ({ game, page }) => {
  for (const path of ["", "snake.html"]) {
    await game.open(path);
    await expect(page.locator("[property='og:title']")).toHaveAttribute("content", /Tilecade/);
    const picture = await page.locator("[property='og:image']").getAttribute("content");
    expect((await page.request.get(game.site.url + picture.split("/").at(-1))).headers()["content-type"]).toBe(
      "image/png",
    );
  }
});

test("the released parts, slots and CSS properties still work", async ({ game, page }) => {
  const style = `<style>game-2048 { --tilecade-button: #123; --tilecade-cell: #456; --tilecade-tile-text: #789;
    --tilecade-footer-height: 40px } ::part(new-game), ::part(score) { font-style: italic }</style>`;
  await game.host(`${style}<game-2048 fullpage><i slot=title>Mine</i><p slot=footer>Small print</p></game-2048>`);
  await expect(game.part("new-game")).toHaveCSS("background-color", "rgb(17, 34, 51)");
  await expect(game.part("new-game")).toHaveCSS("color", "color(srgb 1 1 1)");
  await expect(game.part("cell").first()).toHaveCSS("background-color", "rgb(68, 85, 102)");
  await expect(game.part("tile").first()).toHaveCSS("color", "rgb(119, 136, 153)");
  for (const part of ["new-game", "score"]) await expect(game.part(part)).toHaveCSS("font-style", "italic");
  for (const text of ["Mine", "Small print"]) await expect(page.getByText(text)).toBeInViewport();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Back closes one panel at a time, and a panel that was closed leaves no step behind", async ({
    game,
    page,
    site,
  }) => {
    await page.goto(`${site.url}lang/en.txt`);
    await game.open("#000070000");
    await game.panel("Settings");
    await page.goBack();
    await expect(game.dialog).toHaveAttribute("data-panel", "menu");
    await page.goBack();
    await expect(game.dialog).toBeHidden();
    await expect(game.text("Shared game")).toBeVisible();
    await game.panel("Play");
    await game.button("Play").click();
    await page.waitForFunction(() => navigation.currentEntry.index < navigation.entries().length - 1 && !location.hash);
    await expect(game.text("Shared game")).toBeHidden();
    await page.goBack();
    expect(page.url()).toMatch(/en.txt$/);
  });

  test("a step that a reload or Forward has left behind takes no press of Back", async ({ game, page }) => {
    const expectBackClosesMenu = async () => {
      await game.button("Menu").click();
      await page.goBack();
      await expect(game.dialog).toBeHidden();
    };
    await game.open();
    await game.panel("Settings");
    await game.reload();
    await page.waitForFunction(() => history.state === null);
    await expectBackClosesMenu();
    await page.goForward();
    await expectBackClosesMenu();
  });

  test("the help names swipes, and no keys", async ({ game }) => {
    await game.open();
    await game.panel("How to play");
    await expect(game.text(/^Swipe up, down/)).toBeVisible();
    await expect(game.element.locator(".keys")).toBeHidden();
  });
});
