// What the owner leaves with: a link, a snippet or a zip.

import { hasPictures, newStorageKey } from "./design.js";
import { fill, find, tell } from "./dom.js";
import { linkTo, SCRIPTS, snippetOf } from "./publish.js";
import { explain, say } from "./words.js";
import { writeZip } from "./zip.js";

export class Takeaway {
  /** @type {import("./design.js").Work | undefined} */
  #work;
  #refusal = "";
  /** Each snippet saves under a key of its own, unless the owner has named one. */
  #isKeyTaken = false;
  #hasChosenWay = false;

  constructor() {
    find("[name=way]").oninput = () => {
      this.#hasChosenWay = true;
      this.#drawWithNewKey();
    };
    find("#copy-link").onclick = () => copy(find("#link"), find("#link-status"));
    find("#copy-snippet").onclick = () => {
      if (this.#isKeyTaken) this.#drawWithNewKey();
      this.#isKeyTaken = true;
      void copy(find("#snippet"), find("#snippet-status"));
    };
    find("#snippet").oncopy = () => (this.#isKeyTaken = true);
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
    const storageKey = work.design.options["storage-key"] ?? newStorageKey();
    this.#isKeyTaken = false;
    fill(find("[name=storage-key]"), storageKey);

    if (!this.#hasChosenWay) find("[name=way]").value = hasPictures(work) ? "standalone" : "iframe";
    const way = find("[name=way]").value;
    const isRefused = Boolean(this.#refusal);
    tell(find("#refused"), this.#refusal);
    fill(find("#link"), isRefused ? "" : linkTo(work.design));
    fill(find("#snippet"), isRefused ? "" : snippetOf(way, work, storageKey));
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
      "no-pictures": !hasPictures(work),
      "page-theme": !work.design.colours && work.design.options.theme === "page",
    };
    for (const note of document.querySelectorAll("[data-if]")) {
      const needs = note.getAttribute("data-if")?.split(" ") ?? [];
      note.toggleAttribute("hidden", isRefused || !needs.every((fact) => facts[fact]));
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

/** @type {(field: HTMLInputElement, status: HTMLElement) => Promise<void>} */
async function copy(field, status) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = say("copied");
  } catch {
    status.textContent = say("copy-yourself");
  }
}
