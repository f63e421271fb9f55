/**
 * Runs before each page that the monkey drives. It adds `window.inspect()`, and a `localStorage` that
 * fails as `sessionStorage.disk` says: "full", "broken" or "flaky". `inspectGame` reads what one game has.
 */
export function installInspector(seed, inspectGame) {
  if (origin === "null") return;
  const { getItem, setItem, removeItem } = Storage.prototype;
  /** While the witness reads, how its keys map to stored ones. */
  let redirect;
  let [room, writes] = [0, 0];
  const lengthOf = (key) => (getItem.call(localStorage, key) ?? "").length;

  Storage.prototype.getItem = function (key) {
    return getItem.call(this, redirect?.(key) ?? key);
  };
  Storage.prototype.removeItem = function (key) {
    if (redirect) return;
    room += lengthOf(key);
    removeItem.call(this, key);
  };
  Storage.prototype.setItem = function (key, value) {
    if (redirect) return;
    if (this === sessionStorage) return setItem.call(this, key, value);
    const [{ disk }, growth] = [sessionStorage, value.length - lengthOf(key)];
    if (disk === "broken" || (disk === "full" && growth > room) || (disk === "flaky" && ++writes % 7 < 3))
      throw new DOMException("No room", "QuotaExceededError");
    room = disk === "full" ? room - growth : 0;
    setItem.call(this, key, value);
  };

  window.markStorage = (mark) => setItem.call(localStorage, "mark", mark);
  // The count is in a cookie, so that neither a reload nor the other tab repeats a game.
  crypto.getRandomValues = (bytes) => {
    if (redirect) return bytes;
    const count = Number(document.cookie.match(/games=(\d+)/)?.[1] ?? 0) + 1;
    document.cookie = `games=${count}; path=/`;
    bytes.fill(0).set([count, count >> 8, seed, seed >> 8]);
    return bytes;
  };

  /** A second element, which opens the save as a reload would, but can write nothing. */
  let witness;
  function readSave(read, attributes, redirectKey = (key) => key) {
    redirect = redirectKey;
    try {
      for (const pair of Object.entries({ ...attributes, "storage-key": "tilecade" })) witness.setAttribute(...pair);
      return read(witness);
    } finally {
      for (const name of [...Object.keys(attributes), "storage-key"]) witness.removeAttribute(name);
      void witness.state;
      redirect = undefined;
    }
  }

  /**
   * Reads a game that a link has opened, to which no bookmark leads. It is in its slot or, if the other tab has
   * taken that, among the past games whose summaries have `mark`.
   */
  function readVisit(read, mark, isWanted) {
    const choice = `tilecade:${witness.localName.slice("game-".length)}:choice`;
    const [signature, home] = sessionStorage[choice].split("|");
    const past = Object.keys(localStorage).filter((key) => key.includes(":past:") && localStorage[key].includes(mark));
    const games = ["", ...past.map((key) => `|${key.split(":").at(-1)}`)].map((id) => {
      setItem.call(sessionStorage, "visit", `${signature}|${home}|visit${id}`);
      return readSave(read, witness.matches("game-snake") ? { starter: "" } : {}, (key) =>
        key === choice ? "visit" : key,
      );
    });
    return games.find(isWanted) ?? games[0];
  }

  /** A player who closes the notice is not told again until saving has worked. */
  let hasClosedNotice = false;
  const noteClosing = (event) => {
    hasClosedNotice ||= Boolean(event.composedPath()[0].closest("[data-notice=cannot-save]"));
  };
  addEventListener("click", noteClosing, true);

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
    const find = (selector) => game.shadowRoot.querySelector(selector);
    const slot = ["daily", "visit"].find((name) => find(".frame").dataset.slot === name);
    const bookmark = sessionStorage[`tilecade:${find(".frame").dataset.game}:choice`] ?? "";
    const isDeleted = Boolean(slot) && document.cookie.includes(`deleted${bookmark.split("|").at(-1)}=`);
    // The bookmark leads to any game but a link's.
    const isLinked = Boolean(slot) && !bookmark.includes(slot);
    const seen = await inspectGame(game, { painted, slot, isDeleted, isLinked, readSave, readVisit });
    hasClosedNotice &&= (sessionStorage.disk ?? "sound") !== "sound" || !seen.isSaved;
    return {
      ...seen,
      score: Number(find("[part=score]").textContent),
      saysUnsaved: hasClosedNotice || Boolean(find("[data-notice=cannot-save]")),
      hasPanel: Boolean(find("dialog[open]")),
      panelsOpened: sessionStorage.panelsOpened,
    };
  };
}
