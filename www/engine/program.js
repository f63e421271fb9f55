// The wasm is in the script, so that a game can be made as soon as it is imported.
import { initSync } from "../build/engine.js";
import bytes from "../build/engine.wasm";

export { Core2048, CoreSnake } from "../build/engine.js";

const { memory } = initSync({ module: bytes });
let view = new Float64Array();

/** All of its memory, as numbers. A view is emptied when the memory grows. */
export const numbers = () => (view.length > 0 ? view : (view = new Float64Array(memory.buffer)));
