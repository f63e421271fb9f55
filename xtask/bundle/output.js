import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, parse } from "node:path";

/** @param {string | Uint8Array} content */
export const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 8);

/** The folder being written. */
export class Output {
  /** @type {Map<string, string>} Each asset's path in the stage, and its path here. */
  assets = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder;
  }

  /**
   * @param {string} path
   * @param {string | Uint8Array} content
   */
  write(path, content) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  /**
   * Names the file by its content, so that no cache can pair it with another release's.
   * @param {string} stagedPath
   * @param {string | Uint8Array} content
   */
  addAsset(stagedPath, content) {
    const { name, ext } = parse(stagedPath);
    const path = `assets/${name}-${digest(content)}${ext}`;
    this.assets.set(stagedPath, path);
    this.write(path, content);
  }
}
