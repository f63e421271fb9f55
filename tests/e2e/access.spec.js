import axe from "axe-core";
import { noonOf, solve } from "./support/daily.js";
import { ARROWS, expect, PHONE, test } from "./support/fixtures.js";
import { press } from "./support/scenes.js";

const speech = (game) => game.element.getByRole("status").first();
const readTable = async (game) =>
  await game.element.getByRole("table", { name: "Board" }).getByRole("cell").allTextContents();
const focused = (game) =>
  game.element.evaluate(
    (game) => game.shadowRoot.activeElement?.ariaLabel ?? game.shadowRoot.activeElement?.textContent.trim(),
  );

/** Calls `check` with the menu open, and then with each of its panels. */
async function inEveryPanel(game, check) {
  await game.element.locator("[data-action=menu]").click();
  await expect(game.dialog).toBeVisible();
  const unfold = () => game.dialog.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
  const visit = async (panel, path) => {
    await game.saved();
    await expect(game.element.locator(".working")).toBeHidden();
    await unfold();
    await check(panel);
    const entries = game.element.locator(".body .entry[data-action]:not([data-action=autoplay]):visible");
    for (const inner of await entries.evaluateAll((all) => all.map((entry) => entry.dataset.action))) {
      await unfold();
      await game.element.locator(`.body [data-action=${inner}]`).click();
      await visit(inner, [...path, inner]);
      await game.page.keyboard.press("Escape");
      // Each of these has had a real click already.
      await press(game, "menu", ...path.map((step) => `.body [data-action=${step}]`));
    }
  };
  await visit("menu", []);
  await game.page.keyboard.press("Escape");
  // On a touch screen, closing steps back in the history, which would cut short the test's next navigation.
  await game.page.waitForFunction(() => !history.state);
}

test("a whole game by ear: roles, names and keys only", async ({ game, page }) => {
  await game.embed("rows=2 cols=3 seed=ear");
  await game.element.getByRole("application", { name: /^2048/ }).focus();
  const sum = (cells) => cells.reduce((sum, cell) => sum + (Number(cell) || 0), 0);
  let [cells, heard] = [await readTable(game), ""];
  expect(cells.filter((cell) => cell === "blank")).toHaveLength(4);
  for (let turn = 0; !heard.includes("Game over"); turn++) {
    await page.keyboard.press(ARROWS[turn % 4]);
    await expect.poll(() => speech(game).textContent(), { intervals: [50] }).not.toBe(heard);
    heard = await speech(game).textContent();
    const before = cells;
    cells = await readTable(game);
    if (heard.includes("is blocked")) {
      expect(cells).toEqual(before);
      continue;
    }
    const [, value, row, col] = heard.match(/New (\d) at row (\d), column (\d)/);
    expect([cells[(row - 1) * 3 + (col - 1)], sum(cells)]).toEqual([value, sum(before) + Number(value)]);
    const merged = heard.match(/Joined into ([^.]+)/)?.[1].split(", ") ?? [];
    expect(cells).toEqual(expect.arrayContaining(merged));
    expect(cells.filter(Number).length).toBe(before.filter(Number).length + 1 - merged.length);
  }
  for (const [key, text] of [
    ["2", `Row 2: ${cells.slice(3).join(", ")}.`],
    ["Shift+3", `Column 3: ${cells[2]}, ${cells[5]}.`],
    ["b", /^Row 1: .* Row 2: .* Score \d+/],
  ]) {
    await page.keyboard.press(key);
    await expect(speech(game)).toHaveText(text);
  }
  await page.keyboard.press("Tab");
  expect(await focused(game)).toBe("Try again");
  await page.keyboard.press("Enter");
  await expect(speech(game)).toContainText("Game ready. Row 1:");
  expect(await focused(game)).toMatch(/^2048/);
});

test("fast play is announced twice at most, and no tile is in the accessibility tree", async ({ game }) => {
  await game.embed("rows=8 cols=8");
  const announcements = await speech(game).evaluate(async (region) => {
    let count = 0;
    new MutationObserver((changes) => (count += changes.length)).observe(region, { childList: true });
    for (let turn = 0; turn < 40; turn++) region.getRootNode().host.move(["left", "up", "right", "down"][turn % 4]);
    await new Promise((done) => setTimeout(done, 600));
    return count;
  });
  expect(announcements).toBe(2);
  expect(await game.part("board").ariaSnapshot()).toMatch(/^- application "2048[^\n]*"$/);
});

