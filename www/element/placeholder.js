/**
 * The room that a game will take, apart from its header.
 * @typedef {object} Shape
 * @property {number} ratio The board's height over its width.
 * @property {number} border Pixels of height that do not scale with it.
 * @property {number} pad Pixels of buttons under it, with all the controls showing.
 * @property {boolean} [hasStrip] A mode adds a row under it.
 * @property {boolean} [hasKey] So does the key to a page's own faces.
 */

const STYLES = `:host { display: block; width: 500px; max-width: 100%; }
:host([fullpage]) { width: auto; }
:host([hidden]) { display: none; }
.placeholder { max-width: 500px; margin: auto; border-radius: 10px; background: #8882; }
.failure { max-width: 464px; margin: auto; padding: 16px; border: 2px solid #b3261e; border-radius: 10px;
  background: #fff; color: #222; font: 16px/1.4 Arial, sans-serif; overflow-wrap: anywhere; }`;

/** The header's height for each value of `controls`, as `www/styles/layouts/embedded.css` lays it out. */
const HEADERS = new Map([
  ["minimal", 60],
  ["none", 0],
]);
const FULL_HEADER = 112;
const STRIP = 72;
const KEY = 32;

/**
 * @param {HTMLElement} host
 * @param {string} name
 * @param {number} least
 * @param {number} most
 * @param {number} fallback
 */
export function numberAttribute(host, name, least, most, fallback) {
  const value = Number(host.getAttribute(name));
  return value >= least && value <= most ? value : fallback;
}

/**
 * Leaves the root with only the element's own styles. A sheet can serve one document only.
 * @param {ShadowRoot} root
 */
export function resetStyles(root) {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
}

/**
 * Holds the game's place while it loads, so that the page does not jump.
 * @param {ShadowRoot} root
 * @param {Shape} shape
 */
export function showPlaceholder(root, { ratio, border, pad, hasStrip, hasKey }) {
  resetStyles(root);
  const around = HEADERS.get(root.host.getAttribute("controls") ?? "") ?? FULL_HEADER + pad;
  const deck = around > 0 ? (hasStrip ? STRIP : 0) + (hasKey ? KEY : 0) : 0;
  const box = document.createElement("div");
  box.className = "placeholder";
  box.style.paddingTop = `calc(${ratio} * min(100%, 500px) + ${around + border + deck}px)`;
  root.replaceChildren(box);
}

/**
 * @param {ShadowRoot} root
 * @param {string} message
 */
export function showFailure(root, message) {
  const box = document.createElement("p");
  box.className = "failure";
  box.setAttribute("role", "alert");
  box.textContent = message;
  root.replaceChildren(box);
}
