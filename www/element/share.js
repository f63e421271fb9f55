import { paint } from "./picture.js";

/** The system's share sheet. */
export class Sharer {
  /** @type {import("./custom-game/custom-game.js").CustomGame | undefined} */
  customGame;
  #caption = "";
  /** @type {Promise<File[]>} */
  #files = Promise.resolve([]);

  get isAvailable() {
    return "share" in navigator;
  }

  /**
   * Paints the picture ahead, since a browser opens its sheet only just after a tap.
   * @param {HTMLElement | undefined} board
   * @param {string} caption
   */
  prepare(board, caption) {
    this.#caption = caption;
    const picture = board && this.isAvailable ? this.#paint(board) : Promise.resolve(null);
    this.#files = picture.then((blob) => (blob ? [new File([blob], "tilecade.png", { type: blob.type })] : []));
  }

  /** @param {HTMLElement} board */
  async #paint(board) {
    const paintFace = this.customGame && (await this.customGame.painter());
    return paint(board, this.#caption, paintFace);
  }

  /**
   * Rejects if the sheet is forbidden, but not if the player closes it or it is open already.
   * @param {string} text
   */
  async send(text) {
    const files = await this.#files;
    const words = { text: `${this.#caption}\n${text}`.trim() };
    const data = files.length > 0 && navigator.canShare({ files }) ? { ...words, files } : words;
    await navigator.share(data).catch((error) => {
      if (!["AbortError", "InvalidStateError"].includes(error.name)) throw error;
    });
  }
}
