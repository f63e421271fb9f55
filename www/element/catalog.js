/** Tiles and scores have these digits in every language, so all other numbers do too. */
const DIGITS = { numberingSystem: "latn" };

/** One language: a file of `www/lang/`. The wasm, the loader and the site's pages all get their words here. */
export class Catalog {
  /** The page's own name for the game, if it has one. */
  customTitle = "";
  #messages;
  /** @type {Intl.NumberFormat | undefined} Made when first needed, since Intl's first use is slow. */
  #numbers;

  /**
   * @param {string} tag
   * @param {string} text
   */
  constructor(tag, text) {
    this.tag = tag;
    this.text = text;
    this.#messages = new Map([...text.matchAll(/^([\w.-]+) = (.*)$/gm)].map(([, key, message]) => [key, message]));
  }

  keys() {
    return [...this.#messages.keys()];
  }

  /** Some hosts answer a missing file with their front page. */
  get isLanguage() {
    return this.#messages.has("language");
  }

  /** The browser's region counts where it speaks the same language, so that `en-GB` keeps its dates. */
  get #locale() {
    return new RegExp(`^${this.tag}-(..|\\d{3})$`).test(navigator.language) ? navigator.language : this.tag;
  }

  /**
   * The message, with `{0}`, `{1}`… and any tile such as `{#2048}` filled in. The first value that is a number chooses its plural, and a
   * touch screen gets the wording that names no keys.
   * @param {string} key
   * @param {(string | number)[]} values
   */
  format(key, values = []) {
    const count = values.find((value) => typeof value === "number");
    const plural = count !== undefined && this.#messages.get(`${key}.${new Intl.PluralRules(this.tag).select(count)}`);
    const forTouch = this.#messages.has(`${key}.touch`) && matchMedia("(pointer: coarse)").matches;
    const message = plural || (this.#messages.get(forTouch ? `${key}.touch` : key) ?? key);
    return message.replace(/\{(#?)(\d+)\}/g, (_, isTile, digits) => {
      const value = isTile ? this.tile(Number(digits)) : (values[digits] ?? "");
      return typeof value === "number" ? this.number(value) : value;
    });
  }

  /** @param {number} value */
  tile(value) {
    return String(value);
  }

  /** @param {number} number */
  number(number) {
    return (this.#numbers ??= new Intl.NumberFormat(this.#locale, DIGITS)).format(number);
  }

  /**
   * Gives nothing for a time that is unknown or out of range.
   * @param {number | string} when Milliseconds since 1970, or a day as `YYYY-MM-DD`.
   * @param {Intl.DateTimeFormatOptions} style
   */
  date(when, style = { dateStyle: "medium" }) {
    const date = new Date(typeof when === "string" ? `${when}T12:00` : when);
    return date.getTime() ? date.toLocaleDateString(this.#locale, { ...style, ...DIGITS }) : "";
  }

  /** @param {number | string} when */
  shortDate(when) {
    return this.date(when, { month: "short", day: "numeric" });
  }

  /** @param {string} day */
  weekday(day) {
    return this.date(day, { weekday: "narrow" });
  }

  /**
   * Fills in markup: `data-text` names an element's text, `data-label` its accessible name and `data-title` its tooltip.
   * @param {Element} root
   */
  translate(root) {
    for (const node of root.querySelectorAll("[data-text], [data-label], [data-title]")) {
      const { text, label, title } = /** @type {HTMLElement} */ (node).dataset;
      if (text) node.textContent = this.format(text);
      if (label) node.setAttribute("aria-label", this.format(label));
      if (title) node.setAttribute("title", this.format(title));
    }
  }
}
