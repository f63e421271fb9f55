/** Gives a function that draws a whole number below its argument. The same seed gives the same draws. */
export function seededDraws(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
