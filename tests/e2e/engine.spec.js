import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ruleProblem } from "../../www/builder/checks.js";
import { snippet } from "./support/docs.js";
import { expect, test } from "./support/fixtures.js";
import { DIST } from "./support/server.js";
import { tour } from "./support/snake.js";

const ENGINE = pathToFileURL(join(DIST, "engine.js")).href;
const { Coach, Game2048, slide, Snake } = await import(ENGINE);

const inNode = (source) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", source.replace("tilecade/engine", ENGINE)], {
    encoding: "utf8",
  });
const asAttributes = (options) =>
  Object.entries(options)
    .map((pair) => pair.join("="))
    .join(" ");

test("the documented bot plays in Node, and its link opens on the site", async ({ game }) => {
  const [, score, fragment] = inNode(snippet("A bot", "engine.md")).match(/^(\d+) points: (\S+)/);
  await game.open(fragment);
  await expect.poll(() => game.state()).toMatchObject({ score: Number(score), over: true });
  expect(Number(score)).toBeGreaterThan(2000);
});

test("its games and its advice are the elements' own", async ({ game }) => {
  const coach = await Coach.load();
  for (const options of [{ seed: "a" }, { seed: "b", rows: 3, cols: 3, fours: 10 }, { seed: "c", mode: "power-ups" }]) {
    const ours = new Game2048(options);
    await game.embed(asAttributes(options));
    for (let move = 0; move < 12; move++) {
      const direction = ours.legalMoves()[0];
      expect(await game.call("peek", direction)).toEqual(ours.peek(direction));
      expect(await game.call("move", direction)).toBe(ours.move(direction));
    }
    expect(await game.state()).toMatchObject(ours.state);
    expect(await game.call("exportGame")).toBe(ours.exportGame());
    const hint = await game.call("hint");
    expect(hint).toEqual(coach.advise(ours, { goal: hint.goal }));
    expect(await game.call("review")).toEqual(coach.review(ours));
    expect(Game2048.import(ours.exportGame()).state).toEqual(ours.state);
  }
  const options = { seed: "d", rows: 10, cols: 10, pace: "steady", fruit: 3, mode: "obstacles" };
  const snake = new Snake(options);
  await game.embed(asAttributes(options), "game-snake");
  expect(await game.element.evaluate(tour, { ticks: 200 })).toMatchObject(tour(snake, { ticks: 200 }));
  expect(await game.call("exportGame")).toBe(snake.exportGame());
});

test("both games import a challenge, and the responder's game from a reply", () => {
  const [game, snake] = [new Game2048({ seed: "a" }), new Snake({ seed: "a" })];
  const [gameStart, snakeStart] = [game.exportGame(), snake.exportGame()];
  game.move(game.legalMoves()[0]);
  snake.step();
  for (const [Kind, record, start] of [
    [Game2048, game.exportGame(), gameStart],
    [Snake, snake.exportGame(), snakeStart],
  ])
    for (const link of [`#race.${record}`, `#reply.${record}.${start}`])
      expect(Kind.import(`https://example.org/${link}`).exportGame()).toBe(record);
});

test("it runs in a page and in a worker", async ({ game, page, site }) => {
  const play = `import { Coach, Game2048 } from "./engine.js";
    const game = new Game2048({ board: "0011" });
    game.move((await Coach.load({ rows: 2, cols: 2 })).advise(game).direction);
    postMessage(game.state.moves);`;
  site.files.set("bot.js", play);
  const listen = `const heard = []; onmessage = new Worker("bot.js", { type: "module" }).onmessage = ({ data }) => heard.push(data);`;
  await game.host(`<script>${listen}</script><script type="module" src="bot.js"></script>`, "");
  await expect.poll(() => page.evaluate("heard")).toEqual([1, 1]);
});

test("a bad argument throws, and names its cause", async () => {
  const [game, coach] = [new Game2048(), await Coach.load({ rows: 3, cols: 3 })];
  const small = new Game2048({ board: "500000000" });
  for (const [call, cause] of [
    [() => new Game2048({ rows: 9 }), /^rows: “9” is not a whole number from 2 to 8/],
    [() => new Game2048({ size: 4 }), /“size” is not one of: seed, rows/],
    [() => new Game2048({ goal: 512 }), /^The goal option means nothing here/],
    [() => new Game2048({ maxMoves: 9 }), /^The max-moves option means nothing here/],
    [() => new Game2048(4), /options are an object/],
    [() => new Snake({ rows: 5, cols: 5, mode: "obstacles" }), /at least 9×9/],
    [() => game.move("north"), /“north” is not a direction/],
    [() => game.exportGame("png"), /“png” is not one of/],
    [() => Game2048.import("g1.AAAA"), /damaged/],
    [() => Game2048.import("https://example.org/#daily"), /daily game holds no game/],
    [() => Snake.import("https://example.org/snake.html#daily"), /daily game holds no game/],
    [() => Game2048.import(7), /a string or a Uint8Array/],
    [() => coach.advise(game.state), /takes a Game2048/],
    [() => coach.advise(game), /loaded for other games than 4x4/],
    [() => coach.review(game.state), /review takes a Game2048/],
    [() => coach.advise(small, 64), /options are an object/],
    [() => coach.advise(small, { gaol: 64 }), /“gaol” is not an option/],
    [() => coach.advise(small, { goal: 100 }), /“100” is not a goal/],
    [() => coach.advise(small, { goal: 16 }), /32/],
    [() => coach.advise(new Game2048({ board: "500000000", goal: 64 })), /cannot help in this puzzle/],
    [() => slide("2200", 2, "left"), /an array of numbers/],
    [() => slide([2, 2, 0, 0, 0], 2, "left"), /5 cells do not make rows of 2/],
    [() => slide([2, 3, 0, 0], 2, "left"), /3.* is not a tile/],
    [() => slide([2, 2.5, 0, 0], 2, "left"), /2\.5.* is not a tile/],
    [() => slide([2, 2], 2, "left"), /2 to 8/],
    [() => slide([2, 2, 0, 0], 2, "west"), /“west” is not a direction/],
  ])
    expect(call).toThrow(cause);
  expect(game.state.moves).toBe(0);
});

