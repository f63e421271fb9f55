import { elements } from "./build/elements.js";

for (const { name, Element, attributes } of elements) {
  // There is no registry under Node, and a page may load this script twice.
  if (globalThis.customElements && !customElements.get(name))
    customElements.define(
      name,
      Object.assign(Element, {
        observedAttributes: [...attributes, "fullpage", "link-base", "game-title", "tiles", "pictures"],
      }),
    );
}
