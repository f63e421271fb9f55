import { find } from "./dom.js";

/** The ways in which a file comes to the builder: by a chooser, or dropped anywhere in the page. */
export class FileInputs {
  /** @type {number | undefined} The tile whose own button has opened the chooser. */
  #choosingFor;

  /**
   * @param {(files: File[], first: number | undefined) => void} takePictures With the tile that they were given to, if any.
   * @param {(file: File) => void} takeZip
   */
  constructor(takePictures, takeZip) {
    onChoice(find("#picture-files"), (files) => takePictures(files, this.#choosingFor));
    onChoice(find("#zip-file"), ([file]) => file && takeZip(file));
    find("#add-pictures").onclick = () => this.choosePictures(undefined);
    find("#open-zip").onclick = () => find("#zip-file").click();

    /** @param {DragEvent} event */
    const drop = (event) => {
      event.preventDefault();
      event.stopImmediatePropagation();
      const files = [...(event.dataTransfer?.files ?? [])];
      const tile = /** @type {Element} */ (event.target).closest("[data-tile]")?.getAttribute("data-tile");
      if (files.length === 1 && /\.zip$/i.test(files[0].name)) takeZip(files[0]);
      else takePictures(files, Number(tile) || undefined);
    };
    // These come before the preview's own listeners, which would take a file for a game to import.
    const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), true);
    addEventListener("drop", (event) => hasFiles(event) && drop(event), true);
  }

  /** @param {number | undefined} value */
  choosePictures(value) {
    this.#choosingFor = value;
    find("#picture-files").click();
  }
}

/** @type {(input: HTMLInputElement, take: (files: File[]) => void) => void} */
function onChoice(input, take) {
  input.onchange = () => {
    take([...(input.files ?? [])]);
    // Otherwise the same file could not be chosen again.
    input.value = "";
  };
}
