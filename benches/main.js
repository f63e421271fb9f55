// Run by `cargo xtask bench [NAME [PEER…]]`, which builds dist/ first. docs/figures.md has the methods.
import { execFileSync } from "node:child_process";

const load =
  (name) =>
  async (...words) =>
    (await import(`./${name}.js`)).default(...words);

const cargo = (...words) => execFileSync("cargo", ["--quiet", ...words], { stdio: "inherit" });

const coachExample =
  (name) =>
  (...words) =>
    cargo("run", "--profile", "bench", "--package", "tilecade-coach", "--example", name, "--", ...words);

/** These take many minutes, so they run only when named. */
const LONG = [
  "calibrate",
  "coach",
  "daily",
  "endgames",
  "far_goals",
  "goals",
  "grades",
  "monkey",
  "positions",
  "saves",
  "train",
  "tune",
];
const BENCHMARKS = new Map([
  ["calibrate", coachExample("calibrate")],
  ["coach", load("coach")],
  ["cores", () => cargo("bench", "--bench", "cores")],
  ["daily", coachExample("daily")],
  ["endgames", coachExample("endgames")],
  ["engine", load("engine")],
  ["far_goals", coachExample("far_goals")],
  ["goals", coachExample("goals")],
  ["grades", coachExample("grades")],
  ["monkey", load("monkey")],
  ["page", load("page")],
  ["positions", coachExample("positions")],
  ["review", load("review")],
  ["saves", load("saves")],
  ["snake", load("snake")],
  ["soak", load("soak")],
  ["train", coachExample("train")],
  ["tune", coachExample("tune")],
]);

const [name, ...words] = process.argv.slice(2);
if (name && !BENCHMARKS.has(name)) {
  console.error(`“${name}” is not a benchmark: use one of ${[...BENCHMARKS.keys()].join(", ")}.`);
  process.exit(1);
}
for (const chosen of name ? [name] : [...BENCHMARKS.keys()].filter((name) => !LONG.includes(name))) {
  console.log(`\n== ${chosen}`);
  await BENCHMARKS.get(chosen)(...words);
}
