import { expect, test } from "./support/fixtures.js";
import { embed, fakeScreen, paintedAt, tour } from "./support/snake.js";

for (const mode of ["obstacles", "portals", "peaceful"]) {
  test(`${mode} is played by keys, and what is painted is the state`, async ({ game, page }) => {
    await page.addInitScript(fakeScreen);
    await embed(game, `mode=${mode} pace=steady fruit=3 rows=9 cols=10 walls=wrap`);
    await page.evaluate(() => window.fakeTime());
    let state = await game.state();
    for (; state.level < 4 && state.status !== "over"; state = await game.state()) {
      await page.keyboard.press(state.foods.some(([row]) => row === state.body[0][0]) ? "ArrowRight" : "ArrowDown");
      await page.evaluate(() => window.runFrames(60, 0.1));
    }
    expect(state).toMatchObject({ mode, score: 4, speed: 10, food: state.foods[0] });
    expect([state.foods.length, state.obstacles.length]).toEqual([
      mode === "portals" ? 6 : 3,
      mode === "obstacles" ? 2 : 0,
    ]);
    await game.call("pause");
    await page.evaluate(() => window.realTime());
    const painting = game.element.evaluate(paintedAt, [0.6, 0.62]);
    const cells = (await painting).flatMap((line, row) =>
      line.flatMap((pixel, col) => (pixel[3] > 150 ? `${row},${col}` : [])),
    );
    expect(new Set(cells)).toEqual(new Set([...state.body, ...state.foods, ...state.obstacles].map(String)));
  });
}

test("choices that cannot fit their field are refused, in the panel and as attributes", async ({ game }) => {
  await embed(game, "rows=5 cols=5 mode=obstacles");
  expect(await game.events("game-error")).toEqual([{ message: expect.stringContaining("at least 9×9, not 5×5") }]);
  await embed(game, "rows=5 cols=5");
  await game.panel("Play");
  await game.dialog.getByRole("radio", { name: "Obstacles" }).check();
  await game.button("Play").click();
  await expect(game.dialog.getByText("at least 9×9")).toBeVisible();
});

test("a replay can be sought in", async ({ game, page }) => {
  await embed(game, "rows=4 cols=4 speed=1");
  const { score } = await game.element.evaluate(tour, {});
  await game.button("Replay").click();
  await game.element.getByRole("slider").press("End");
  await expect(game.part("score")).toHaveText(String(score));
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(game.element.getByRole("slider")).toHaveValue("1");
  await page.keyboard.press("Space");
  await expect(game.button("Pause"), "Space plays it from the slider too").toBeVisible();
  await game.button("Close").click();
  await expect(game.text("You win!")).toBeVisible();
});

test("a race has a ghost that keeps level, and ends with both results", async ({ game }) => {
  await embed(game, "rows=8 cols=8 pace=steady");
  const early = await game.element.evaluate(tour, { ticks: 3 });
  await game.element.evaluate(tour, { length: 6 });
  await game.call("race", await game.call("exportGame"));
  await game.call("turn", "up");
  for (let tick = 0; tick < 3; tick++) await game.call("step");
  expect((await game.state()).rival).toEqual({ score: early.score, body: early.body });
  const [row, col] = early.body[0];
  const [, , , opacity] = (await game.element.evaluate(paintedAt, [0.5, 0.5]))[row][col];
  expect(opacity > 40 && opacity < 120, "it is faint").toBe(true);
  while (await game.call("step"));
  await expect(game.part("result")).toContainText(/You lost the race.*Friend: 3\./s);
  await game.button("Try again").click();
  expect(await game.state()).toMatchObject({ status: "ready", rival: { score: 0 } });
});
