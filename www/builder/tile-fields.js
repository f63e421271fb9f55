// A row for each tile: its words and its picture.

import { COMMA, isTooLong, LONGEST_TEXT } from "../element/own-game/attributes.js";
import { TILE_VALUES } from "./design.js";
import { fill, find } from "./dom.js";
import { say } from "./words.js";

/** A list may be typed with commas, or pasted from a column or a row of a spreadsheet. */
const SEPARATOR = new RegExp(`\\r?\\n|\\r|\\t|${COMMA.source}`);

/**
 * @typedef {object} TileChanges
 * @property {(index: number, faces: string[]) => void} write From that tile upward.
 * @property {(value: number) => void} choosePicture
 * @property {(value: number) => void} removePicture
 */

/**
 * Marks a field whose text an element would refuse.
 * @param {HTMLInputElement} field
 */
export function checkLength(field) {
  const start = [...field.value].slice(0, LONGEST_TEXT).join("");
  field.setCustomValidity(isTooLong(field.value) ? say("long-text", `${start}…`, LONGEST_TEXT) : "");
}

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
    /** @param {string} text */
    const write = (text) => {
      const faces = text.split(SEPARATOR);
      if (faces.length === 1) return changes.write(index, faces);
      // A comma at the end leads to the next tile, and leaves it as it is.
      const next = this.#rows[index + faces.length - 1];
      const trimmed = faces.map((face) => face.trim());
      while (trimmed.length > 1 && trimmed.at(-1) === "") trimmed.pop();
      changes.write(index, trimmed);
      if (next && faces.at(-1) === "") find("input", next).select();
    };
    field.oninput = () => write(field.value);
    // A field would run the lines of a list together.
    field.onpaste = (event) => {
      const text = event.clipboardData?.getData("text").trim() ?? "";
      if (!SEPARATOR.test(text)) return;
      event.preventDefault();
      write(text.replace(/,[ \t]*(?=[\r\n])/g, "").replace(/[\r\n]\s*/g, "\n"));
    };
  }

  /**
   * @param {string[]} faces
   * @param {Map<number, string>} addresses
   */
  show(faces, addresses) {
    for (const [index, row] of this.#rows.entries()) {
      fill(find("input", row), faces[index]);
      checkLength(find("input", row));
      const address = addresses.get(TILE_VALUES[index]);
      find(".choose", row).style.backgroundImage = address ? `url("${address}")` : "";
      row.classList.toggle("has-picture", Boolean(address));
    }
  }
}
