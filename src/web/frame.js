// What surrounds either small game: its shadow root, its score, and its events. `frame.rs` is the other side.
// It is JavaScript because it only builds a page, and every DOM call from Rust adds to the download.

const MARKUP = `<div class="frame small" tabindex="-1">
  <header>
    <p role="status"><b part="score"></b> <span part="result"></span></p>
    <button part="new-game">New Game</button>
  </header>
  <div class="stage"><div class="field"><div part="board" class="board" tabindex="0" role="application"></div></div></div>
  <p class="problems"></p>
</div>`;

// Until the game has the focus, a swipe on it scrolls the page.
const STYLES = `
.small { --pace: 120ms; --board: #bbada0; --cell: #ccc0b3; max-width: 500px; outline: 0; font: 16px Arial, sans-serif; }
@media (prefers-reduced-motion) { .small { --pace: 0s; } }
.small header { display: flex; justify-content: space-between; align-items: center; }
.small button { min-height: 44px; font: inherit; }
.small .stage { --extent: 100cqw; container-type: inline-size; -webkit-user-select: none; user-select: none; }
.small:focus-within .stage, :host([keys="page"]) .small .stage { touch-action: pinch-zoom; }
:host(:not([keys="page"])) .small:not(:focus-within) [part="result"]:empty::after { content: "Click or tap to play"; }
:where(.small) .board { position: relative; border-radius: 2cqw; background: var(--tilecade-board, var(--board)); }`;

/** Only the elements have these, and a player would miss them. */
const ELEMENT_ATTRIBUTES = ["storage-key", "goal", "max-moves"];

export class Frame {
  #host;
  #wasWon = false;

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
    if (!shadow.querySelector(".frame:not(.small)")) {
      shadow.adoptedStyleSheets = [];
      shadow.innerHTML = MARKUP;
      const board = this.#find(".board");
      board.innerHTML = boardMarkup;
      board.setAttribute("aria-label", title);
      // A stray Space must not press the button again.
      this.#find("button").addEventListener("click", () => board.focus());
    }
    // A strict Content Security Policy forbids `<style>`, but allows an adopted sheet.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES + boardStyles);
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];

    this.root = this.#find(".frame");
    this.newGameButton = shadow.querySelector(".small button");
    this.keyTarget = host.getAttribute("keys") === "page" ? window : this.root;
    this.swipeSurface = host.getAttribute("swipes") === "page" ? document.documentElement : this.#find(".stage");
    for (const name of ELEMENT_ATTRIBUTES) this.refuse(name);
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.#host.shadowRoot?.querySelector(selector));
  }

  /** @param {string} name */
  attribute(name) {
    return this.#host.getAttribute(name);
  }

  /** The `seed` attribute as it is now, or else a random text. */
  seed() {
    return this.attribute("seed") ?? String(Math.random());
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
    const isNewWin = isWon && !this.#wasWon;
    this.#wasWon = isWon;
    this.#raise("game-change", state);
    if (isNewWin) this.#raise("game-win", state);
    if (isOver) this.#raise("game-over", state);
  }

  /**
   * @param {string} name
   * @param {object} detail
   */
  #raise(name, detail) {
    this.#host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
