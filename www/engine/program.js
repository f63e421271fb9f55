// The wasm is in the script, so that a game can be made as soon as it is imported.
import { initSync } from "../build/engine.js";
import bytes from "../build/engine.wasm";

export * from "../build/engine.js";

const { memory } = initSync({ module: bytes });
// A view is emptied when the memory grows.
let numberView = new Float64Array();
let wordView = new Int32Array();

/** All of its memory, as numbers. */
export const numbers = () => (numberView.length > 0 ? numberView : (numberView = new Float64Array(memory.buffer)));

/** The same, as 32-bit words. */
export const words = () => (wordView.length > 0 ? wordView : (wordView = new Int32Array(memory.buffer)));
