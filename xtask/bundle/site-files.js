import { readdirSync } from "node:fs";
import { join, relative } from "node:path";

/**
 * The paths in `dist` that a site needs. The npm package and the engine are only for programmers.
 * @param {string} dist
 */
export function siteFiles(dist) {
  return readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .filter((path) => !/^package\/|^engine\./.test(path))
    .sort();
}
