import { explain, GameFailure } from "./failure.js";

/** Gives a game its page's own title, faces and pictures. The code for that is fetched only if the page has set one. */
export class Makeover {
  #shell;
  #names;
  /** @type {import("./own-game/own-game.js").OwnGame | undefined} */
  #own;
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
    if (!this.#own && this.#names.some((name) => root.host.hasAttribute(name))) {
      const module = await import("./own-game/own-game.js").catch(() => {
        this.#complaints = [new GameFailure("load-network", "own-game.js")];
      });
      if (module) sharer.ownGame = this.#own ??= new module.OwnGame(root);
    }
    this.#complaints.push(...(this.#own?.read(this.#names, this.#shell.words) ?? []));
  }

  /** @param {import("./catalog.js").Catalog} words */
  rename(words) {
    return this.#own?.rename(words) ?? words;
  }

  /** @param {import("./mount.js").Game} game */
  apply(game) {
    if (this.#own) {
      this.#own.draw();
      this.#shell.words = this.rename(this.#shell.words);
      game.translate();
    }
    for (const complaint of this.#complaints.splice(0))
      game.warn(typeof complaint === "string" ? complaint : explain(complaint, this.#shell.words));
  }
}
