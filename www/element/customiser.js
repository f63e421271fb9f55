import { explain, GameFailure } from "./failure.js";

/** Gives a game its page's own title, faces and pictures. The code for that is fetched only if the page has set one. */
export class Customiser {
  #shell;
  #names;
  /** @type {import("./custom-game/custom-game.js").CustomGame | undefined} */
  #custom;
  /** @type {(string | GameFailure)[]} What has gone wrong, and has yet to be told. */
  #complaints = [];

  /**
   * @param {import("./mount.js").Shell} shell
   * @param {string[]} names The attributes that need it.
   */
  constructor(shell, names) {
    this.#shell = shell;
    this.#names = names;
  }

  /** Reads the attributes, and begins to load their pictures. If the code does not come, the game plays as usual. */
  async load() {
    const { root, sharer } = this.#shell;
    if (!this.#custom && this.#names.some((name) => root.host.hasAttribute(name))) {
      const module = await import("./custom-game/custom-game.js").catch(() => {
        this.#complaints = [new GameFailure("load-network", "custom-game.js")];
      });
      if (module) sharer.customGame = this.#custom ??= new module.CustomGame(root);
    }
    this.#complaints.push(...(this.#custom?.read(this.#names, this.#shell.words) ?? []));
  }

  /** @param {import("./catalog.js").Catalog} words */
  rename(words) {
    return this.#custom?.rename(words) ?? words;
  }

  /** @param {import("./mount.js").Game} game */
  apply(game) {
    this.#custom?.draw(this.#shell.words);
    const words = this.rename(this.#shell.words);
    if (words !== this.#shell.words) {
      this.#shell.words = words;
      game.translate();
    }
    for (const complaint of this.#complaints.splice(0))
      game.warn(typeof complaint === "string" ? complaint : explain(complaint, this.#shell.words));
  }
}
