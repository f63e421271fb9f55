// The shipped coach plays seeded games: 4×4, 10% fours, no undo. Usage: coach [GAMES [THREADS [PEER]]]
// PEER is an ES module whose default export takes 16 exponents, and returns 0 to 3 for up, down, left or right.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { slide } from "../tests/e2e/support/referee.js";
import { ROOT } from "../tests/e2e/support/server.js";

/** Training and tuning use the Rust stream, so these games have nothing in common with theirs. */
const FIRST_SEED = 65_536;
/** The peer is timed on every this-many-th position of our games. */
const PEER_SAMPLE = 1000;

const WAYS = ["up", "down", "left", "right"];

function play(advise, seed) {
  let state = BigInt(seed) * 0x9e3779b97f4a7c15n;
  const below = (bound) =>
    Math.floor(
      (Number((state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n)) >> 32n) / 2 ** 32) *
        bound,
    );
  let cells = Array(16).fill(0);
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
    const slid = slide({ rows: 4, cols: 4, cells }, WAYS[best]);
    if (!slid.hasMoved) throw new Error(`The coach chose a blocked move on ${cells}.`);
    [cells, game.score] = [slid.cells, game.score + slid.points];
  }
}

/** The same bytes as in dist/, with their glue. */
async function loadCoach() {
  const folder = join(ROOT, "target/stage/release/build");
  const glue = await import(pathToFileURL(join(folder, "coach.js")));
  const exports = glue.initSync({ module: readFileSync(join(folder, "coach.wasm")) });
  // `Question` and the start of `Answer` from src/g2048/advice.rs, as postcard writes them.
  const advise = (cells) => {
    const [hasMove, best] = glue.advise(Uint8Array.of(4, 4, cells.length, ...cells, 10, 0));
    return hasMove ? best : -1;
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
