/**
 * Runs before each page that the monkey drives. It adds `window.inspect()`, and makes the database fail as
 * `sessionStorage.disk` says: "full", "broken" or "flaky". `inspectGame` reads what one game has.
 */
export function installInspector(seed, inspectGame, useDatabase) {
  if (origin === "null") return;
  let writes = 0;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (sessionStorage.disk === "full") {
      this.transaction.abort();
      throw new DOMException("No room", "QuotaExceededError");
    }
    const request = put.apply(this, values);
    if (sessionStorage.disk === "broken" || (sessionStorage.disk === "flaky" && ++writes % 7 < 2))
      this.transaction.abort();
    return request;
  };

  /** A second element, which opens the save as a reload would. Each new `storage-key` makes it read afresh. */
  let witness;
  let readings = 0;
  /** While it reads, its connections. They lead to the site's database, and can write nothing. */
  let connections;
  const witnessed = new WeakSet();
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, ...rest) {
    if (!name.includes("witness")) return open.call(this, name, ...rest);
    const request = open.call(this, "tilecade:tilecade", ...rest);
    request.addEventListener("success", () => {
      witnessed.add(request.result);
      connections?.push(request.result);
    });
    return request;
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (store, mode, ...rest) {
    // The game tries a second connection after any other error.
    if (witnessed.has(this) && mode === "readwrite") throw new DOMException("", "TimeoutError");
    return transaction.call(this, store, mode, ...rest);
  };

  // The count is in a cookie, so that neither a reload nor the other tab repeats a game.
  crypto.getRandomValues = (bytes) => {
    if (connections) return bytes;
    const count = Number(document.cookie.match(/games=(\d+)/)?.[1] ?? 0) + 1;
    document.cookie = `games=${count}; path=/`;
    bytes.fill(0).set([count, count >> 8, seed, seed >> 8]);
    return bytes;
  };

  const choice = () => `${witness.localName.slice("game-".length)}:choice`;

  /** Reads the game that the bookmark leads to, which is this tab's unless it is given. */
  async function readSave(read, bookmark = sessionStorage[`tilecade:${choice()}`]) {
    const name = `witness${++readings}`;
    sessionStorage[`${name}:${choice()}`] = bookmark;
    connections = [];
    witness.setAttribute("storage-key", name);
    await witness.ready;
    const found = read(witness);
    witness.removeAttribute("storage-key");
    void witness.state;
    await window.databaseIdle();
    sessionStorage.removeItem(`${name}:${choice()}`);
    for (const connection of connections) connection.close();
    connections = undefined;
    return found;
  }

  /** The ids of the stored games whose header or record has `mark`. */
  window.idsWith = async (mark) => {
    const entries = Object.entries(await useDatabase(["tilecade"]));
    const games = entries.filter(([key, text]) => /^(header|record):/.test(key) && text.includes(mark));
    return games.map(([, text]) => text.split("|")[1]);
  };

  /** Reads a game that a link has opened, to which no bookmark leads. */
  async function readVisit(read, mark, isWanted) {
    const [signature, home] = sessionStorage[`tilecade:${choice()}`].split("|");
    let found;
    for (const id of await window.idsWith(mark)) {
      found = await readSave(read, `${signature}|${home}|visit|${id}`);
      if (isWanted(found)) break;
    }
    return found;
  }

  const UNSAVED = "[data-notice=cannot-save], [data-notice=storage-full]";

  /** A player who closes the notice is not told again until saving has worked. */
  let hasClosedNotice = false;
  const noteClosing = (event) => {
    hasClosedNotice ||= Boolean(event.composedPath()[0].closest(UNSAVED));
  };
  addEventListener("click", noteClosing, true);
  const noteEscape = ({ key }) => {
    hasClosedNotice ||=
      key === "Escape" && Boolean(document.querySelector("[fullpage]").shadowRoot.querySelector(UNSAVED));
  };
  addEventListener("keydown", noteEscape, true);

  // A game that is deleted in one tab stays on the screen of the other, which stores it again only if it is played.
  const noteDeletion = (event) => {
    const id = event.composedPath()[0].closest("[data-do=delete]")?.closest("[data-id]").dataset.id;
    if (id) document.cookie = `deleted${id}=1; path=/`;
  };
  addEventListener("click", noteDeletion, true);

  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    sessionStorage.panelsOpened = Number(sessionStorage.panelsOpened ?? 0) + 1;
    showModal.call(this);
  };

  window.inspect = async (painted = false) => {
    await customElements.whenDefined("game-snake");
    const game = document.querySelector("[fullpage]");
    if (!witness) {
      witness = Object.assign(document.createElement(game.localName), { hidden: true, lang: "en" });
      await Promise.all([game.ready, document.body.appendChild(witness).ready]);
    }
    await window.databaseIdle();
    const find = (selector) => game.shadowRoot.querySelector(selector);
    const slot = ["daily", "visit"].find((name) => find(".frame").dataset.slot === name);
    const bookmark = sessionStorage[`tilecade:${find(".frame").dataset.game}:choice`] ?? "";
    const isDeleted = Boolean(slot) && document.cookie.includes(`deleted${bookmark.split("|").at(-1)}=`);
    // The bookmark leads to any game but a link's.
    const isLinked = Boolean(slot) && !bookmark.includes(slot);
    // A shared game that is just as it was sent is kept by its link.
    const mayBeUnstored = isDeleted || !find("[data-if=as-sent]").hidden;
    const { readSaved, ...seen } = await inspectGame(game, { painted, slot, isLinked, readSave, readVisit });
    const shown = {
      score: Number(find("[part=score]").textContent),
      hasPanel: Boolean(find("dialog[open]")),
      panelsOpened: sessionStorage.panelsOpened,
    };
    // This takes time, in which a game that moves by itself may do so.
    Object.assign(seen, await readSaved(mayBeUnstored));
    // A hint that arrived meanwhile has marked the save but not the model read before it, so both are read again.
    if (game.state.assisted && !seen.model.assisted) return window.inspect(painted);
    hasClosedNotice &&= (sessionStorage.disk ?? "sound") !== "sound" || !seen.isSaved;
    return { ...seen, ...shown, saysUnsaved: hasClosedNotice || Boolean(find(UNSAVED)) };
  };
}
