import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** The first code block under that heading of a page in docs/. */
export function snippet(heading, page = "embedding.md") {
  const [, section] = readFileSync(join(ROOT, "docs", page), "utf8").split(`\n## ${heading}\n`);
  return section.match(/```\w+\n(.*?)```/s)[1];
}
