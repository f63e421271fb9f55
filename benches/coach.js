// The shipped coach plays seeded games with 10% fours and no undo. Usage: coach [ROWSxCOLS] [GAMES [THREADS [PEER]]]
// PEER is an ES module whose default export takes 16 exponents, and returns 0 to 3 for up, down, left or right.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { slide } from "../tests/e2e/support/referee.js";
import { ROOT } from "../tests/e2e/support/server.js";

/** Training and tuning use the Rust stream, so these games have nothing in common with theirs. */
const FIRST_SEED = 65_536;
/** The peer is timed on every this-many-th position of our games. */
const PEER_SAMPLE = 1000;

const WAYS = ["up", "down", "left", "right"];

/** The mean scores of perfect play. 3×4's is from Kaneko and Yamashita, and `bench grades` finds the others. */
const PERFECT = { "2x4": 2641.87, "3x3": 5468.49, "3x4": 50_724 };

function play(advise, { rows, cols }, seed) {
  let state = BigInt(seed) * 0x9e3779b97f4a7c15n;
  const below = (bound) =>
    Math.floor(
      (Number((state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n)) >> 32n) / 2 ** 32) *
        bound,
    );
  let cells = Array(rows * cols).fill(0);
  const spawn = () => {
    const empty = [...cells.keys()].filter((cell) => !cells[cell]);
    cells[empty[below(empty.length)]] = below(10) === 0 ? 4 : 2;
  };
  const game = { score: 0, moves: 0, milliseconds: 0, samples: [] };
  for (spawn(), spawn(); ; spawn()) {
    const ranks = cells.map((value) => Math.log2(value || 1));
    const start = performance.now();
    const best = advise(ranks);
    game.milliseconds += performance.now() - start;
    if (best < 0) return { ...game, top: Math.max(...cells) };
    if (++game.moves % PEER_SAMPLE === PEER_SAMPLE / 2) game.samples.push(ranks);
    const slid = slide({ rows, cols, cells }, WAYS[best]);
    if (!slid.hasMoved) throw new Error(`The coach chose a blocked move on ${cells}.`);
    [cells, game.score] = [slid.cells, game.score + slid.points];
  }
}

/** The same bytes as in dist/, with their glue. */
async function loadCoach({ rows, cols }) {
  const folder = join(ROOT, "target/stage/bundling/build");
  const glue = await import(pathToFileURL(join(folder, "coach.js")));
  const exports = glue.initSync({ module: readFileSync(join(folder, "coach.wasm")) });
  const name = `${[rows, cols].sort().join("x")}-10`;
  const path = join(folder, `network-${name}.bin`);
  if (existsSync(path)) glue.load(name, readFileSync(path));
  // `Question::Choose` with `Aim::Last`, and its answer, from crates/coach/src/question.rs, as postcard writes them.
  const advise = (cells) => {
    const [hasMove, best] = glue.advise(Uint8Array.of(0, rows, cols, cells.length, ...cells, 10, 0));
    return hasMove ? best : -1;
  };
  return { advise, memory: Object.values(exports).find((each) => each instanceof WebAssembly.Memory) };
}

if (!isMainThread) {
  const { advise } = await loadCoach(workerData);
  parentPort.on("message", (seed) => parentPort.postMessage(play(advise, workerData, seed)));
}

export default async (...words) => {
  const [rows, cols] = (words[0]?.includes("x") ? words.shift() : "4x4").split("x").map(Number);
  const [count = 60, threads = 1, peer] = words;
  const [games, { advise, memory }] = [[], await loadCoach({ rows, cols })];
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
  await Promise.all(
    Array.from({ length: threads }, () => playAll(new Worker(import.meta.filename, { workerData: { rows, cols } }))),
  );

  const deviation = Math.sqrt(sum(({ score }) => (score - meanScore()) ** 2) / (games.length - 1));
  const table = {
    "Mean score, with its 95% interval": `${meanScore()} ± ${Math.round((2 * deviation) / Math.sqrt(games.length))}`,
    "Ms a move, on one thread": perMove().toFixed(2),
  };
  const perfect = PERFECT[[rows, cols].sort().join("x")];
  if (perfect) table["Share of perfect play"] = `${((100 * meanScore()) / perfect).toFixed(1)}%`;
  for (const tile of perfect ? [] : [2048, 8192, 16384, 32768])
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
