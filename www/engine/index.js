// Both games and the coach, with no page. `types.d.ts` has the types, and `docs/engine.md` the rest.
export { Coach } from "./coach.js";
export { Game2048, slide } from "./game-2048.js";
export { Snake } from "./snake.js";