test("full announcements add the board, and Snake announces its status, food and end", async ({ game, page }) => {
  await game.open();
  await game.panel("Settings");
  await game.more();
  await game.dialog.getByLabel("Screen reader").selectOption("Full");
  await page.keyboard.press("Escape");
  await game.play(1);
  await expect(speech(game)).toHaveText(/New \d at .* Row 4: .* Score \d+\./);

  await game.embed("speed=1 rows=2 cols=2 seed=a", "game-snake");
  const { food } = await game.state();
  await game.element.evaluate((game) => [game.start(), game.pause()]);
  await expect(speech(game)).toHaveText(new RegExp(`^Paused.*Fruit at row ${food[0] + 1}, column ${food[1] + 1}`));
  await game.element.evaluate((game) => [game.step(), game.step()]);
  await expect(speech(game)).toContainText("Game over. You hit the wall.");
});

test("? opens the help, and the focus goes back to where it was", async ({ game, page }) => {
  await game.open();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Play Snake" })).toBeFocused();
  for (const name of [/^Daily/, /^Menu$/, /^Undo$/, /^Redo$/, /^Hint$/, /^New game$/, /^Sound$/]) {
    await page.keyboard.press("Tab");
    expect(await focused(game)).toMatch(name);
  }
  await game.button("Menu").focus();
  for (const [key, title] of [
    ["Enter", "Menu"],
    ["?", "How to play"],
  ]) {
    await page.keyboard.press(key);
    await expect(game.dialog.getByRole("heading")).toHaveText(title);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Escape");
    await expect(game.button("Menu")).toBeFocused();
    await expect(game.button("Menu")).toHaveCSS("outline-width", "3px");
  }
  expect((await game.state()).moves).toBe(0);
});

test("the theme and motion follow the system, unless a setting overrides them, with no flash", async ({
  game,
  page,
  site,
}) => {
  const look = () =>
    game
      .part("tile")
      .first()
      .evaluate((tile) => [
        document.documentElement.dataset.theme,
        tile.closest(".frame").dataset.theme,
        getComputedStyle(tile).transitionDuration,
      ]);
  await game.open();
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect.poll(look).toEqual(["dark", "dark", "0s"]);
  await page.emulateMedia({ contrast: "more" });
  await expect.poll(look).toEqual(["contrast", "contrast", "0s"]);
  await game.panel("Settings");
  await game.dialog.getByRole("radio", { name: "Dark" }).check();
  await game.more();
  await game.dialog.getByLabel("Animation").selectOption("Fast");
  await expect.poll(look).toEqual(["dark", "dark", "0.15s"]);

  site.rewrite = (path, reply) => path === "tilecade.js" && (reply.body = "");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(28, 26, 24)");
});

test("in the dark and contrast themes, each tile up to 131072 has its own look, at 4.5:1", async ({ game }) => {
  for (const theme of ["dark", "contrast"]) {
    await game.embed(`theme=${theme} board=${"123456789abcdefghi".padEnd(25, "0")}`);
    const looks = await game
      .part("tile")
      .evaluateAll((tiles) =>
        tiles.map((tile) => ["backgroundColor", "color"].map((name) => getComputedStyle(tile)[name])),
      );
    expect(new Set(looks.map(([fill]) => fill)).size).toBe(18);
    const colour = (text) => new axe.commons.color.Color().parseString(text);
    const lights = looks.slice(0, 17).map(([fill]) => colour(fill).getRelativeLuminance());
    if (theme === "dark") expect(lights).toEqual(lights.toSorted((one, other) => one - other));
    for (const look of looks) expect(axe.commons.color.getContrast(...look.map(colour)), look[0]).toBeGreaterThan(4.5);
  }
});

for (const [theme, media] of Object.entries({
  classic: {},
  dark: { colorScheme: "dark" },
  contrast: { contrast: "more" },
})) {
  test(`axe finds nothing in the ${theme} theme`, async ({ game, page }) => {
    test.slow();
    await page.emulateMedia({ ...media, reducedMotion: "reduce" });
    await page.addInitScript(axe.source);
    const check = async (where) => {
      // Describing all that passes would take longer than the checks.
      const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
      const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      const isTutorialColour = (fault) => theme === "classic" && /^color-contrast: [^>]*part="tile /.test(fault);
      expect(
        found.filter((fault) => !isTutorialColour(fault)),
        where,
      ).toEqual([]);
    };
    await game.open();
    await game.play();
    await check("game over");
    await game.call("importGame", "aa00000000000000").then(() => game.call("move", "left"));
    await check("the win");
    await game.call("newGame");
    await game.play(3);
    await game.call("hint");
    await check("a notice and a hint");
    await inEveryPanel(game, check);
    await page.clock.setFixedTime(noonOf(5));
    await game.part("daily").click();
    await game.play(3);
    await check("the daily game");
    await game.play();
    await check("the daily game, failed");
    await game.part("result").getByRole("button", { name: "Try again" }).click();
    await solve(game);
    await check("the daily game, solved");
    await game.part("daily").click();
    await check("the calendar");
    await game.open("snake.html");
    await check("Snake");
    await inEveryPanel(game, check);
    await game.element.evaluate((game) => {
      while (game.step());
    });
    await check("Snake's end");
    for (const path of ["embed.html", "frame.html"]) await game.open(path).then(() => check(path));
  });
}

