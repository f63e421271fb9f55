/**
 * Runs in the page. Steps along a tour of every cell (for an even number of rows) until the snake
 * has that length, or for that many ticks.
 */
export function tour(game, { length = Infinity, ticks = Infinity }) {
  let state = game.state;
  for (; ticks > 0 && state.body.length < length && !["over", "won"].includes(state.status); ticks--) {
    const [row, col] = state.body[0];
    let way = "left";
    if (col === 0) way = row === 0 ? "right" : "up";
    else if (row % 2 === 0) way = col + 1 === state.cols || state.heading === "left" ? "down" : "right";
    else if (col === 1 && row + 1 < state.rows) way = "down";
    game.turn(way);
    game.step();
    state = game.state;
  }
  return state;
}

/** Runs before the page. Replaces time, so that `runFrames(hertz, seconds)` plays a screen of that rate. */
export function fakeScreen() {
  let [now, lastId] = [0, 0];
  const [frames, timers] = [new Map(), new Map()];
  window.fakeTime = () => {
    window.requestAnimationFrame = (callback) => frames.set(++lastId, callback) && lastId;
    window.cancelAnimationFrame = (id) => frames.delete(id);
    window.setTimeout = (callback, delay) => timers.set(++lastId, [now + delay, callback]) && lastId;
    window.clearTimeout = (id) => timers.delete(id);
  };
  window.runFrames = (hertz, seconds) => {
    for (let frame = 0; frame < hertz * seconds; frame++) {
      now += 1000 / hertz;
      for (const [id, [due, callback]] of [...timers]) if (due <= now && timers.delete(id)) callback();
      for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
    }
  };
}
