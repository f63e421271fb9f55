import { data } from "./fixtures.js";

const DIRECTIONS = { u: "up", d: "down", l: "left", r: "right" };

/** Noon on the date of that daily game, by the clock of a page whose time zone is UTC. */
export const noonOf = (number) => new Date(Date.UTC(2026, 11, 27 + number, 12));

/** That day's par, and the moves with which the coach solves it. */
export function golden(number) {
  const lines = String(data("golden-daily.txt")).split("\n");
  const [, par, , moves] = lines.find((line) => line.startsWith(`${number} `)).split(" ");
  return { par: Number(par), moves: [...moves].map((letter) => DIRECTIONS[letter]) };
}

/** Solves the daily game on the screen, from its start. */
export async function solve(game) {
  const { moves } = golden((await game.state()).daily.number);
  await game.element.evaluate((game, moves) => moves.forEach((move) => game.move(move)), moves);
}