for (const [locale, words] of Object.entries({
  "zh-CN": ["新游戏", "玩贪吃蛇", "不是方向"],
  "zh-TW": ["新遊戲", "玩貪食蛇", "不是方向"],
})) {
  test.describe(locale, () => {
    test.use({ locale });
    test("the page, panels, errors and announcements are in the browser's language", async ({ game, page }) => {
      await game.open();
      await expect(game.part("new-game")).toHaveText(words[0]);
      await expect(page.getByRole("link", { name: words[1] })).toBeVisible();
      await expect(game.call("move", "x")).rejects.toThrow(words[2]);
      await game.play();
      await expect(speech(game)).toContainText(/[结結]束/);
      await inEveryPanel(game, async (panel) => {
        const text = (await game.dialog.innerText()).replace(
          /English|Deutsch|Español|Français|Português|Shift|Ctrl|WASD|hjkl|Esc|vrs/g,
          "",
        );
        expect(text, panel).not.toMatch(/[a-z]{3}/i);
        if (panel === "history") expect(text).toMatch(/20\d\d年\d+月\d+日/);
      });
    });
  });
}

// 683×325 is a 1366×650 window at 200% zoom.
for (const [width, height] of [
  [240, 320],
  [320, 240],
  [320, 568],
  [390, 844],
  [683, 325],
  [1024, 1366],
]) {
  test.describe(`on a ${width}×${height} touch screen`, () => {
    test.use({ ...PHONE, viewport: { width, height }, reducedMotion: "reduce" });

    /** Controls that are too small, and anything that sticks out of the window or its panel. */
    const faults = (game, within) =>
      game.element.locator(within).evaluate(
        (root, [width, height]) => {
          const scrolls = root.matches("dialog");
          const faults = [
            ...root.querySelectorAll(".board, .result, .score-box, button, select, input, textarea"),
          ].filter((node) => {
            const box = node.getBoundingClientRect();
            const isSmall = !node.matches("div, dl, section") && Math.min(box.width, box.height) < 43.9;
            return (
              box.width &&
              (isSmall || box.left < 0 || box.right > width || (!scrolls && (box.top < 0 || box.bottom > height)))
            );
          });
          const wide = [document.documentElement, ...root.querySelectorAll(".body, .tools")].filter(
            (node) => node.scrollWidth > node.clientWidth,
          );
          return [...faults, ...wide].map((node) => node.cloneNode().outerHTML);
        },
        [width, height],
      );

    test("everything is in view, and every target is 44px", async ({ game }) => {
      for (const path of ["", "snake.html"]) {
        await game.open(path);
        expect(await faults(game, ".frame")).toEqual([]);
        if (path)
          await game.element.evaluate((game) => {
            while (game.step());
          });
        else await game.call("hint").then(() => game.play());
        expect(await faults(game, ".frame")).toEqual([]);
        await inEveryPanel(game, async (panel) => expect(await faults(game, "dialog"), panel).toEqual([]));
      }
    });
  });
}

test.describe("by taps alone", () => {
  test.use(PHONE);
  test("a tap outside a panel closes it, and presses nothing behind", async ({ game, page }) => {
    await game.open();
    const played = await game.play(5);
    const { x, y } = await page.getByRole("link", { name: "Play Snake" }).boundingBox();
    await game.panel("Share");
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(game.dialog).toBeHidden();
    expect(await game.state()).toEqual(played);
  });

  test("direction buttons play 2048, and New game is well away from Undo", async ({ game }) => {
    await game.open();
    await game.call("importGame", "000070000");
    await game.panel("Settings");
    await game.more();
    await game.dialog.getByLabel("Arrow buttons").selectOption("On");
    await game.button("Close").tap();
    await game.button("Left").tap();
    expect(await game.state()).toMatchObject({ moves: 1, cells: expect.arrayContaining([128]) });
    const [newGame, undo] = [await game.button("New game").boundingBox(), await game.button("Undo").boundingBox()];
    expect(newGame.x - undo.x - undo.width).toBeGreaterThan(80);
  });
});
