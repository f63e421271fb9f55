// Each screen of both games, and how to reach it in any language. The page's clock must be at a day of golden-daily.txt.
import { solve } from "./daily.js";

/** Presses each in turn. A word is a `data-action` or a `data-do`. */
export async function press(game, ...names) {
  for (const name of names) {
    const selector = /^[\w-]+$/.test(name) ? `[data-action="${name}"], [data-do="${name}"]` : name;
    await game.element.locator(selector).filter({ visible: true }).last().dispatchEvent("click");
    await game.opened();
  }
}

async function choose(game, ...values) {
  await press(game, "menu", "choices");
  for (const value of values) await game.element.locator(`input[value="${value}"]`).evaluate((radio) => radio.click());
  await press(game, "play");
}

async function race(game) {
  await game.play(30);
  await game.call("race", await game.call("exportGame"));
  await game.play(12);
}

export async function crash(game) {
  await game.element.evaluate((game) => {
    while (game.step());
  });
}

/** Each scene of a list follows from the one before. Those that are panels say so. */
export const SCENES_2048 = [
  ["first screen", () => {}],
  ["hint", (game) => game.play(5).then(() => game.call("hint"))],
  ["game over", (game) => game.play()],
  ["win", (game) => game.call("importGame", "aa98321000000000").then(() => game.call("move", "left"))],
  ["notice", (game) => game.call("move", "down")],
  ["a wide board", (game) => game.call("importGame", "2 4 8 16 32\n0 0 0 0 0\n0 0 0 0 0").then(() => game.play(3))],
  ["a wide board's end", (game) => game.play()],
  ["daily", (game) => press(game, "daily").then(() => game.play(3))],
  ["daily, failed", (game) => game.play()],
  ["daily, solved", (game) => press(game, "restart").then(() => solve(game))],
  [
    "a missed day, solved twice",
    async (game) => {
      await press(game, "daily", ".calendar > :first-child");
      await solve(game);
      await press(game, "restart");
      await solve(game);
    },
  ],
  ["power-ups", (game) => choose(game, "power-ups").then(() => game.play(20))],
  ["race with power-ups", race],
  ["hint in that race", (game) => game.call("hint")],
  ["race's result", (game) => press(game, "finish", ".notice button:not(.close)")],
  ["sprint", (game) => choose(game, "sprint", "512")],
  ["sprint with splits", (game) => playTo(game, 256)],
  ["sprint's result", (game) => playTo(game, 512)],
  ["race in a sprint", (game) => game.call("exportGame").then((record) => game.call("race", record))],
  ["race", (game) => choose(game, "classic").then(() => race(game))],
  ["endgame", (game) => press(game, "menu", "learn", "endgames", "[data-do='7']")],
  ["autoplay", (game) => press(game, "menu", "learn", "dialog summary", "autoplay", "autoplay")],
];

export const PANELS_2048 = [
  ["menu", (game) => game.play().then(() => press(game, "menu"))],
  ["play", (game) => press(game, "choices")],
  ["rivals", (game) => press(game, "rivals")],
  ["learn", (game) => press(game, "close", "menu", "learn")],
  ["endgames", (game) => press(game, "endgames")],
  ["help", (game) => press(game, "header [data-do=up]", "help")],
  ["lesson", (game) => press(game, "header [data-do=up]", "lesson")],
  ["editor", (game) => game.call("closePanel").then(() => press(game, "menu", "learn", "dialog summary", "editor"))],
  ["review", (game) => game.call("closePanel").then(() => press(game, "review"))],
  ["review's report", (game) => game.element.locator("[data-do=learn]").waitFor()],
  ["key move", (game) => press(game, "[data-do=turning-point]")],
  [
    "quiz",
    (game) =>
      game.element
        .locator("[name=position]")
        .press("End")
        .then(() => press(game, "learn")),
  ],
  ["my games", (game) => game.call("closePanel").then(() => press(game, "menu", "history"))],
  ["share", (game) => press(game, "header [data-do=up]", ".entry[data-action=share]")],
  ["settings", (game) => press(game, "header [data-do=up]", "settings")],
  ["files", (game) => press(game, "files")],
  ["calendar", (game) => press(game, "close", "daily", "daily")],
  [
    "calendar, solved",
    (game) =>
      press(game, "close")
        .then(() => solve(game))
        .then(() => press(game, "daily")),
  ],
  [
    "the daily game's key move",
    async (game) => {
      await press(game, "close", "restart");
      await game.play();
      await press(game, "turning-point");
      await game.element.locator(".remark .outcomes > *").first().waitFor();
    },
  ],
];

export const SCENES_SNAKE = [
  ["first screen", () => {}],
  ["game over", crash],
  ["replay", (game) => press(game, "replay", "pause")],
  ["race", (game) => game.call("exportGame").then((record) => game.call("race", record))],
  ["race's result", crash],
  ["daily", (game) => press(game, "daily")],
  ["daily's result", crash],
  ["original rules", (game) => press(game, "menu", "choices", "reference")],
];

export const PANELS_SNAKE = [
  ["menu", (game) => crash(game).then(() => press(game, "menu"))],
  ["share", (game) => press(game, ".entry[data-action=share]")],
  ["play", (game) => press(game, "header [data-do=up]", "choices")],
  ["help", (game) => press(game, "header [data-do=up]", "learn")],
  ["settings", (game) => press(game, "header [data-do=up]", "settings")],
  ["calendar", (game) => press(game, "close", "daily", "daily")],
  [
    "calendar, played",
    (game) =>
      press(game, "close")
        .then(() => crash(game))
        .then(() => press(game, "daily")),
  ],
  ["my games", (game) => press(game, "close", "menu", "history")],
];

/** Plays a sprint by looking one move ahead, and starts it again until it makes that tile. */
function playTo(game, tile) {
  return game.element.evaluate((game, tile) => {
    const worth = (cells) =>
      cells.reduce(
        (sum, value, index) => sum + value * 1.6 ** [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12][index],
        0,
      );
    while (!game.state.cells.includes(tile)) {
      if (game.state.over) game.newGame();
      const ways = ["down", "left", "right", "up"].filter((way) => game.peek(way));
      game.move(ways.sort((one, other) => worth(game.peek(other).cells) - worth(game.peek(one).cells))[0]);
    }
  }, tile);
}
