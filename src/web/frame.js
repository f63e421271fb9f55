// What surrounds either small game: its shadow root, its score, and its events. `frame.rs` is the other side.
// It is JavaScript because it only builds a page, and every DOM call from Rust adds to the download.

const MARKUP = `<div class="frame small" tabindex="-1">
  <header>
    <p role="status"><b part="score"></b> <span part="result"></span></p>
    <button part="new-game">New game</button>
  </header>
  <div class="stage"><div class="field"><div part="board" class="board" tabindex="0" role="application"></div></div></div>
  <p class="invitation">Click or tap to play</p>
  <p class="problems"></p>
</div>`;

// Until the game has the focus, a swipe on it scrolls the page.
const STYLES = `
:host { min-width: 0; max-width: 100%; }
.small { --pace: 120ms; --cell: #ccc0b3; width: 500px; max-width: 100%; outline: 0; font: 16px Arial, sans-serif; }
@media (prefers-reduced-motion) { .small { --pace: 0s; } }
.small header { display: flex; justify-content: space-between; align-items: center; }
.small button { min-height: 44px; font: inherit; }
.stage { --extent: 100cqw; container-type: inline-size; -webkit-user-select: none; user-select: none; }
.small:is(:focus-within, [data-eager]) .stage { touch-action: pinch-zoom; }
.small:is(:focus-within, [data-eager]) .invitation { visibility: hidden; }
.board { position: relative; border-radius: 2cqw; background: var(--tilecade-board, #bbada0); }`;

/** What has its own use for every key, and for Space and a click. */
const FIELDS = "input, textarea, select, [contenteditable]";
const BUTTONS = "a, button, summary";

/** Only the elements have these, and a player would miss them. */
const ELEMENT_ATTRIBUTES = ["storage-key", "goal", "max-moves"];

/** @type {WeakSet<EventTarget>} The root of every small game in the page. */
const roots = new WeakSet();

export class Frame {
  #host;
  #hasWon = false;

  /**
   * Fills the host's shadow root, unless the page has put a `.frame` of its own there.
   * @param {HTMLElement} host
   * @param {string} title
   * @param {string} boardMarkup
   * @param {string} boardStyles
   */
  constructor(host, title, boardMarkup, boardStyles) {
    if (!host?.attachShadow) throw new TypeError(`A game needs an element to play in, but was given ${host}.`);
    this.#host = host;
    const shadow = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    const ownFrame = shadow.querySelector(".frame:not(.small)");
    if (!ownFrame) fillWithSmallFrame(shadow, title, boardMarkup);
    this.root = /** @type {HTMLElement} */ (shadow.querySelector(".frame"));
    roots.add(this.root);
    // A strict Content Security Policy forbids `<style>`, but allows an adopted sheet.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync((ownFrame ? "" : STYLES) + boardStyles);
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];

    this.newGameButton = shadow.querySelector(".small button");
    const hearsPage = this.#takesFromPage("keys");
    const feelsPage = this.#takesFromPage("swipes");
    this.keyTarget = hearsPage ? window : this.root;
    this.swipeSurface = feelsPage ? document.documentElement : this.#find(".stage");
    this.root.toggleAttribute("data-eager", hearsPage || feelsPage);
    for (const name of ELEMENT_ATTRIBUTES) this.refuse(name);
  }

  /** @param {string} name */
  #takesFromPage(name) {
    const value = this.attribute(name)?.trim().toLowerCase() ?? "focus";
    if (value !== "page" && value !== "focus") this.ignore(name, `“${value}” is not one of: focus, page.`);
    return value === "page";
  }

  /**
   * Not if another game has the focus or has taken it, or a control needs it, or the player cannot see the board.
   * @param {KeyboardEvent} event
   */
  wantsKey(event) {
    const focused = event.composedPath().find((node) => roots.has(node));
    if (focused && focused !== this.root) return false;
    const share = shareInView(this.#find(".stage"));
    // A reader who scrolls by the arrows must get as far as the board.
    const isInView = focused ? share > 0 : share >= 0.5;
    const isForControl = beganIn(event, FIELDS) || (event.key === " " && beganIn(event, BUTTONS));
    return isInView && !isForControl && !event.defaultPrevented;
  }

  /**
   * A finger that lands on a game that has not been chosen may be about to scroll.
   * @param {PointerEvent} event
   */
  wantsSwipe(event) {
    const isChosen = event.pointerType === "mouse" || this.root.matches(":focus-within, [data-eager]");
    return isChosen && !beganIn(event, FIELDS) && !beganIn(event, BUTTONS);
  }

  /**
   * The wasm holds the frame until the game is freed, so what the frame holds is not collected.
   * @template T
   * @param {T} game
   */
  keep(game) {
    this.game = game;
    return game;
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {string} name */
  attribute(name) {
    return this.#host.getAttribute(name);
  }

  /**
   * Notes that a game begins, and gives its seed.
   * @param {{ seed?: string }} [options]
   */
  beginGame(options) {
    this.#hasWon = false;
    return String(options?.seed ?? this.attribute("seed") ?? Math.random());
  }

  /** @param {string} name An attribute that a small game cannot follow. */
  refuse(name) {
    if (this.attribute(name)) this.ignore(name, "It needs <game-2048> or <game-snake>.");
  }

  /**
   * @param {string | undefined} name The attribute, unless the fault is in several together.
   * @param {string} reason
   */
  ignore(name, reason) {
    const message = `${name ? `The ${name} attribute was` : "The attributes were"} ignored. ${reason}`;
    this.#find(".problems")?.append(message, " ");
    this.#raise("game-error", { message });
  }

  /**
   * @param {number} score
   * @param {string} news What stands beside it, such as the end of the game.
   */
  showScore(score, news) {
    for (const [selector, text] of Object.entries({ "[part=score]": String(score), ".small [part=result]": news })) {
      const node = this.#find(selector);
      if (node && node.textContent !== text) node.textContent = text;
    }
  }

  /**
   * @param {object} state
   * @param {boolean} isWon
   * @param {boolean} isOver
   */
  report(state, isWon, isOver) {
    const isNewWin = isWon && !this.#hasWon;
    this.#hasWon ||= isWon;
    this.#raise("game-change", state);
    if (isNewWin) this.#raise("game-win", state);
    if (isOver) this.#raise("game-over", state);
  }

  /**
   * @param {string} name
   * @param {object} detail
   */
  #raise(name, detail) {
    // Another game may have been mounted in its place.
    if (!this.root.parentNode) return;
    this.#host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

/**
 * Replaces whatever was mounted there before.
 * @param {ShadowRoot} shadow
 * @param {string} title
 * @param {string} boardMarkup
 */
function fillWithSmallFrame(shadow, title, boardMarkup) {
  shadow.adoptedStyleSheets = [];
  shadow.innerHTML = MARKUP;
  const board = /** @type {HTMLElement} */ (shadow.querySelector(".board"));
  board.innerHTML = boardMarkup;
  board.setAttribute("aria-label", title);
  // A stray Space must not press the button again.
  shadow.querySelector("button")?.addEventListener("click", () => board.focus());
}

/**
 * From 0 to 1. It is 1 too if the element fills the window's height.
 * @param {Element} element
 */
function shareInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const seen = Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
  return height > 0 ? seen / Math.min(height, innerHeight) : 0;
}

/**
 * Whether the event began in something that matches, even inside a shadow root.
 * @param {Event} event
 * @param {string} selector
 */
function beganIn(event, selector) {
  const [origin] = event.composedPath();
  return origin instanceof Element && origin.closest(selector) !== null;
}
