import { Game2048Element } from "./element/game-2048.js";
import { GameSnakeElement } from "./element/game-snake.js";

const elements = { "game-2048": Game2048Element, "game-snake": GameSnakeElement };

for (const [name, element] of Object.entries(elements)) {
  // There is no registry under Node, and a page may load this script twice.
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
