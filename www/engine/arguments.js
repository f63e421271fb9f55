/** @type {import("../types.d.ts").Direction[]} In the wasm's order. */
export const DIRECTIONS = ["up", "down", "left", "right"];

/** @param {any} direction */
export function indexOf(direction) {
  const index = DIRECTIONS.indexOf(direction);
  if (index < 0) throw new Error(`“${String(direction)}” is not a direction. Use up, down, left or right.`);
  return index;
}

export const randomSeed = () => String(Math.random());

/**
 * Options as the names and values of an element's attributes.
 * @param {unknown} options
 * @returns {[string[], string[]]}
 */
export function attributes(options) {
  if (typeof options !== "object" || !options)
    throw new TypeError(`The options are an object, not ${String(options)}.`);
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  // The first of a name counts.
  given.push(["seed", randomSeed()]);
  return [given.map(([name]) => (name === "maxMoves" ? "max-moves" : name)), given.map(([, value]) => String(value))];
}
