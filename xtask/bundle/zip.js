import { zipSync } from "fflate";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

/**
 * Writes the folder that the embed page offers. It leaves out what is only for programmers, which would double it.
 * @param {string} dist
 */
export function writeZip(dist) {
  const paths = readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dist, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .filter((path) => !/^package\/|^engine\./.test(path));
  const files = Object.fromEntries(paths.map((path) => [`tilecade/${path}`, readFileSync(join(dist, path))]));
  writeFileSync(join(dist, "tilecade.zip"), zipSync(files));
}
