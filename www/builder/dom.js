/**
 * An element that embed.html is known to have. Most are fields or buttons.
 * @param {string} selector
 * @param {ParentNode} within
 */
export const find = (selector, within = document) => /** @type {HTMLInputElement} */ (within.querySelector(selector));

/**
 * Leaves a field alone if it has that text, so that its caret stays.
 * @param {HTMLInputElement} field
 * @param {string} value
 */
export function fill(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * Shows those sentences in it, or hides it if there are none.
 * @param {HTMLElement} place
 * @param {string[]} sentences
 */
export function tell(place, ...sentences) {
  place.textContent = sentences.join("\n");
  place.hidden = !place.textContent;
}

/**
 * Says under a field what is wrong with it. With no `problem`, that is whatever the browser finds, such as too large a number.
 * @param {HTMLInputElement} field
 * @param {string} problem
 */
export function mark(field, problem) {
  field.setCustomValidity(problem);
  field.closest("label")?.setAttribute("data-problem", field.validationMessage);
}
