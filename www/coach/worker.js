// The coach's thread. Its first message is the compiled wasm, and each later one is a question or a network.
import { advise, initSync, load } from "../build/coach.js";

addEventListener("message", ({ data }) => {
  if (data instanceof Uint8Array) return postMessage(advise(data));
  if ("file" in data) return postMessage(load(data.name, data.file));
  initSync({ module: data });
  postMessage("ready");
});
