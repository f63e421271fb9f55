// Manners in someone else's page. The wasm claims the keys that it plays by, and this hides the rest of the game's input.

const SWIPE_EVENTS = ["pointerdown", "pointermove", "pointerup", "touchstart", "touchmove", "touchend"];
const KEY_EVENTS = ["keydown", "keypress", "keyup"];

/**
 * Keeps a slide show from turning on a move, and a notebook from taking the player's keys for its shortcuts.
 * @param {ShadowRoot} root
 */
export function hideInputFromHost(root) {
  const around = (/** @type {Event} */ event, /** @type {string} */ selector) =>
    /** @type {Element} */ (event.target).closest(selector);

  // The game may end in mid-swipe, so this is decided as the finger lands.
  let isOurSwipe = false;
  root.addEventListener("pointerdown", (event) => {
    const surface = around(event, "dialog, .stage");
    const isFinger = /** @type {PointerEvent} */ (event).pointerType !== "mouse";
    isOurSwipe = isFinger && surface !== null && getComputedStyle(surface).touchAction !== "auto";
  });
  for (const name of SWIPE_EVENTS)
    root.addEventListener(name, (event) => isOurSwipe && event.stopPropagation(), { passive: true });

  for (const name of KEY_EVENTS)
    root.addEventListener(name, (event) => {
      const { key } = /** @type {KeyboardEvent} */ (event);
      const pressesButton = (key === " " || key === "Enter") && around(event, "button");
      // A host that keeps the focus in a box of its own must see Tab.
      const isInPanel = key !== "Tab" && around(event, "dialog");
      if (pressesButton || isInPanel) event.stopPropagation();
    });

  // JupyterLab hears keys before any element does, but leaves those of one that has this attribute.
  root.addEventListener("focusin", () => root.host.setAttribute("data-lm-suppress-shortcuts", ""));
}

/**
 * Gives it the focus, and leaves the page where it is. Chrome on Android ignores `preventScroll`.
 * @param {HTMLElement} element
 */
export function focusInPlace(element) {
  const view = element.ownerDocument.defaultView ?? window;
  const { scrollX: left, scrollY: top } = view;
  element.focus({ preventScroll: true });
  if (view.scrollX !== left || view.scrollY !== top) view.scrollTo({ left, top, behavior: "instant" });
}
