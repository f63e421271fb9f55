import { UNPUBLISHED_PICTURES } from "../element/custom-game/pictures.js";
import { declarationsOf } from "./colours.js";
import { attributesOf, hasPictures } from "./design.js";

/** The preview must not store anything, or take this page's keys. */
const NOT_PREVIEWED = ["storage-key", "keys"];

/** A change to these leaves the game that is being played. */
const LOOKS = ["game-title", "tiles", "pictures", "theme", "lang"];

/** The live game beside the form. */
export class Preview {
  #place;
  #onRefusal;
  /** @type {import("../types.d.ts").TilecadeElement<unknown> | undefined} */
  #game;
  #rules = "";
  #lastPictures = 0;
  /** Why the element will not play by the present rules, if it will not. */
  refusal = "";

  /**
   * @param {HTMLElement} place
   * @param {() => void} onRefusal
   */
  constructor(place, onRefusal) {
    this.#place = place;
    this.#onRefusal = onRefusal;
  }

  /**
   * @param {import("./design.js").Work} work
   * @param {Map<number, string>} addresses Those of its pictures. It is a new map whenever they change.
   */
  show(work, addresses) {
    const attributes = attributesOf(work.design);
    for (const name of NOT_PREVIEWED) attributes.delete(name);
    const rules = JSON.stringify([work.design.game, ...[...attributes].filter(([name]) => !LOOKS.includes(name))]);
    const game = this.#game && rules === this.#rules ? this.#game : this.#newElement(work.design.game);
    this.#rules = rules;

    if (Reflect.get(game, UNPUBLISHED_PICTURES) !== addresses) this.#lastPictures++;
    Reflect.set(game, UNPUBLISHED_PICTURES, addresses);
    // The element loads its pictures again when this changes.
    if (hasPictures(work)) attributes.set("pictures", `${this.#lastPictures}/{value}`);
    for (const name of LOOKS) if (!attributes.has(name)) game.removeAttribute(name);
    for (const [name, value] of attributes) if (game.getAttribute(name) !== value) game.setAttribute(name, value);
    game.style.cssText = declarationsOf(work.design.colours);
    if (game.isConnected) return;
    this.#place.replaceChildren(game);
  }

  /**
   * New rules get a new element, since each complains of a bad value only once.
   * @param {string} id
   */
  #newElement(id) {
    const game = document.createElement(/** @type {"game-2048"} */ (`game-${id}`));
    this.#game = game;
    this.refusal = "";
    // An error that comes later, such as a coach that did not load, is no fault of the rules.
    const starting = new AbortController();
    const refuse = (/** @type {CustomEvent} */ { detail }) => {
      if (game !== this.#game) return;
      this.refusal = detail.message;
      this.#onRefusal();
    };
    game.addEventListener("game-error", refuse, { signal: starting.signal });
    game.addEventListener("game-look", () => queueMicrotask(() => starting.abort()));
    return game;
  }
}