test("the builder objects to a goal or a move limit just where the engine does", () => {
  for (const mode of ["", "power-ups", "sprint"])
    for (const board of ["", "1100"])
      for (const [name, option] of [
        ["goal", "goal"],
        ["max-moves", "maxMoves"],
      ]) {
        const deal = () => new Game2048({ [option]: 512, ...(mode && { mode }), ...(board && { board }) });
        const problem = ruleProblem({ name, label: {} }, { mode, board, [name]: "512" });
        if (problem === "unused-option") expect(deal).toThrow("means nothing here");
        else expect(deal).not.toThrow();
      }
});

test("a game outlives any number of others, with its undone moves and its queued turns", () => {
  const [game, snake] = [new Game2048({ seed: "a" }), new Snake({ seed: "a" })];
  for (let move = 0; move < 9; move++) game.move(game.legalMoves()[0]);
  const [ahead, other] = [game.state.cells, game.clone()];
  game.undo();
  snake.turn("up");
  for (let count = 0; count < 5000; count++) [other, snake].forEach((each) => each.clone());
  expect([game.redo(), game.state.cells, snake.step(), snake.state.heading]).toEqual([true, ahead, true, "up"]);
});

test("slide needs no game, and agrees with peek", () => {
  const game = new Game2048({ seed: "a", rows: 3, cols: 5 });
  while (!game.state.over) {
    for (const way of ["up", "down", "left", "right"]) expect(slide(game.state.cells, 5, way)).toEqual(game.peek(way));
    game.move(game.legalMoves()[0]);
  }
  expect(slide([2, 2, 0, 4], 2, "left")).toEqual({ cells: [4, 0, 4, 0], points: 4 });
});

test("the coach makes a goal that it is given, and with none says why it passes one over", async () => {
  const coach = await Coach.load({});
  const game = new Game2048({ board: "000000010023aa42" });
  expect(coach.advise(game, { goal: 2048 })).toMatchObject({
    goal: 2048,
    direction: "left",
    moves: { left: { chance: 1 } },
  });
  expect(coach.advise(game).reason).toMatch(/It makes 2048\.|would make 2048 now, but/);
  expect(coach.advise(game, { goal: 8192 }).moves.left.chance).toBeLessThan(1);
});

test("games and their clones, taking turns, do all that the element's game does", async ({ game }) => {
  const ways = ["up", "down", "left", "right"];
  let noise = 1;
  const below = (bound) => (noise = (noise * 48_271) % 2_147_483_647) % bound;
  const played = new Game2048({ seed: "vrs", fours: 10 });
  while (played.state.moves < 70) played.move(ways[below(4)]);
  for (const start of [
    new Game2048({ seed: "a", rows: 5, cols: 5 }).exportGame(),
    new Game2048({ seed: "b", rows: 3, cols: 3, mode: "power-ups" }).exportGame(),
    new Game2048({ seed: "c", board: "5440000000000000", goal: 128, maxMoves: 9 }).exportGame(),
    // This one lists its new tiles, so it stands for every import.
    Game2048.import(played.exportGame("vrs")).exportGame(),
  ]) {
    const calls = Array.from({ length: 600 }, () => {
      const kind = below(20);
      if (kind < 11) return ["move", ways[below(4)]];
      return kind < 16
        ? ["undo"]
        : kind < 18
          ? ["redo"]
          : ["usePowerUp", ...(kind < 19 ? ["undo"] : ["swap", 0, below(9)])];
    });
    let ours = Game2048.import(start);
    const answers = calls.map(([method, ...values]) => {
      const left = ours;
      if (below(3) === 0) ours = ours.clone();
      if (left !== ours) left.move(ways[below(4)]);
      return [ours[method](...values), ours.state.cells, ours.state.over, ours.exportGame()];
    });
    await game.embed();
    await game.call("importGame", start);
    const theirs = await game.element.evaluate(
      (game, calls) =>
        calls.map(([method, ...values]) => [
          game[method](...values),
          game.state.cells,
          game.state.over,
          game.exportGame(),
        ]),
      calls,
    );
    expect(answers).toEqual(theirs);
    expect(await game.state()).toMatchObject(ours.state);
  }
});
