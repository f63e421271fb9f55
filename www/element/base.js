import { Mount } from "./mount.js";

/** @type {WeakMap<HTMLElement, Mount<any>>} Kept off the elements, so that pages cannot come to rely on it. */
const mounts = new WeakMap();
const mountOf = (/** @type {HTMLElement} */ element) => /** @type {Mount<any>} */ (mounts.get(element));

/**
 * Gives an element its game. Each kind of element calls this as it is constructed.
 * @template {import("./mount.js").Game} G
 * @param {HTMLElement} element
 * @param {import("./mount.js").Kind<G>} kind
 */
export function attach(element, kind) {
  const mount = new Mount(element, kind);
  mounts.set(element, mount);
  return mount;
}

/** What every element has. Under Node there is no `HTMLElement`, and importing must still work. */
export class GameElement extends (globalThis.HTMLElement ?? Object) {
  connectedCallback() {
    mountOf(this).connected();
  }

  disconnectedCallback() {
    mountOf(this).disconnected();
  }

  adoptedCallback() {
    mountOf(this).adopted();
  }

  attributeChangedCallback() {
    mountOf(this).attributeChanged();
  }

  get ready() {
    return mountOf(this).ready;
  }

  get state() {
    return mountOf(this).state;
  }

  /** @param {{ seed?: string, beside?: boolean }} [options] */
  newGame(options) {
    const seed = options?.seed == null ? undefined : String(options.seed);
    mountOf(this).use((game) => game.newGame(seed, Boolean(options?.beside)));
  }

  /** @param {{ depth?: number }} [options] */
  closePanel(options) {
    mountOf(this).use((game) => game.closePanel(Number(options?.depth ?? 0)));
  }

  /** @param {string} link */
  openLink(link) {
    return mountOf(this).openLink(link);
  }

  /** @param {string} link */
  race(link) {
    return mountOf(this).untilDone((game) => game.race(String(link)));
  }
}
