/** Runs in the page. What 2048's model, screen and save each say. */
export function inspect2048(game, { painted, slot, isDeleted, isLinked, readSave, readVisit }) {
  /** A running clock, and a rival who keeps to it, are never the same twice. */
  const snapshot = (game) => {
    const { time, rival, ...state } = game.state;
    return { ...state, rival: time === null ? rival : null, record: game.exportGame() };
  };

  const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

  function readSlot(name, pastKey) {
    const redirect = (key) =>
      (key.endsWith(`:game:${rules}`) && pastKey) ||
      key.replace(/:choice$/, ":none").replace(new RegExp(`(?<=game:|journal:)${rules}`), name);
    return readSave(snapshot, { rows: model.rows, cols: model.cols, fours }, redirect);
  }

  /** With no attributes, the witness follows this tab's bookmark. A game with no move gives up its slot to the other tab. */
  function readBookmarked() {
    if (slot && model.moves === 0) return model;
    if (!isLinked) return readSave(snapshot, {});
    return readVisit(snapshot, `|${model.moves}|${model.score}|`, (saved) => isSame(saved, model));
  }

  /** Tabs share these slots, so a game that the other tab opens sends this one's game to the history. */
  function readBeside() {
    const saved = readSlot(slot);
    if (isSame(saved, model)) return saved;
    if (model.moves === 0) return model;
    const isLikely = (key) => key.includes(":past:") && localStorage[key].includes(`|${model.moves}|${model.score}|`);
    const filed = Object.keys(localStorage)
      .filter(isLikely)
      .map((key) => readSlot("none", key));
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

  const [model, find] = [snapshot(game), (selector) => game.shadowRoot.querySelector(selector)];
  const fours = atob(model.record.slice(3, 7).replace("-", "+").replace("_", "/")).charCodeAt(1) & 1 ? 10 : 50;
  const rules = `${model.rows}x${model.cols}-${fours}`;
  const readClassic = () => (slot ? readBeside() : readSlot(rules));
  const read = model.mode === "classic" ? readClassic : readBookmarked;
  // A shared game that is just as it was sent is kept by its link.
  const isAsSent = !find("[data-if=as-sent]").hidden;
  const saved = isDeleted || isAsSent ? model : read();
  return {
    model,
    saved,
    isSaved: isSame(model, saved),
    tiles: readTiles(find(".stage > .field"), model, painted && !find(".staged")),
    table: [...game.shadowRoot.querySelectorAll(".frame > .stage td")].map((cell) => Number(cell.textContent) || 0),
    slot: slot ?? rules,
    asksFirst: Boolean(find(".notice [data-action=undo]")),
    isHeld: Boolean(find(".cover, .picking")),
    isPicking: Boolean(find(".picking")),
    hasEndedEarly: model.over && find(".tool[data-action=undo]").ariaDisabled === "true",
    movesByItself: Boolean(find(".coach [data-text=stop]")),
  };
}
