import { expect, PHONE, test } from "./support/fixtures.js";

test.use({ ...PHONE, viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page. The words that stick out of their button, or out of the window. */
function overflowing(game) {
  const range = document.createRange();
  const sticksOut = (node) => {
    range.selectNodeContents(node);
    const [text, box] = [range, node.closest("button, label, .score-box") ?? document.body].map((each) =>
      each.getBoundingClientRect(),
    );
    return text.width > 0 && (text.left < box.left - 2 || text.right > box.right + 2);
  };
  const words = [...game.shadowRoot.querySelectorAll("[data-text], [data-fill]")].filter((node) =>
    node.checkVisibility(),
  );
  // A phone widens its whole layout for anything that sticks out, so the window is no measure then.
  return [...words.filter(sticksOut).map((node) => node.textContent), ...(innerWidth > 320 ? ["the page"] : [])];
}

for (const lang of ["de", "ru", "ar", "es", "fr", "pt-BR", "ja"]) {
  test(`${lang} fits a 320px phone`, async ({ game }) => {
    const screens = {
      "": [
        "choices",
        "choices rivals",
        "learn",
        "learn editor",
        "learn lesson",
        "learn help",
        "history",
        "share",
        "settings",
        "settings files",
      ],
      "snake.html": ["choices", "learn"],
    };
    for (const [path, routes] of Object.entries(screens)) {
      await game.open(path);
      await game.element.evaluate((game, lang) => game.setAttribute("lang", lang), lang);
      await expect(game.element.locator(".frame")).toHaveAttribute("lang", lang.slice(0, 2));
      // An assisted best has the longest label.
      if (!path)
        await game
          .play(9)
          .then(() => game.call("undo"))
          .then(() => game.play());
      for (const route of [null, "", ...routes]) {
        const found = await game.element
          .evaluate((game, route) => {
            if (route !== null) game.shadowRoot.querySelector("[data-action=menu]").click();
            for (const name of route?.match(/\S+/g) ?? [])
              game.shadowRoot.querySelector(`.body [data-action=${name}]`).click();
          }, route)
          .then(() => game.saved())
          .then(() => game.element.evaluate(overflowing));
        expect.soft(found, `${path} ${route}`).toEqual([]);
      }
    }
    for (const mode of ["power-ups", "sprint"]) {
      await game.embed(`fullpage lang=${lang} mode=${mode}`);
      await game.play(9);
      await game.call("race", await game.call("exportGame"));
      expect.soft(await game.element.evaluate(overflowing), `a race in ${mode}`).toEqual([]);
    }
  });
}

test("in Arabic the interface runs right to left, and the board and its directions do not", async ({ game, page }) => {
  await game.embed("lang=ar board=0700000000000000");
  const left = async (part) => (await game.part(part).first().boundingBox()).x;
  expect(await left("hint")).toBeGreaterThan(await left("sound"));
  await page.keyboard.press("ArrowLeft");
  await game.expectDrawn();
  expect((await game.state()).cells[0]).toBe(128);
  expect((await left("cell")) - (await left("board"))).toBeLessThan(20);
});

test("a language downloads beside the wasm, so the first board is already in it", async ({ game, page, site }) => {
  const asked = page.waitForResponse(/\/de-\w+\.txt$/).then((response) => response.finished());
  site.rewrite = (path) => path.endsWith(".wasm") && asked;
  await game.embed("lang=de");
  await expect(game.part("new-game")).toHaveText("Neustart");
});

for (const [locale, figure] of [
  ["es-419", "16,384"],
  ["es", "16.384"],
  ["ar-EG", "16,384"],
]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("a count is written as the region writes it, in the tiles' digits", async ({ game }) => {
      await game.open();
      await game.call("importGame", "dd21435612345678");
      await game.call("move", "left");
      await game.element.locator("[data-action=menu]").click();
      await game.dialog.locator("[data-action=history]").click();
      await expect(game.dialog.locator(".games li").first()).toContainText(figure);
      expect(await game.dialog.innerText()).not.toMatch(/[٠-٩]/);
    });
  });
}

test("a count takes its language's plural", async ({ game }) => {
  await game.embed("lang=ru board=5440000000000000 goal=64 max-moves=5");
  const forms = new Set();
  for (let move = 0; move < 5; move++) {
    forms.add((await game.element.locator(".strip small").first().textContent()).replace(/\d/, ""));
    await game.call("move", move % 2 ? "up" : "down");
  }
  expect(forms.size).toBe(3);
});
