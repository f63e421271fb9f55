import { zipSync } from "fflate";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { siteFiles } from "./site-files.js";

/**
 * Writes the folder that the builder offers for the module script.
 * @param {string} dist
 */
export function writeZip(dist) {
  const files = Object.fromEntries(siteFiles(dist).map((path) => [`tilecade/${path}`, readFileSync(join(dist, path))]));
  writeFileSync(join(dist, "tilecade.zip"), zipSync(files));
}
