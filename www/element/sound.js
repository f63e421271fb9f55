// The games' sounds, made from oscillators. `crates/app/src/session/cue.rs` says which event has which.

/**
 * @typedef {object} Note
 * @property {number} hertz
 * @property {number} length In seconds, as is `delay`.
 * @property {number} level The notes of a sound that overlap add up to 1 at most.
 * @property {number} [delay]
 * @property {number} [bend] What its pitch is multiplied by, by its end.
 * @property {OscillatorType} [wave]
 */

/** A pentatonic scale from G3, on which any two merges sound well together. */
const scale = (/** @type {number} */ step) => 196 * 2 ** (Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5] / 12);
const HIGHEST_STEP = 14;

/**
 * @param {number[]} steps
 * @param {number} gap
 * @returns {Note[]}
 */
const tune = (steps, gap) =>
  steps.map((step, index) => ({
    hertz: scale(step),
    delay: (index + 1) * gap,
    length: 3 * gap,
    level: 0.7,
    wave: "triangle",
  }));

/** @type {Record<string, (step: number) => Note[]>} */
const SOUNDS = {
  slide: () => [{ hertz: 260, bend: 0.7, length: 0.07, level: 0.35 }],
  merge: (step) => [
    { hertz: scale(step + 3), length: 0.18, level: 0.75 },
    { hertz: scale(step + 8), length: 0.08, level: 0.2 },
  ],
  milestone: (step) => tune([step + 1, step + 3, step + 6], 0.08),
  blocked: () => [{ hertz: 150, bend: 0.75, length: 0.1, level: 0.7, wave: "triangle" }],
  bite: () => [{ hertz: 440, bend: 1.8, length: 0.09, level: 0.7, wave: "triangle" }],
  crash: () => [{ hertz: 170, bend: 0.3, length: 0.22, level: 0.45, wave: "sawtooth" }],
  win: () => tune([5, 7, 8, 10, 12, 13, 15], 0.11),
  end: () => tune([7, 5, 4, 2], 0.18),
};

/** These ring on through the next move. */
const NEWS = ["milestone", "win", "end"];

/** There are two channels, and on each a sound may overlap the fading of the last. So the sum stays under 1. */
const VOLUME = 0.2;
const FADE = 0.01;

/** A running context keeps the device's audio awake. */
const SLEEP_MS = 10_000;

export class SoundPlayer {
  #context = new AudioContext();
  /** @type {Map<boolean, { volume: GainNode, start: number }>} What is sounding on each channel. */
  #channels = new Map();
  #sleep = 0;
  /** A sound was due, and the browser has not let it start. */
  isBlocked = false;

  wake() {
    // The promise stays pending for as long as the browser blocks the audio.
    const unblock = () => (this.isBlocked = false);
    if (this.#context.state !== "running") this.#context.resume().then(unblock, unblock);
    clearTimeout(this.#sleep);
    this.#sleep = window.setTimeout(() => this.#context.suspend(), SLEEP_MS);
  }

  /**
   * @param {string} name
   * @param {number} step
   */
  play(name, step) {
    this.isBlocked = this.#context.state !== "running";
    this.wake();
    const start = this.#context.currentTime;
    const isNews = NEWS.includes(name);
    const last = this.#channels.get(isNews);
    if (last && start - last.start < FADE) last.volume.gain.setValueAtTime(0, start);
    else last?.volume.gain.setValueAtTime(VOLUME, start).linearRampToValueAtTime(0, start + FADE);
    const volume = new GainNode(this.#context, { gain: VOLUME });
    volume.connect(this.#context.destination);
    this.#channels.set(isNews, { volume, start });
    for (const note of SOUNDS[name](Math.min(step, HIGHEST_STEP))) this.#sound(note, start, volume);
  }

  /**
   * @param {Note} note
   * @param {number} now
   * @param {AudioNode} output
   */
  #sound({ hertz, length, level, delay = 0, bend = 1, wave = "sine" }, now, output) {
    const start = now + delay;
    const end = start + length;
    const oscillator = new OscillatorNode(this.#context, { type: wave });
    oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * bend, end);
    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + FADE / 2);
    envelope.gain.exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  }

  close() {
    clearTimeout(this.#sleep);
    this.#context.close().catch(() => {});
  }
}
