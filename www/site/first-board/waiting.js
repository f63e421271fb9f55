/** The buttons and keys that were pressed before the app was there to answer them, in order. */
export class WaitingPresses {
  /** @type {Set<HTMLElement | KeyboardEvent>} */
  #presses = new Set();

  /** @param {HTMLElement | KeyboardEvent} press */
  add(press) {
    this.#presses.add(press);
    if (press instanceof HTMLElement) press.setAttribute("aria-busy", "true");
  }

  /**
   * Returns whether it was waiting.
   * @param {HTMLElement | KeyboardEvent} press
   */
  withdraw(press) {
    if (press instanceof HTMLElement) press.removeAttribute("aria-busy");
    return this.#presses.delete(press);
  }

  /** The player has moved on, so an undo or a hint would be for another position than they meant. */
  withdrawThoseForTheBoard() {
    for (const press of this.#presses) {
      const isForTheBoard = press instanceof HTMLElement ? press.closest(".aids") : press.key !== "?";
      if (isForTheBoard) this.withdraw(press);
    }
  }

  /** @param {HTMLElement} game */
  passTo(game) {
    for (const press of this.#presses) {
      if (press instanceof HTMLElement) twinOf(press, game)?.click();
      else if (!press.defaultPrevented) pressAgain(press);
    }
  }
}

/**
 * The element's own copy of one of the first board's controls.
 * @param {Element} control
 * @param {HTMLElement} game
 * @returns {HTMLElement | null | undefined}
 */
export function twinOf(control, game) {
  const action = control.getAttribute("data-action");
  return game.shadowRoot?.querySelector(action ? `.tools [data-action=${action}]` : `.${control.classList[0]}`);
}

/** @param {KeyboardEvent} event */
function pressAgain(event) {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const copy = new KeyboardEvent("keydown", { key, code, shiftKey, ctrlKey, metaKey, altKey, cancelable: true });
  if (!dispatchEvent(copy)) event.preventDefault();
}
