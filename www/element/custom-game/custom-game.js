// A page's own title, faces and pictures. Only an element that has one of those attributes downloads this folder.

import { readCustomAttributes, valueAt } from "./attributes.js";
import { fit, isSymbol, LINE_HEIGHT } from "./fit.js";
import { loadImage, loadPictures, UNPUBLISHED_PICTURES } from "./pictures.js";
import { faceStyles, STYLES, titleStyles } from "./styles.js";
import { withCustomNames } from "./words.js";

/** @typedef {import("../catalog.js").Catalog} Catalog */

const NO_WORDS = { lines: [""], size: 0 };

export class CustomGame {
  #root;
  #custom = readCustomAttributes(() => null);
  /** @type {Map<number, HTMLImageElement>} Those that have loaded, by value. Holding them keeps them in memory. */
  #pictures = new Map();
  /** @type {import("./fit.js").Fitted[]} Each face's words, in the page's present font. */
  #fitted = [];
  /** @type {import("./styles.js").Face[]} */
  #faces = [];
  /** @type {CSSStyleSheet | undefined} */
  #sheet;
  /** @type {Catalog | undefined} The last words that were given the present names. */
  #renamed;
  #key = document.createElement("ol");
  #resultTitle = document.createElement("p");
  /** Its width changes when the page's font does, as when a web font arrives. */
  #fontProbe = document.createElement("i");

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
    this.#resultTitle.className = "custom-title";
    this.#key.className = "face-key";
    this.#key.dataset.label = "face-key";
    Object.assign(this.#fontProbe, { className: "font-probe", textContent: "Wil" });
    new ResizeObserver(() => this.#fitFaces()).observe(this.#fontProbe);
  }

  /**
   * Reads the attributes again.
   * @param {string[]} names Those that this kind of element has.
   * @param {Catalog} words
   * @returns {string[]} A sentence about each that has newly gone bad.
   */
  read(names, words) {
    const old = this.#custom;
    this.#custom = readCustomAttributes((name) => (names.includes(name) ? this.#root.host.getAttribute(name) : null));
    if (this.#custom.pictures !== old.pictures) this.#loadPictures();
    const hasNewFaces = this.#custom.faces.join() !== old.faces.join();
    if (hasNewFaces || this.#custom.title !== old.title) this.#renamed = undefined;
    const explain = (/** @type {typeof old} */ { problems }) =>
      problems.map(({ name, key, values }) => words.format("bad-attribute", [name, words.format(key, values)]));
    return explain(this.#custom).filter((sentence) => !explain(old).includes(sentence));
  }

  /**
   * The same language, with the page's names for the game and its tiles. Words that have them come back as they are.
   * @param {Catalog} words
   */
  rename(words) {
    if (words !== this.#renamed) this.#renamed = withCustomNames(words, this.#custom);
    return this.#renamed;
  }

  /**
   * Call it when the game has been mounted, or the attributes read.
   * @param {Catalog} words
   */
  draw(words) {
    const { adoptedStyleSheets, ownerDocument, host } = this.#root;
    if (!this.#sheet || !adoptedStyleSheets.includes(this.#sheet)) {
      this.#sheet = new (ownerDocument.defaultView ?? window).CSSStyleSheet();
      this.#root.adoptedStyleSheets = [...adoptedStyleSheets, this.#sheet];
    }
    this.#key.ariaLabel = words.format("face-key");
    this.#root.querySelector(".deck")?.append(this.#key);
    this.#root.querySelector(".layout")?.append(this.#fontProbe);
    this.#resultTitle.textContent = this.#custom.title;
    this.#root.querySelector(".verdict")?.prepend(this.#resultTitle);
    const title = this.#root.querySelector("[name=title] b");
    if (title && host.hasAttribute("fullpage")) Object.assign(title, { role: "heading", ariaLevel: "1" });
    this.#fitFaces();
  }

  #loadPictures() {
    const pictures = (this.#pictures = new Map());
    const pattern = this.#custom.pictures;
    if (!pattern) return;
    /** @type {Map<number, string> | undefined} */
    const unpublished = Reflect.get(this.#root.host, UNPUBLISHED_PICTURES);
    const addressOf = (/** @type {number} */ value) =>
      unpublished ? unpublished.get(value) : pattern.replaceAll("{value}", String(value));
    void loadPictures(addressOf, (value, image) => {
      pictures.set(value, image);
      this.#drawFaces();
    });
  }

  #fitFaces() {
    const frame = this.#root.querySelector(".frame");
    if (!frame) return;
    const measure = measureIn(getComputedStyle(frame).fontFamily);
    this.#fitted = this.#custom.faces.map((face) => fit(face, measure));
    this.#drawFaces();
  }

  #drawFaces() {
    const frame = this.#root.querySelector(".frame");
    if (!frame) return;
    const { title, faces } = this.#custom;
    const count = Math.max(faces.length, ...[...this.#pictures.keys()].map(Math.log2));
    const tiles = Array.from({ length: count }, (_, index) => {
      const value = valueAt(index);
      const fitted = this.#fitted[index] ?? NO_WORDS;
      return { value, text: faces[index] ?? "", picture: this.#pictures.get(value), ...fitted };
    });
    this.#faces = tiles.filter(({ text, picture }) => text || picture);
    this.#sheet?.replaceSync(STYLES + titleStyles(title) + this.#faces.map(faceStyles).join(""));
    frame.toggleAttribute("data-faces", count > 0);
    this.#key.hidden = count === 0;
    this.#key.replaceChildren(...tiles.map(keyItem));
  }

  /**
   * For the shared picture.
   * @returns {Promise<import("../picture.js").PaintFace>}
   */
  async painter() {
    // A canvas that shows another site's picture can be saved only if that site allows it. If not, the words serve.
    const allowed = await Promise.all(this.#faces.map(({ picture }) => picture && loadImage(picture.src, "anonymous")));
    const faces = this.#faces.map((face, index) => ({ ...face, picture: allowed[index] }));
    return (pen, value, { x, y, width }, font) => {
      const face = faces.find((face) => face.value === value);
      if (face?.picture) {
        const scale = width / Math.max(face.picture.width, face.picture.height);
        const [across, down] = [face.picture.width * scale, face.picture.height * scale];
        pen.drawImage(face.picture, x + (width - across) / 2, y + (width - down) / 2, across, down);
        return;
      }
      const { lines, size } = face?.lines[0] ? face : fit(String(value), measureIn(font));
      pen.font = `bold ${size * width}px ${font}`;
      for (const [index, line] of lines.entries()) {
        const linesBelowMiddle = index - (lines.length - 1) / 2;
        pen.fillText(line, x + width / 2, y + width * (0.52 + linesBelowMiddle * LINE_HEIGHT * size));
      }
    };
  }
}

/**
 * @param {string} font
 * @returns {import("./fit.js").Measure}
 */
function measureIn(font) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.font = `bold 100px ${font}`;
  return (text) => pen.measureText(text).width / 100;
}

/** @param {{ value: number, text: string, picture?: HTMLImageElement }} tile */
function keyItem({ value, text, picture }) {
  const item = Object.assign(document.createElement("li"), { textContent: text || value, title: value, dir: "auto" });
  item.dataset.value = String(value);
  item.toggleAttribute("data-symbol", isSymbol(text));
  item.toggleAttribute("data-picture", Boolean(picture));
  return item;
}
