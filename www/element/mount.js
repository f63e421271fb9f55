import { apologise, explain, GameFailure } from "./failure.js";
import { hideInputFromHost } from "./guest.js";
import { ENGLISH, loadLanguage, pickLanguage } from "./language.js";
import { trust } from "./loader.js";
import { Customiser } from "./customiser.js";
import { resetStyles, showFailure, showPlaceholder } from "./placeholder.js";
import { Saves } from "./saves.js";
import { Sharer } from "./share.js";
import { Speaker } from "./speaker.js";

/**
 * What an element lends to its wasm. `crates/app/src/web/shell.rs` is the other side.
 * @typedef {object} Shell
 * @property {ShadowRoot} root
 * @property {import("./catalog.js").Catalog} words
 * @property {() => void} wakeSaves There is something to read or to write.
 * @property {boolean} awaitsLink A link is about to open.
 * @property {(callback: (value: any) => void) => (value: any) => void} guard Makes a panic visible.
 * @property {(html: string) => unknown} trust Passes our markup under Trusted Types.
 * @property {(setting: string) => void} chooseLanguage Answered later, through `words` and `translate`.
 * @property {(name: string, step: number) => void} sound
 * @property {Sharer} sharer
 */

/**
 * What every game's wasm object can do. `crates/app/src/web/exports.rs` is the other side.
 * @typedef {object} Game
 * @property {(saves: any) => void} configure
 * @property {() => void} refresh
 * @property {() => boolean} isBusy
 * @property {() => void} translate
 * @property {(link: string) => void} openLink
 * @property {(link: string) => void} race
 * @property {(message: string) => void} warn
 * @property {(detail: string) => void} lackLanguage
 * @property {() => any} state
 * @property {(seed: string | undefined, isBeside: boolean) => void} newGame
 * @property {(depth: number) => void} closePanel
 * @property {() => void} expectLink
 * @property {() => void} free
 */

/**
 * What a game's wasm file gives.
 * @template {Game} G
 * @typedef {object} Program
 * @property {(name: string) => import("./saves.js").SavesCore} savesCore
 * @property {(shell: Shell, saves: any) => G} create
 */

/**
 * What sets one game's element apart.
 * @template {Game} G
 * @typedef {object} Kind
 * @property {() => Promise<Program<G>>} load
 * @property {string[]} customAttributes Those by which a page makes the game its own.
 * @property {(shell: Shell) => void} [unmounted]
 * @property {(host: HTMLElement) => import("./placeholder.js").Shape} shape
 */

/**
 * The life of a game in a page: loading, mounting, unmounting and failing.
 * @template {Game} G
 */
export class Mount {
  #host;
  #kind;
  /** @type {Shell} */
  #shell;
  /** @type {Program<G> | undefined} */
  #program;
  /** @type {Map<string, Saves>} By `storage-key`. They hold what is not in the database, which outlives a removal. */
  #allSaves = new Map();
  /** @type {Saves | undefined} Those that the mounted game has. */
  #saves;
  /** How many calls have yet to take effect. The game stays mounted for them. */
  #callsUnderWay = 0;
  /** @type {G | undefined} */
  #game;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {Error | undefined} */
  #failure;
  /** @type {Speaker} */
  #speaker;
  /** @type {Customiser} */
  #customiser;
  #attributesChanged = false;
  #language = { tag: "", loaded: Promise.resolve() };
  /** @type {string | null} */
  #refusedLanguage = null;

  /**
   * @param {HTMLElement} host
   * @param {Kind<G>} kind
   */
  constructor(host, kind) {
    this.#host = host;
    this.#kind = kind;
    this.#shell = {
      root: host.attachShadow({ mode: "open" }),
      words: ENGLISH,
      wakeSaves: () => void this.#saves?.wake().catch((error) => this.#fail(error)),
      awaitsLink: false,
      guard: (callback) => (value) => this.#quietly(() => callback(value)),
      trust,
      chooseLanguage: (setting) => this.#chooseLanguage(setting),
      sound: (name, step) => this.#speaker.play(name, step),
      sharer: new Sharer(),
    };
    this.#speaker = new Speaker(this.#shell.root);
    this.#customiser = new Customiser(this.#shell, kind.customAttributes);
    hideInputFromHost(this.#shell.root);
  }

