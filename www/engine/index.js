// Both games and the coach, with no page. `www/engine/types.d.ts` has the types, and `docs/engine.md` the rest.
import { initSync } from "../build/engine.js";
import bytes from "../build/engine.wasm";

export { Coach } from "./coach.js";
export { Game2048 } from "./game-2048.js";
export { Snake } from "./snake.js";

initSync({ module: bytes });
