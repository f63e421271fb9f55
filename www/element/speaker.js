// When audio may start. A browser allows it only in a tap or a key press, and on iOS a swipe is neither.
import { SoundPlayer } from "./sound.js";

export class Speaker {
  /** @type {ShadowRoot} */
  #root;
  /** @type {SoundPlayer | undefined} Made once it is needed. */
  #player;
  /** The press that is under way began while the player was waiting to hear a sound. */
  #isAskedForSound = false;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
    root.host.addEventListener("pointerdown", () => (this.#isAskedForSound = this.#player?.isBlocked ?? false), true);
    root.host.addEventListener("pointerup", () => this.#wake());
    root.host.addEventListener("click", (event) => this.#onClick(event), true);
  }

  get #button() {
    return this.#root.querySelector("[part~=sound][aria-pressed=true]");
  }

  #wake() {
    if (this.#player || this.#button) this.#start()?.wake();
  }

  /**
   * Someone who has heard nothing taps Sound to get it, not to turn it off.
   * @param {Event} event
   */
  #onClick(event) {
    const isAsked = this.#isAskedForSound;
    this.#isAskedForSound = false;
    if (!isAsked || !event.composedPath().some((node) => node === this.#button)) return;
    event.stopPropagation();
    this.play("merge", 4);
  }

  #start() {
    try {
      this.#player ??= new SoundPlayer();
    } catch {
      // A browser may have no audio, or refuse it. The game goes on in silence.
    }
    return this.#player;
  }

  /**
   * @param {string} name
   * @param {number} step
   */
  play(name, step) {
    this.#start()?.play(name, step);
  }

  close() {
    this.#player?.close();
    this.#player = undefined;
  }
}
