// The engine's speed and memory, in Node. Usage: engine [PEER], where the peer is a folder with the original 2048.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../tests/e2e/support/server.js";
import { round, watchWasmMemory } from "./support.js";

const WAYS = ["up", "right", "down", "left"];

/** The best of three runs, in millions a second. `playGame` returns how many moves it made. */
function rate(playGame) {
  const run = () => {
    let moves = 0;
    const start = performance.now();
    while (performance.now() - start < 2000) moves += playGame();
    return moves / (performance.now() - start) / 1000;
  };
  return round(Math.max(run(), run(), run()));
}

/** The original's `GameManager`, with a view, keys and storage that do nothing. */
function originalIn(folder) {
  const source = ["tile", "grid", "game_manager"].map((name) => readFileSync(join(folder, `js/${name}.js`), "utf8"));
  const GameManager = new Function(`${source.join("\n")}; return GameManager;`)();
  class Idle {}
  for (const name of ["on", "getGameState", "setGameState", "clearGameState"]) Idle.prototype[name] = () => {};
  GameManager.prototype.actuate = function () {
    this.moves = (this.moves ?? -1) + 1;
  };
  return () => {
    const game = new GameManager(4, Idle, Idle, Idle);
    for (let turn = 0; !game.over; turn++) game.move(turn % 4);
    return game.moves;
  };
}

export default async (peer) => {
  globalThis.window = globalThis;
  watchWasmMemory();
  const { Game2048 } = await import(pathToFileURL(join(DIST, "engine.js")));
  const figures = {};
  figures["Million moves a second"] = rate(() => {
    const game = new Game2048({ fours: 10 });
    for (let turn = 0, blocked = 0; blocked < 4; turn++) blocked = game.move(WAYS[turn % 4]) ? 0 : blocked + 1;
    return game.state.moves;
  });
  figures["The same, reading the state at each"] = rate(() => {
    const game = new Game2048({ fours: 10 });
    for (let turn = 0; !game.state.over; turn++) game.move(WAYS[turn % 4]);
    return game.state.moves;
  });
  if (peer) figures["The peer's"] = rate(originalIn(peer));
  for (const count of [10_000, 1_000_000]) {
    for (let made = 0; made < count; made++) new Game2048().move("left");
    figures[`Wasm MB after ${count} more dropped games`] = round(window.wasmBytes() / 1e6);
    figures[`Process MB after ${count} more`] = round(process.memoryUsage.rss() / 1e6);
  }
  for (const count of [2000, 10_000]) {
    const games = Array.from({ length: count }, () => new Game2048({ rows: 8, cols: 8 }));
    let turn = 0;
    figures[`Million moves a second, among ${count} games taking turns`] = rate(() => {
      const way = WAYS[turn++ % 4];
      return games.filter((game) => game.move(way)).length;
    });
  }
  const long = new Game2048({ rows: 8, cols: 8, seed: "long" });
  for (const moves of [100, 200_000]) {
    for (let turn = 0; long.state.moves < moves; turn++) long.move(WAYS[turn % 4]);
    figures[`Million clones a second, each with one move, at move ${moves}`] = rate(() => {
      for (let count = 0; count < 1000; count++) long.clone().move("left");
      return 1000;
    });
  }
  console.table(figures);
};
