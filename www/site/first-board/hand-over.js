/**
 * A game that was played on the first board.
 * @typedef {{ seed: string, moves: import("../../types.d.ts").Direction[] }} EarlyGame
 */

/** The tab keeps its early games here until the app has them, so that a reload or a look at Snake loses nothing. */
const KEY = "tilecade-first-board";

/** @param {EarlyGame[]} games */
export function keepInTab(games) {
  try {
    if (games.length > 0) sessionStorage.setItem(KEY, JSON.stringify(games));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Where storage is turned off, nothing is saved.
  }
}

/** @returns {EarlyGame[]} */
export function keptInTab() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/**
 * Has the element play the first board's games. It stays in the last.
 * @param {HTMLElementTagNameMap["game-2048"]} game
 * @param {EarlyGame[]} games
 */
export function handOver(game, games) {
  keepInTab([]);
  // Another tab may have saved a game meanwhile. These then open beside it, or not at all if they were only looked at.
  const beside = game.state.moves > 0;
  const isWanted = !beside || games.some(({ moves }) => moves.length > 0);
  for (const { seed, moves } of isWanted ? games : []) {
    game.newGame({ seed, beside });
    for (const direction of moves) game.move(direction);
  }
  // The player has seen these tiles arrive already.
  for (const animation of game.shadowRoot?.getAnimations() ?? []) animation.finish();
}
