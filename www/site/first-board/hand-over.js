/**
 * Has the element play the first board's game.
 * @param {HTMLElementTagNameMap["game-2048"]} game
 * @param {string} seed
 * @param {import("../../types.d.ts").Direction[]} moves
 */
export function handOver(game, seed, moves) {
  // Another tab may have saved a game meanwhile, which a board that was only looked at must not displace.
  if (moves.length > 0 || game.state.moves === 0) game.newGame({ seed });
  for (const direction of moves) game.move(direction);
  game.inert = false;
  // The player has seen these tiles arrive already.
  for (const animation of game.shadowRoot?.getAnimations() ?? []) animation.finish();
}
