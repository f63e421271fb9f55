import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The first code block under that heading of docs/embedding.md. */
export function snippet(heading) {
  const [, section] = readFileSync(join(ROOT, "docs/embedding.md"), "utf8").split(`\n## ${heading}\n`);
  return section.match(/```\w+\n(.*?)```/s)[1];
}
