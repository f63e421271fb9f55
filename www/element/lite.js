// The start of tilecade.lite.js, which has no coach of its own. Scripts of one release share `files`, so it has
// the coach of any other in the page.

import { files } from "../build/files.js";
import { GameFailure } from "./failure.js";

const COACH_FILES = ["coach.wasm", "worker.js", "network-4x4-10.bin", "network-4x4-50.bin"];

// That other script may be further down the page.
if (document.readyState === "loading") {
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  const read = files["game-2048.wasm"];
  files["game-2048.wasm"] = () => parsed.then(() => /** @type {Promise<Uint8Array<ArrayBuffer>>} */ (read()));
}

// Or it may be named here, and be fetched when the coach is first asked.
const standalone = document.currentScript?.dataset.coach;
if (standalone && !("coach.wasm" in files)) {
  /** @type {Promise<unknown> | undefined} */
  let loading;
  const load = () =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src: standalone, onload, onerror }));
    });
  for (const name of COACH_FILES) {
    const fetchFirst = async () => {
      await (loading ??= load()).catch(() => (loading = undefined));
      if (files[name] === fetchFirst) throw new GameFailure("load-network", standalone);
      return /** @type {Promise<Uint8Array<ArrayBuffer>>} */ (files[name]());
    };
    files[name] = fetchFirst;
  }
}
