// A field for each attribute that the manifest lists.

import { ruleProblem } from "./checks.js";
import { fill, find, mark } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("../site/manifest.d.ts").Option} Option */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {import("../site/manifest.d.ts").Words} words
 */
export function worded(tag, { key, text }) {
  return Object.assign(document.createElement(tag), { textContent: key ? say(key) : text });
}

/** @param {Option} option */
function field({ name, label, about, default: usual, example, choices, min, max }) {
  const control = document.createElement(choices ? "select" : "input");
  // The first choice is the default, which needs no attribute.
  choices?.forEach(({ value, label }, index) =>
    control.append(Object.assign(worded("option", label), { value: index ? value : "" })),
  );
  Object.assign(control, { name }, max && { type: "number", min, max });
  if (!choices) control.setAttribute("placeholder", usual || (example ?? ""));
  const row = document.createElement("label");
  row.append(worded("span", label), control, about ? worded("small", about) : "");
  return row;
}

export class RuleFields {
  #place;
  /** @type {Option[]} */
  #options = [];

  /**
   * @param {HTMLElement} place
   * @param {(name: string, value: string) => void} onChange
   */
  constructor(place, onChange) {
    this.#place = place;
    place.addEventListener("input", ({ target }) => {
      const { name, value } = /** @type {HTMLInputElement} */ (target);
      onChange(name, value);
    });
  }

  /**
   * @param {Option[]} options
   * @param {Record<string, string>} values
   */
  show(options, values) {
    if (options !== this.#options) this.#place.replaceChildren(...options.map(field));
    this.#options = options;
    for (const option of options) {
      const control = find(`[name="${option.name}"]`, this.#place);
      fill(control, values[option.name] ?? "");
      mark(control, ruleProblem(option, values));
    }
  }
}
