// A row for each tile: its words and its picture.

import { COMMA } from "../element/custom-game/attributes.js";
import { faceProblem } from "./checks.js";
import { TILE_VALUES } from "./design.js";
import { fill, find, mark } from "./dom.js";
import { say } from "./words.js";

/** What is between the cells of a column or a row, when a spreadsheet's are pasted. */
const BETWEEN_CELLS = /\s*[\r\n]\s*|\t/;

/**
 * @typedef {object} TileChanges
 * @property {(index: number, faces: string[]) => void} write From that tile upward.
 * @property {(value: number) => void} choosePicture
 * @property {(value: number) => void} removePicture
 */

export class TileFields {
  #rows;

  /**
   * @param {HTMLElement} place
   * @param {TileChanges} changes
   */
  constructor(place, changes) {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("tile-row"));
    this.#rows = TILE_VALUES.map((value, index) => {
      const row = find("li", document.importNode(template.content, true));
      row.dataset.tile = String(value);
      find("label span", row).textContent = String(value);
      find(".choose", row).ariaLabel = find(".choose", row).title = say("choose-picture", String(value));
      find(".remove", row).ariaLabel = find(".remove", row).title = say("remove-picture", String(value));
      find(".choose", row).onclick = () => changes.choosePicture(value);
      find(".remove", row).onclick = () => {
        changes.removePicture(value);
        find(".choose", row).focus();
      };
      this.#listenToWords(find("input", row), index, changes);
      return row;
    });
    place.replaceChildren(...this.#rows);
  }

  /**
   * @param {HTMLInputElement} field
   * @param {number} index
   * @param {TileChanges} changes
   */
  #listenToWords(field, index, changes) {
    /** @param {string[]} list */
    const writeList = (list) => {
      const faces = list.map((face) => face.trim());
      while (faces.length > 1 && faces.at(-1) === "") faces.pop();
      changes.write(index, faces);
    };
    field.oninput = () => {
      const list = field.value.split(COMMA);
      const later = this.#rows.slice(index + 1, index + list.length).map((row) => find("input", row));
      // A comma leads on to the next tile, but never over what that has.
      if (list.length === 1 || later.some(({ value }) => value)) return changes.write(index, [field.value]);
      writeList(list);
      later.at(-1)?.focus();
    };
    field.onpaste = (event) => {
      const text = event.clipboardData?.getData("text").trim() ?? "";
      const list = text.split(BETWEEN_CELLS.test(text) ? BETWEEN_CELLS : COMMA);
      if (list.length === 1) return;
      event.preventDefault();
      // The lines of a list may each end in a comma.
      writeList(list.map((face) => face.replace(/,$/, "")));
    };
  }

  /**
   * @param {string[]} faces
   * @param {Map<number, string>} addresses
   */
  show(faces, addresses) {
    for (const [index, row] of this.#rows.entries()) {
      fill(find("input", row), faces[index]);
      mark(find("input", row), faceProblem(faces[index]));
      const address = addresses.get(TILE_VALUES[index]);
      find(".choose", row).style.backgroundImage = address ? `url("${address}")` : "";
      row.classList.toggle("has-picture", Boolean(address));
    }
  }
}
