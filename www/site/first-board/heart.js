import { initSync } from "../../build/heart.js";

/** Starts the wasm that is in the page. */
export async function startHeart() {
  const base64 = document.getElementById("heart")?.textContent ?? "";
  const gzipped = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  initSync({ module: await WebAssembly.compile(bytes) });
}
