/** The buttons and keys that were pressed before the app was there to answer them, in order. Each waits once. */
export class WaitingPresses {
  /** @type {Map<HTMLElement | string, HTMLElement | KeyboardEvent>} A key is listed by its name. */
  #presses = new Map();

  /** @param {HTMLElement} button */
  addButton(button) {
    // Sound is a switch, so a second press undoes the first.
    if (button.matches("[part=sound][aria-busy]")) return this.#withdraw(button);
    this.#presses.set(button, button);
    button.setAttribute("aria-busy", "true");
  }

  /** @param {KeyboardEvent} event */
  addKey(event) {
    this.#presses.set(event.key, event);
  }

  /** @param {HTMLElement | string} name */
  #withdraw(name) {
    if (name instanceof HTMLElement) name.removeAttribute("aria-busy");
    this.#presses.delete(name);
  }

  /** The player has gone on, so an undo would take back the wrong move, and a panel would interrupt them. */
  withdrawAllButSound() {
    for (const name of this.#presses.keys()) {
      if (!(name instanceof HTMLElement && name.matches("[part=sound]"))) this.#withdraw(name);
    }
  }

  /** @param {HTMLElement} game */
  passTo(game) {
    for (const press of this.#presses.values()) {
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
  return game.shadowRoot?.querySelector(
    action ? `:is(.layout, .tools, .aids) > [data-action=${action}]` : `.${control.classList[0]}`,
  );
}

/** @param {KeyboardEvent} event */
function pressAgain(event) {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const copy = new KeyboardEvent("keydown", { key, code, shiftKey, ctrlKey, metaKey, altKey, cancelable: true });
  if (!dispatchEvent(copy)) event.preventDefault();
}
