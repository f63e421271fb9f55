import { expect, PHONE, test } from "./support/fixtures.js";

const rgb = (hex) =>
  `rgb(${hex
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16))
    .join(", ")})`;

test("the page has the tutorial's grid, and fits 1366×650", async ({ game, page }) => {
  await game.open();
  const board = await game.part("board").boundingBox();
  expect(board).toMatchObject({ x: 221.5, width: 500, height: 500 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(650);
  for (const [index, cell] of (await game.part("cell").all()).entries()) {
    const [x, y] = [board.x + 20 + 120 * (index % 4), board.y + 20 + 120 * Math.floor(index / 4)];
    expect(await cell.boundingBox()).toEqual({ x, y, width: 100, height: 100 });
  }
  const styles = [
    [game.part("board"), { "background-color": rgb("bbada0"), "border-radius": "10px" }],
    [game.part("cell").first(), { "background-color": rgb("ccc0b3"), "border-radius": "6px" }],
    [game.element.locator(".tools"), { "background-color": rgb("efe7dc") }],
    [page.getByRole("heading"), { "font-weight": "700", "font-family": /^Arial/ }],
    [game.part("tile").first(), { position: "absolute", "font-size": "52px", "font-weight": "700" }],
    [game.part("tile").first(), { "transition-property": "transform", "transition-duration": "0.3s" }],
  ];
  for (const [element, expected] of styles) {
    for (const [name, value] of Object.entries(expected)) await expect(element).toHaveCSS(name, value);
  }
});

test("tiles have the tutorial's colours", async ({ game }) => {
  await game.embed(`board="123456789abcdefh"`);
  const fills = "eee4da ede0c8 f2b179 f59563 f67c5f f65e3b edcf72 edcc61 99cc00 33b5e5 0099cc aa66cc 9933cc".split(" ");
  for (const value of (await game.state()).cells) {
    const tile = game.part("tile").getByText(String(value), { exact: true });
    await expect(tile).toHaveCSS("background-color", rgb(fills[Math.log2(value) - 1] ?? "000000"));
    if (value < 10_000)
      await expect(tile).toHaveCSS("font-size", ["52px", "44px", "34px"][Math.max(String(value).length - 2, 0)]);
    await expect(tile).toHaveCSS("color", rgb(value <= 4 ? "776e65" : "ffffff"));
  }
});

test("a slide is a transition, and a merge shows its points", async ({ game }) => {
  await game.embed(`board="0303000000000004"`);
  await game.settle();
  const running = await game.element.evaluate((game) => {
    game.move("left");
    return game.shadowRoot.getAnimations().map((each) => each.transitionProperty ?? each.animationName);
  });
  expect(running.sort()).toEqual(["float", "grow", "pop", "stay", "stay", "transform", "transform", "transform"]);
  await expect(game.text("+16")).toBeAttached();
});

test("a move's animations are ended early only once its tiles are at rest", async ({ game, page }) => {
  await page.clock.install();
  await game.embed(`board="0303000000000004"`);
  await game.settle();
  await page.clock.pauseAt(Date.now() + 60_000);
  const runningAt = async (way, time) => {
    await game.element.evaluate(
      (game, [way, time]) => {
        game.move(way);
        for (const each of game.shadowRoot.getAnimations())
          Object.assign(each, { currentTime: time, playbackRate: 1e-6 });
      },
      [way, time],
    );
    await page.clock.runFor(240);
    return game.element.evaluate((game) => game.shadowRoot.getAnimations().length);
  };
  expect(await runningAt("left", 210)).toBe(0);
  expect(await runningAt("right", 100)).toBeGreaterThan(0);
});

for (const [rows, cols] of [
  [2, 2],
  [2, 4],
  [8, 3],
  [8, 8],
]) {
  test(`a ${rows}×${cols} board is drawn in proportion`, async ({ game }) => {
    await game.embed(`rows=${rows} cols=${cols}`);
    await game.play(30);
    await game.expectDrawn();
    const { width, height } = await game.part("board").boundingBox();
    expect(Math.max(width, height)).toBeCloseTo(500, 0);
    expect(width / height).toBeCloseTo((120 * cols + 20) / (120 * rows + 20), 2);
  });
}

test.describe("on a 320px phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("large numbers fit their tiles", async ({ game }) => {
    for (const board of ["hgfe0000z0000000", "hgfez".padEnd(64, "0")]) {
      await game.embed(`board=${board}`);
      await game.settle();
      const overflows = await game.part("tile").evaluateAll(
        (tiles) =>
          tiles.filter((tile) => {
            const text = new Range();
            text.selectNodeContents(tile);
            return text.getBoundingClientRect().width > tile.getBoundingClientRect().width;
          }).length,
      );
      expect(overflows).toBe(0);
    }
  });

  test("the board does not shift as the score grows", async ({ game, page }) => {
    await game.open();
    const before = await game.part("board").boundingBox();
    for (const code of ["8877665544000000", "gggg000000000000", "0xnnnn000000000000"]) {
      await game.call("importGame", code);
      await game.call("move", "left");
      expect(await game.part("board").boundingBox()).toEqual(before);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
});
