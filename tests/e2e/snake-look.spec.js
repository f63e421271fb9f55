import { expect, test } from "./support/fixtures.js";
import { embed, paintedAt } from "./support/snake.js";

const grey = ([red, green, blue]) => 0.3 * red + 0.59 * green + 0.11 * blue;

async function expectContrast(game) {
  const [{ body, food }, painted] = [await game.state(), await game.element.evaluate(paintedAt, [0.25, 0.5])];
  const [head, neck, fruit] = [body[0], body[1], food].map(([row, col]) => grey(painted[row][col]));
  const ground = await game.part("board").evaluate((board) => getComputedStyle(board).backgroundColor);
  const field = grey(ground.match(/\d+/g));
  for (const gap of [head - neck, head - field, neck - field, fruit - field]) expect(Math.abs(gap)).toBeGreaterThan(60);
}

test("they differ in each of the snake's other colours too", async ({ game }) => {
  await embed(game);
  for (const colour of ["green", "purple", "orange"]) {
    await game.restart({ "k:setting:snake-colour": colour });
    for (const theme of ["classic", "dark"]) {
      await embed(game, `rows=8 cols=8 theme=${theme} pace=steady storage-key=k`);
      await expect(game.element.locator(".frame")).toHaveAttribute("data-colour", colour);
      await expectContrast(game);
    }
  }
});

for (const [theme, forcedColors] of [["classic"], ["dark"], ["contrast"], ["classic", "active"]]) {
  test(`in the greys of ${theme}, forced ${forcedColors}, head, body, fruit and field differ`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ forcedColors });
    await embed(game, `rows=8 cols=8 theme=${theme} pace=steady`);
    await expectContrast(game);
    // It heads right, and the whites of its eyes are behind their pupils.
    const eyeAt = async (across) => grey((await game.element.evaluate(paintedAt, [across, 0.25]))[4][2]);
    expect(Math.abs((await eyeAt(0.555)) - (await eyeAt(0.4)))).toBeGreaterThan(100);
  });
}

test("the page's colours reach the canvas, even when they change", async ({ game }) => {
  await embed(game, `rows=8 cols=8 pace=steady style="--tilecade-snake: #f00; --tilecade-snake-head: #0f0"`);
  const colours = async () => {
    const [{ body, food }, painted] = [await game.state(), await game.element.evaluate(paintedAt, [0.25, 0.5])];
    return [body[0], body[1], food].map(([row, col]) => painted[row][col].slice(0, 3).join());
  };
  expect((await colours()).slice(0, 2)).toEqual(["0,255,0", "255,0,0"]);
  await game.element.evaluate((game) => game.style.setProperty("--tilecade-food", "#00f"));
  await expect.poll(colours).toEqual(["0,255,0", "255,0,0", "0,0,255"]);
});