  get ready() {
    if (!this.#ready) {
      this.#ready = this.#start();
      // A failure is shown and raised as an event, so a page need not also catch it.
      this.#ready.catch(() => {});
    }
    return this.#ready;
  }

  get state() {
    return this.#isReady() && !this.#failure ? this.use((game) => game.state()) : null;
  }

  #isReady() {
    return Boolean(this.#program && this.#wantedSaves(this.#program).isReady);
  }

  /**
   * The saves for the element's present `storage-key`.
   * @param {Program<G>} program
   */
  #wantedSaves(program) {
    const name = this.#host.getAttribute("storage-key") ?? "";
    let saves = this.#allSaves.get(name);
    if (!saves) {
      const refresh = () => saves === this.#saves && this.#quietly(() => this.#game?.refresh());
      saves = new Saves(name, program.savesCore(name), refresh);
      this.#allSaves.set(name, saves);
    }
    return saves;
  }

  async #start() {
    try {
      if (!this.#program) showPlaceholder(this.#shell.root, this.#kind.shape(this.#host));
      // The likely language downloads beside the wasm, which has the last word as it can read the settings.
      loadLanguage(pickLanguage(this.#host, "").tag).catch(() => {});
      const customising = this.#customiser.load();
      this.#program ??= await this.#kind.load();
      await customising;
      // The `storage-key` may change meanwhile.
      while (!this.#isReady()) await this.#wantedSaves(this.#program).ready;
      this.use(() => {});
      await this.#language.loaded;
    } catch (error) {
      await this.#fail(error);
    }
    if (this.#failure) throw this.#failure;
  }

  connected() {
    // A move within the page leaves a dialog open, but no longer modal.
    if (this.#game) queueMicrotask(() => this.#quietly(() => this.#game?.closePanel(0)));
    if (this.#isReady()) this.#quietly(() => this.use(() => {}));
    else void this.ready;
  }

  /** Waits a microtask: the wasm may be on the stack, and a move within the page should keep it. */
  disconnected() {
    queueMicrotask(() => this.#host.isConnected || this.#callsUnderWay > 0 || this.#unmount());
  }

  /** In another document, its styles and listeners must be made again. */
  adopted() {
    queueMicrotask(() => {
      this.#unmount();
      resetStyles(this.#shell.root);
      if (this.#host.isConnected) this.connected();
    });
  }

  /** Waits a microtask, so that attributes set together take effect together. */
  attributeChanged() {
    this.#attributesChanged = true;
    // Another `storage-key` has other games, which must be read first.
    const isNewKey = this.#program && !this.#allSaves.get(this.#host.getAttribute("storage-key") ?? "")?.isReady;
    if (isNewKey) this.#ready = undefined;
    queueMicrotask(() => {
      if (this.#game && this.#isReady()) this.#quietly(() => this.use(() => {}));
      else if (isNewKey) void this.ready;
    });
  }

  /**
   * Calls the wasm, mounting it first if need be.
   * @template T
   * @param {(game: G) => T} call
   * @returns {T}
   */
  use(call) {
    if (this.#failure) throw this.#failure;
    const program = this.#program;
    if (!program || !this.#isReady()) throw new Error(explain(new GameFailure("not-ready"), ENGLISH));
    return this.#watched(() => {
      const mustConfigure = this.#attributesChanged;
      this.#attributesChanged = false;
      const saves = this.#wantedSaves(program);
      this.#useSaves(saves);
      if (!this.#game) {
        resetStyles(this.#shell.root);
        this.#language.tag = "";
        this.#game = program.create(this.#shell, saves.core);
        this.disconnected();
        this.#customise();
      } else if (mustConfigure) {
        this.#game.configure(saves.core);
        this.#customise();
      }
      return call(this.#game);
    });
  }

  #customise() {
    void this.#customiser.load().then(() => this.#quietly(() => this.#game && this.#customiser.apply(this.#game)));
  }

  /**
   * The same, once the game is ready.
   * @template T
   * @param {(game: G) => T} call
   */
  async whenReady(call) {
    await this.ready;
    return this.use(call);
  }

  /**
   * The same for a call that may need the database. It resolves when the call has taken effect.
   * @param {(game: G) => void} call
   */
  async untilDone(call) {
    await this.ready;
    this.#callsUnderWay++;
    try {
      this.use(call);
      if (this.#game?.isBusy()) await this.#saves?.wake();
    } finally {
      this.#callsUnderWay--;
      this.disconnected();
    }
  }

  /** @param {string} link */
  async openLink(link) {
    this.#shell.awaitsLink = true;
    this.#quietly(() => this.#game?.expectLink());
    // Once it has the link, the wasm knows by itself how long it waits.
    await this.ready.finally(() => (this.#shell.awaitsLink = false));
    await this.untilDone((game) => game.openLink(String(link)));
  }

  /** @param {Saves | undefined} saves */
  #useSaves(saves) {
    if (saves === this.#saves) return;
    void this.#saves?.close();
    this.#saves = saves;
    saves?.open();
  }

  #unmount() {
    const game = this.#game;
    this.#game = undefined;
    // After a panic the wasm's state is still borrowed, and cannot be freed.
    if (!this.#failure) game?.free();
    this.#useSaves(undefined);
    this.#speaker.close();
    this.#kind.unmounted?.(this.#shell);
  }

  /**
   * Rust refuses bad input with an error that has a `code`. Anything else thrown is a crash.
   * @template T
   * @param {() => T} call
   */
  #watched(call) {
    try {
      return call();
    } catch (error) {
      if (typeof (/** @type {{ code?: unknown }} */ (error)?.code) !== "string") void this.#fail(error);
      throw error;
    }
  }

  /** @param {() => unknown} call One that has no caller to throw to. */
  #quietly(call) {
    try {
      if (!this.#failure) this.#watched(call);
    } catch (error) {
      console.error(error);
    }
  }

  /** @param {unknown} cause */
  async #fail(cause) {
    if (this.#failure) return;
    const failure = (this.#failure = new Error(explain(cause, this.#shell.words), { cause }));
    this.#unmount();
    let { words } = this.#shell;
    if (!this.#language.tag) words = await loadLanguage(pickLanguage(this.#host, "").tag).catch(() => ENGLISH);
    failure.message = explain(cause, words);
    showFailure(this.#shell.root, apologise(cause, words));
    console.error(failure);
    const detail = { message: failure.message };
    this.#host.dispatchEvent(new CustomEvent("game-error", { detail, bubbles: true, composed: true }));
  }

  /** @param {string} setting */
  #chooseLanguage(setting) {
    const { tag, refused } = pickLanguage(this.#host, setting);
    if (refused !== null && refused !== this.#refusedLanguage) {
      const message = explain(new GameFailure("bad-lang", refused), this.#shell.words);
      queueMicrotask(() => this.#quietly(() => this.#game?.warn(message)));
    }
    this.#refusedLanguage = refused;
    if (tag === this.#language.tag) return;
    const language = this.#language;
    language.tag = tag;
    const apply = (/** @type {import("./catalog.js").Catalog} */ words) => {
      if (tag !== language.tag) return;
      this.#shell.words = this.#customiser.rename(words);
      this.#quietly(() => this.#game?.translate());
    };
    language.loaded = loadLanguage(tag).then(apply, (error) => {
      apply(ENGLISH);
      this.#quietly(() => this.#game?.lackLanguage(explain(error, ENGLISH)));
    });
  }
}
