// Run by `cargo xtask bench [NAME [PEER…]]`, which builds dist/ first. docs/figures.md has the methods.
import { execFileSync } from "node:child_process";

const load =
  (name) =>
  async (...words) =>
    (await import(`./${name}.js`)).default(...words);

const BENCHMARKS = new Map([
  ["cores", () => execFileSync("cargo", ["bench", "--quiet", "--bench", "cores"], { stdio: "inherit" })],
  ["page", load("page")],
  ["saves", load("saves")],
  ["snake", load("snake")],
]);

const [name, ...words] = process.argv.slice(2);
if (name && !BENCHMARKS.has(name)) {
  console.error(`“${name}” is not a benchmark: use one of ${[...BENCHMARKS.keys()].join(", ")}.`);
  process.exit(1);
}
for (const chosen of name ? [name] : BENCHMARKS.keys()) {
  console.log(`\n== ${chosen}`);
  await BENCHMARKS.get(chosen)(...words);
}
