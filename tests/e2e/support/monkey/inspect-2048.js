/**
 * Runs before each page that the monkey drives. It adds `window.inspect()`, and a `localStorage` that
 * fails as `sessionStorage.disk` says: "full", "broken" or "flaky".
 */
export function installInspector(seed) {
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
  function readSave({ rows, cols }, fours, slot, pastKey) {
    const rules = `${rows}x${cols}-${fours}`;
    redirect = (key) =>
      (key.endsWith(`:game:${rules}`) && pastKey) ||
      key.replace(/:choice$/, ":none").replace(new RegExp(`(?<=game:|journal:)${rules}`), slot ?? rules);
    try {
      Object.entries({ rows, cols, fours, "storage-key": "tilecade" }).forEach((pair) => witness.setAttribute(...pair));
      return snapshot(witness);
    } finally {
      witness.removeAttribute("storage-key");
      void witness.state;
      redirect = undefined;
    }
  }

  /** A running clock, and a rival who keeps to it, are never the same twice. */
  const snapshot = (game) => {
    const { time, rival, ...state } = game.state;
    return { ...state, rival: time === null ? rival : null, record: game.exportGame() };
  };

  /** With no attributes, the witness follows this tab's bookmark. That leads to any game but a link's. */
  function readBookmarked(model, slot) {
    redirect = (key) => key;
    try {
      ["rows", "cols", "fours"].forEach((name) => witness.removeAttribute(name));
      witness.setAttribute("storage-key", "tilecade");
      const saved = snapshot(witness);
      return slot && !sessionStorage["tilecade:2048:choice"].includes(slot) ? model : saved;
    } finally {
      witness.removeAttribute("storage-key");
      void witness.state;
      redirect = undefined;
    }
  }

  const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

  /** Tabs share these slots, so a game that the other tab opens sends this one's game to the history. */
  function readBeside(model, fours, slot) {
    const saved = readSave(model, fours, slot);
    if (isSame(saved, model)) return saved;
    if (model.moves === 0) return model;
    const isLikely = (key) => key.includes(":past:") && localStorage[key].includes(`|${model.moves}|${model.score}|`);
    const filed = Object.keys(localStorage)
      .filter(isLikely)
      .map((key) => readSave(model, fours, "none", key));
    return filed.find((game) => isSame(game, model)) ?? saved;
  }

  /** Where the tiles are heading or, with `painted`, what is on the screen once all motion has ended. */
  function readTiles(stage, { cells, cols }, painted) {
    const values = cells.map(() => 0);
    if (painted) stage.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    const first = painted && stage.querySelector("[part=cell]").getBoundingClientRect();
    for (const tile of stage.querySelectorAll(painted ? ".tiles > *" : "[part=tile]")) {
      const box = painted && tile.getBoundingClientRect();
      if (box.width === 0) continue;
      const percents = painted
        ? [box.x - first.x, box.y - first.y].map((pixels) => (100 * pixels) / first.width)
        : tile.style.transform.match(/\d+/g);
      const [col, row] = percents.map((percent) => Math.round(percent / 12) / 10);
      values[row * cols + col] += Number(tile.textContent);
    }
    return Object.values(values);
  }

  /** A player who closes the notice is not told again until saving has worked. */
  let hasClosedNotice = false;
  const noteClosing = (event) => {
    hasClosedNotice ||= Boolean(event.composedPath()[0].closest("[data-notice=cannot-save]"));
  };
  addEventListener("click", noteClosing, true);

  const { showModal } = HTMLDialogElement.prototype;
  HTMLDialogElement.prototype.showModal = function () {
    sessionStorage.panelsOpened = Number(sessionStorage.panelsOpened ?? 0) + 1;
    showModal.call(this);
  };

  window.inspect = async (painted = false) => {
    await customElements.whenDefined("game-2048");
    const game = document.querySelector("[fullpage]");
    if (!witness) {
      witness = Object.assign(document.createElement("game-2048"), { hidden: true, lang: "en" });
      await Promise.all([game.ready, document.body.appendChild(witness).ready]);
    }
    const [root, state, record] = [game.shadowRoot, game.state, game.exportGame()];
    const find = (selector) => root.querySelector(selector);
    const fours = atob(record.slice(3, 7).replace("-", "+").replace("_", "/")).charCodeAt(1) & 1 ? 10 : 50;
    const slot = ["daily", "visit"].find((name) => find(".frame").dataset.slot === name);
    const model = snapshot(game);
    const read = () => (slot ? readBeside(model, fours, slot) : readSave(model, fours));
    const saved = state.mode === "classic" ? read() : readBookmarked(model, slot);
    hasClosedNotice &&= (sessionStorage.disk ?? "sound") !== "sound" || !isSame(model, saved);
    return {
      model,
      saved,
      tiles: readTiles(find(".stage > .field"), state, painted && !find(".staged")),
      table: [...root.querySelectorAll(".frame > .stage td")].map((cell) => Number(cell.textContent) || 0),
      score: Number(find("[part=score]").textContent),
      slot: slot ?? `${state.rows}x${state.cols}-${fours}`,
      saysUnsaved: hasClosedNotice || Boolean(find("[data-notice=cannot-save]")),
      asksFirst: Boolean(find(".notice [data-action=undo]")),
      isHeld: Boolean(find(".cover, .picking")) || state.over,
      hasPanel: Boolean(find("dialog[open]")),
      panelsOpened: sessionStorage.panelsOpened,
      isAutoplaying: Boolean(find(".coach [data-text=stop]")),
    };
  };
}
