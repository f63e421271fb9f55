/**
 * Whether a game of 2048 with those attributes has a mode's row under its board. Room is kept for it before the wasm comes.
 * @param {(name: string) => string | null} attribute
 */
export function has2048Strip(attribute) {
  const mode = attribute("mode") ?? "classic";
  const hasLimit = attribute("goal") !== null || attribute("max-moves") !== null;
  const isPuzzle = attribute("board") !== null && hasLimit;
  return isPuzzle || mode.toLowerCase() !== "classic";
}
