// What the owner leaves with: a link, a snippet or a zip.

import { hasPictures } from "./design.js";
import { fill, find, tell } from "./dom.js";
import { linkTo, SCRIPTS, snippetOf } from "./publish.js";
import { explain, say } from "./words.js";
import { writeZip } from "./zip.js";

export class Takeaway {
  /** @type {import("./design.js").Work | undefined} */
  #work;
  #refusal = "";
  /** Each link and snippet saves under a key of its own, unless the owner has named one. */
  #storageKey = "";
  #isKeyTaken = false;

  constructor() {
    find("[name=way]").oninput = () => this.#drawWithNewKey();
    for (const name of ["link", "snippet"]) {
      find(`#copy-${name}`).onclick = () => this.#copy(find(`#${name}`), find(`#${name}-status`));
      find(`#${name}`).oncopy = () => (this.#isKeyTaken = true);
    }
    find("#get-zip").onclick = () => this.#downloadZip();
  }

  /**
   * @param {import("./design.js").Work} work
   * @param {string} refusal Why it cannot be published as it is, if it cannot.
   */
  show(work, refusal) {
    this.#work = work;
    this.#refusal = refusal;
    this.#drawWithNewKey();
  }

  #drawWithNewKey() {
    const work = this.#work;
    if (!work) return;
    this.#storageKey = work.design.options["storage-key"] ?? `game-${Math.random().toString(36).slice(2, 8)}`;
    this.#isKeyTaken = false;
    fill(find("[name=storage-key]"), this.#storageKey);

    const way = find("[name=way]").value;
    const isRefused = Boolean(this.#refusal);
    tell(find("#refused"), this.#refusal);
    fill(find("#link"), isRefused ? "" : linkTo(work.design, this.#storageKey));
    fill(find("#snippet"), isRefused ? "" : snippetOf(way, work, this.#storageKey));
    find("#try-link").setAttribute("href", find("#link").value);
    find("#file").setAttribute("href", SCRIPTS.get(way) ?? "");
    for (const button of document.querySelectorAll(".takeaway button")) button.toggleAttribute("disabled", isRefused);
    for (const status of document.querySelectorAll(".takeaway [role=status]")) status.textContent = "";

    // A note shows if all that its `data-if` names is true.
    const facts = {
      [way]: true,
      ready: true,
      "one-file": SCRIPTS.has(way),
      script: way !== "iframe",
      pictures: hasPictures(work),
      "page-theme": !work.design.colours && work.design.options.theme === "page",
    };
    for (const note of document.querySelectorAll("[data-if]")) {
      const needs = note.getAttribute("data-if")?.split(" ") ?? [];
      note.toggleAttribute("hidden", isRefused || !needs.every((fact) => facts[fact]));
    }
  }

  /**
   * @param {HTMLInputElement} field
   * @param {HTMLElement} status
   */
  async #copy(field, status) {
    if (this.#isKeyTaken) this.#drawWithNewKey();
    this.#isKeyTaken = true;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      status.textContent = say("copied");
    } catch {
      status.textContent = say("copy-yourself");
    }
  }

  async #downloadZip() {
    const work = this.#work;
    const status = find("#zip-status");
    const button = find("#get-zip");
    if (!work || button.ariaDisabled) return;
    button.ariaDisabled = "true";
    status.textContent = say("working");
    try {
      const href = URL.createObjectURL(await writeZip(work));
      const name = work.design.title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? work.design.game;
      Object.assign(document.createElement("a"), { href, download: `${name}.zip` }).click();
      // The browser reads it a moment later.
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      status.textContent = "";
    } catch (error) {
      status.textContent = explain(error);
    }
    button.ariaDisabled = null;
  }
}
