// The shipped coach plays seeded games: 4×4, 10% fours, no undo. Usage: coach [GAMES [THREADS [PEER]]]
// PEER is an ES module whose default export takes 16 exponents, and returns 0 to 3 for up, down, left or right.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { ROOT } from "../tests/e2e/support/server.js";

/** The tuner's seeds are numbers for the Rust stream, so these games have nothing in common with its. */
const FIRST_SEED = 20_480;
/** The peer is timed on every this-many-th position of our games. */
const PEER_SAMPLE = 1000;

/** For each direction, its four lines of cells, from the wall that tiles move toward. */
const LINES = [(a, b) => 4 * b + a, (a, b) => 12 - 4 * b + a, (a, b) => 4 * a + b, (a, b) => 4 * a + 3 - b].map(
  (cell) => [0, 1, 2, 3].map((a) => [0, 1, 2, 3].map((b) => cell(a, b))),
);

/** The game is refereed here, apart from the code under test. Returns the points. */
function slide(cells, direction) {
  const before = cells.join();
  let points = 0;
  for (const line of LINES[direction]) {
    const tiles = line.map((cell) => cells[cell]).filter(Boolean);
    for (const cell of line) {
      cells[cell] = tiles.shift() ?? 0;
      if (cells[cell] === tiles[0]) points += 2 ** (cells[cell] = tiles.shift() + 1);
    }
  }
  if (cells.join() === before) throw new Error(`The coach chose a blocked move on ${before}.`);
  return points;
}

function play(advise, seed) {
  let state = BigInt(seed) * 0x9e3779b97f4a7c15n;
  const below = (bound) =>
    Math.floor(
      (Number((state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n)) >> 32n) / 2 ** 32) *
        bound,
    );
  const cells = Array(16).fill(0);
  const spawn = () => {
    const empty = [...cells.keys()].filter((cell) => !cells[cell]);
    cells[empty[below(empty.length)]] = below(10) === 0 ? 2 : 1;
  };
  const game = { score: 0, moves: 0, milliseconds: 0, samples: [] };
  for (spawn(), spawn(); ; spawn()) {
    const start = performance.now();
    const [best] = advise(cells);
    game.milliseconds += performance.now() - start;
    if (best < 0) return { ...game, top: 2 ** Math.max(...cells) };
    if (++game.moves % PEER_SAMPLE === PEER_SAMPLE / 2) game.samples.push([...cells]);
    game.score += slide(cells, best);
  }
}

/** The same bytes as in dist/, with their glue. */
async function loadCoach() {
  const folder = join(ROOT, "target/stage/release/build");
  const { advise: slice, initSync } = await import(pathToFileURL(join(folder, "coach.js")));
  const exports = initSync({ module: readFileSync(join(folder, "coach.wasm")) });
  const advise = (cells) => {
    for (;;) {
      const answer = slice(Uint8Array.of(4, 4, 10, 0, ...cells));
      if (answer.length > 0) return answer;
    }
  };
  return { advise, memory: Object.values(exports).find((each) => each instanceof WebAssembly.Memory) };
}

if (!isMainThread) {
  const { advise } = await loadCoach();
  parentPort.on("message", (seed) => parentPort.postMessage(play(advise, seed)));
}

export default async (count = 60, threads = 1, peer = undefined) => {
  const [games, { advise, memory }] = [[], await loadCoach()];
  const sum = (measure) => games.reduce((sum, game) => sum + measure(game), 0);
  const meanScore = () => Math.round(sum(({ score }) => score) / games.length);
  const perMove = () => sum(({ milliseconds }) => milliseconds) / sum(({ moves }) => moves);
  let dealt = 0;
  const playAll = async (worker) => {
    while (dealt < count) {
      worker.postMessage(FIRST_SEED + dealt++);
      const game = await new Promise((resolve) => worker.once("message", resolve));
      console.log(
        `${games.push(game)}/${count}: ${game.score}, tile ${game.top}. So far: ${meanScore()} at ${perMove().toFixed(2)} ms a move`,
      );
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: threads }, () => playAll(new Worker(import.meta.filename))));

  const deviation = Math.sqrt(sum(({ score }) => (score - meanScore()) ** 2) / (games.length - 1));
  const table = {
    "Mean score, with its 95% interval": `${meanScore()} ± ${Math.round((2 * deviation) / Math.sqrt(games.length))}`,
    "Ms a move, on one thread": perMove().toFixed(2),
  };
  for (const tile of [2048, 8192, 16384, 32768])
    table[`Reached ${tile}`] = `${sum(({ top }) => top >= tile)} of ${games.length}`;

  const samples = games.flatMap((game) => game.samples);
  const time = (choose) => {
    const start = performance.now();
    samples.forEach((cells) => choose(cells));
    return (performance.now() - start) / samples.length;
  };
  const ours = time((cells) => advise(cells));
  table["Wasm memory, MB"] = (memory.buffer.byteLength / 1e6).toFixed(1);
  if (peer) {
    const theirs = time((await import(pathToFileURL(peer))).default);
    table[`Ms on the same ${samples.length} positions: ours, the peer's, ratio`] = [ours, theirs, ours / theirs]
      .map((n) => n.toFixed(3))
      .join(", ");
  }
  console.table(table);
};
