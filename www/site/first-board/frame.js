import { boardMarkup, frameMarkup, icons, styles } from "../../build/first-board.js";

/** The `data-if` conditions that hold in a new game. */
const CONDITIONS = ["has-best", "unassisted", "home", "has-undo"];

/**
 * The element's own markup and styles, as they are for a new player.
 * @param {HTMLElement} host
 * @param {import("../../element/catalog.js").Catalog} words
 */
export function buildFrame(host, words) {
  const root = host.attachShadow({ mode: "open" });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
  root.innerHTML = frameMarkup + boardMarkup + icons;
  const [frame, pieces] = /** @type {HTMLElement[]} */ ([...root.children]);
  for (const piece of [...pieces.children]) frame.querySelector(piece.getAttribute("data-into") ?? "")?.append(piece);
  pieces.remove();
  for (const node of frame.querySelectorAll("[data-if]")) {
    if (!CONDITIONS.includes(node.getAttribute("data-if") ?? "")) node.remove();
  }

  const { theme } = document.documentElement.dataset;
  Object.assign(frame, { dir: document.dir, lang: words.tag });
  Object.assign(frame.dataset, { theme, keys: "page", controls: "full", motion: "auto", fullpage: "", ownsPage: "" });
  frame.toggleAttribute("data-vivid", theme !== "classic");
  frame.removeAttribute("aria-busy");
  frame.querySelector("[part=sound]")?.setAttribute("aria-pressed", "false");
  frame.querySelector("[data-action=redo]")?.setAttribute("aria-disabled", "true");
  words.translate(frame);
  // The element's own label names keys that do not answer yet.
  frame.querySelector(".board")?.setAttribute("aria-label", "2048");
  frame.querySelector(".invitation")?.remove();
  return root;
}
