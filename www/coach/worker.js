// The coach's thread. Its first message is the compiled wasm, and each later one is a question.
import { advise, initSync } from "../build/coach.js";

addEventListener("message", ({ data }) => {
  if (data instanceof Uint8Array) return postMessage(advise(data));
  initSync({ module: data });
  postMessage("ready");
});
