/** Runs in the page. What 2048's model, screen and save each say. */
export function inspect2048(game, { painted, slot, isLinked, readSave, readVisit }) {
  /** A running clock, and a rival who keeps to it, are never the same twice. */
  const snapshot = (game) => {
    const { time, rival, ...state } = game.state;
    return { ...state, rival: time === null ? rival : null, record: game.exportGame() };
  };

  const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

  async function readSaved(mayBeUnstored) {
    // A game with no move gives up its slot to the other tab.
    if (mayBeUnstored || (slot && model.moves === 0)) return { saved: model, isSaved: true };
    const mark = `|${model.moves}|${model.score}|`;
    const saved = await (isLinked ? readVisit(snapshot, mark, (saved) => isSame(saved, model)) : readSave(snapshot));
    if (movesByItself && !isSame(snapshot(game), model)) return { saved: model, isSaved: false };
    return { saved, isSaved: isSame(model, saved) };
  }

  /** Where the tiles are heading or, with `painted`, what is on the screen once all motion has ended. */
  function readTiles(stage, { cells, cols }, painted) {
    const values = cells.map(() => 0);
    if (painted) stage.getAnimations({ subtree: true }).forEach((animation) => animation.finish());
    const first = painted && stage.querySelector("[part=cell]").getBoundingClientRect();
    for (const tile of stage.querySelectorAll(
      painted ? ".tiles > *" : "[part~=tile]:not([data-state=merging], [data-state=unspawned])",
    )) {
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
  const movesByItself = Boolean(find(".coach [data-text=stop]"));
  return {
    model,
    readSaved,
    tiles: readTiles(find(".stage > .field"), model, painted && !find(".staged")),
    table: [...game.shadowRoot.querySelectorAll(".layout > .stage td")].map((cell) => Number(cell.textContent) || 0),
    slot: slot ?? rules,
    asksFirst: Boolean(find("[data-notice=will-assist]")),
    isHeld: Boolean(find(".cover, .picking")),
    isPicking: Boolean(find(".picking")),
    hasEndedEarly: model.over && find(".tool[data-action=undo]").ariaDisabled === "true",
    movesByItself,
  };
}
