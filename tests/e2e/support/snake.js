export const embed = (game, attributes = "") => game.embed(`seed=e2e ${attributes}`, "game-snake");

/**
 * Runs in the page. Steps along a tour of every cell (for an even number of rows) until the snake
 * has that length, or for that many ticks. With `onlyTurns`, the clock does the stepping.
 */
export function tour(game, { length = Infinity, ticks = Infinity, onlyTurns = false }) {
  let state = game.state;
  for (; ticks > 0 && state.body.length < length && !["over", "won"].includes(state.status); ticks--) {
    const [row, col] = state.body[0];
    let way = "left";
    if (col === 0) way = row === 0 ? "right" : "up";
    else if (row % 2 === 0) way = col + 1 === state.cols || state.heading === "left" ? "down" : "right";
    else if (col === 1 && row + 1 < state.rows) way = "down";
    game.turn(way);
    if (onlyTurns) break;
    game.step();
    state = game.state;
  }
  return state;
}

/** Runs before the page. Replaces time, so that `runFrames(hertz, seconds)` plays a screen of that rate. */
export function fakeScreen() {
  let now = 0;
  let lastId = 0;
  let isFake = false;
  const frames = new Map();
  const timers = new Map();
  // Frames are listed from the start. One that was asked for earlier would otherwise bring the real time into the fake.
  const requestRealFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const id = ++lastId;
    frames.set(id, callback);
    if (!isFake) requestRealFrame((time) => !isFake && frames.delete(id) && callback(time));
    return id;
  };
  window.cancelAnimationFrame = (id) => frames.delete(id);
  window.fakeTime = () => {
    isFake = true;
    performance.now = () => now;
    window.setTimeout = (callback, delay) => timers.set(++lastId, [now + delay, callback]) && lastId;
    window.clearTimeout = (id) => timers.delete(id);
  };
  window.realTime = () => {
    window.runFrames(1, 1);
    isFake = false;
    delete performance.now;
  };
  window.runFrames = (hertz, seconds) => {
    for (let frame = 0; frame < hertz * seconds; frame++) {
      now += 1000 / hertz;
      for (const [id, [due, callback]] of [...timers]) if (due <= now && timers.delete(id)) callback();
      for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
    }
  };
}

/** Runs in the page. The colour of each cell at that point, from 0 to 1 across and down, once the canvas is painted. */
export async function paintedAt(game, [across, down]) {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  const [canvas, { rows, cols }] = [game.shadowRoot.querySelector("canvas"), game.state];
  const size = canvas.width / cols;
  const pixel = (row, col) => canvas.getContext("2d").getImageData((col + across) * size, (row + down) * size, 1, 1);
  return Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => [...pixel(row, col).data]));
}
