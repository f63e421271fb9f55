/**
 * Has the element play the first board's game. Its `seed` attribute has dealt it the same tiles.
 * @param {HTMLElementTagNameMap["game-2048"]} game
 * @param {import("../../types.d.ts").Direction[]} moves
 */
export function handOver(game, moves) {
  for (const direction of moves) game.move(direction);
  // New Game must not deal this game again. Reading the state has the change take effect now.
  game.removeAttribute("seed");
  void game.state;
  game.inert = false;
  // The player has seen these tiles arrive already.
  for (const animation of game.shadowRoot?.getAnimations() ?? []) animation.finish();
}
