import { mount2048 } from "../../build/heart.js";
import { buildFrame } from "./frame.js";
import { handOver, keepInTab } from "./hand-over.js";
import { twinOf, WaitingPresses } from "./waiting.js";

/** After this long without the app, the player is told that nothing is saved. The app may still come. */
const PATIENCE_MS = 10_000;

/** How often to look for a still moment in which to hand over. */
const LOOK_MS = 20;

/** The heart's small 2048, dressed as the element, which it stands in for. */
export class FirstBoard {
  #game;
  #words;
  #host = document.createElement("div");
  #root;
  #heart;
  /** @type {import("./hand-over.js").EarlyGame[]} The last is on the board. */
  #games;
  #best = 0;
  #waiting = new WaitingPresses();
  #listening = new AbortController();
  #isAppReady = false;
  #isAppLate = false;
  #isPointerDown = false;

  /**
   * @param {HTMLElementTagNameMap["game-2048"]} game
   * @param {import("../../element/catalog.js").Catalog} words
   * @param {import("./hand-over.js").EarlyGame[]} games Those that were played before a reload.
   */
  constructor(game, words, games) {
    this.#games = games;
    this.#game = game;
    this.#words = words;
    this.#root = buildFrame(this.#host, words);
    this.#host.className = "first-board";
    this.#host.setAttribute("keys", "page");
    this.#host.setAttribute("swipes", "page");
    if (games.length === 0) this.#addGame();
    this.#host.setAttribute("seed", games[0].seed);
    this.#heart = mount2048(this.#host);
    for (const [index, { seed, moves }] of games.entries()) {
      if (index > 0) this.#heart.newGame({ seed });
      for (const direction of moves) this.#heart.move(direction);
      this.#best = Math.max(this.#best, this.#heart.state().score);
    }
    this.#host.append(...game.querySelectorAll("[slot=title]"));
    game.inert = true;
    game.before(this.#host);
    this.#listen();
    this.#draw();
  }

  /** @param {Promise<void>} app Resolves when the element is ready. */
  async playUntil(app) {
    const patience = setTimeout(() => this.#sayNotSaving(), PATIENCE_MS);
    try {
      await app;
    } catch {
      return this.#goOnAlone();
    } finally {
      clearTimeout(patience);
    }
    this.#isAppReady = true;
    this.#handOverWhenStill();
  }

  #addGame() {
    const seed = crypto.getRandomValues(new Uint32Array(2)).join();
    this.#games.push({ seed, moves: [] });
    return { seed };
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }

  #listen() {
    const options = { capture: true, signal: this.#listening.signal };
    addEventListener("keydown", (event) => this.#noteKey(event), options);
    addEventListener("pointerdown", () => (this.#isPointerDown = true), options);
    // A click follows the lift at once, and must find its button still there.
    const lift = () => setTimeout(() => (this.#isPointerDown = false), 2 * LOOK_MS);
    for (const name of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(name, lift, options);
    for (const button of this.#root.querySelectorAll("button")) {
      button.addEventListener("click", () => this.#press(button));
    }
    this.#host.addEventListener("game-change", () => this.#noteMove());
  }

  #noteMove() {
    const { moves, lastMove } = this.#heart.state();
    if (moves > 0) this.#games.at(-1)?.moves.push(lastMove);
    keepInTab(this.#games);
    this.#waiting.withdrawAllButSound();
    // Play has moved on from that button, so Space must not press it again.
    if (this.#root.activeElement?.matches("button")) this.#find(".frame").focus();
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #noteKey(event) {
    if (["Enter", " "].includes(event.key)) return;
    const button = this.#buttonFor(event);
    if (button) this.#press(button);
    else if (event.key === "Escape") this.#waiting.withdrawAllButSound();
    else this.#waiting.addKey(event);
    // A quick player leaves no still moment, but any new move cuts the last one's motion short.
    if (this.#isAppReady && !this.#isPointerDown) {
      event.stopImmediatePropagation();
      this.#handOver();
    }
  }

  /**
   * The two keys for help wait as their buttons do, where the player can see it.
   * @param {KeyboardEvent} event
   */
  #buttonFor({ key, ctrlKey, metaKey }) {
    const isCommand = ctrlKey || metaKey;
    if (key === "z" && isCommand) return this.#find("[data-action=undo]");
    if (key === "c" && !isCommand) return this.#find("[data-action=hint]");
  }

  /** @param {HTMLElement} button */
  #press(button) {
    if (button.matches("[aria-disabled=true], :disabled")) return;
    if (!button.matches("[part=new-game]")) return this.#waiting.addButton(button);
    this.#heart.newGame(this.#addGame());
  }

  #sayNotSaving() {
    this.#isAppLate = true;
    this.#draw();
  }

  #goOnAlone() {
    for (const button of this.#root.querySelectorAll("button")) {
      button.removeAttribute("aria-busy");
      button.disabled = !button.matches("[part=new-game]");
    }
    this.#sayNotSaving();
  }

  #draw() {
    const { score, moves, over } = this.#heart.state();
    this.#best = Math.max(this.#best, score);
    this.#find(".best").textContent = String(this.#best);
    this.#find("[data-action=undo]").setAttribute("aria-disabled", String(moves === 0));
    const notes = [];
    if (over) notes.push("over");
    if (this.#isAppLate) notes.push("not-saving");
    const caption = this.#find(".caption");
    const news = notes.map((key) => this.#words.format(key)).join(" · ");
    caption.textContent = news || (this.#best === 0 ? this.#words.format("welcome-2048") : "");
    caption.classList.toggle("news", news !== "");
    if (this.#find(".speech").textContent !== news) this.#find(".speech").textContent = news;
  }

  #handOverWhenStill() {
    if (this.#listening.signal.aborted) return;
    const isMoving = this.#heart.state().moves > 0 && this.#find(".tiles").getAnimations({ subtree: true }).length > 0;
    const isInUse = this.#isPointerDown || isMoving;
    if (isInUse && !document.hidden && !location.hash) setTimeout(() => this.#handOverWhenStill(), LOOK_MS);
    else this.#handOver();
  }

  #handOver() {
    const focused = this.#root.activeElement;
    const focusedLink = this.#host.querySelector(/** @type {"a"} */ ("a:focus"));
    this.#listening.abort();
    this.#heart.free();
    this.#game.prepend(...this.#host.children);
    this.#host.remove();
    this.#game.inert = false;
    handOver(this.#game, this.#games);
    (focused ? twinOf(focused, this.#game) : focusedLink)?.focus({ preventScroll: true });
    this.#waiting.passTo(this.#game);
  }
}
