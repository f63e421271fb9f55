/** Runs in the page. What Snake's model, screen and save each say. */
export async function inspectSnake(game, { painted, slot, isLinked, readSave, readVisit }) {
  const find = (selector) => game.shadowRoot.querySelector(selector);
  const isWatching = () => !find(".seeker").hidden;
  const isStill = () => game.state.status !== "running" && !isWatching();

  /** The cells whose middles are painted solidly. A rival's ghost is faint. */
  function readCanvas({ rows, cols }) {
    const canvas = find("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const size = canvas.width / cols;
    const opacity = (row, col) =>
      data[4 * (Math.floor((row + 0.62) * size) * canvas.width + Math.floor((col + 0.6) * size)) + 3];
    const cells = Array.from({ length: rows * cols }, (_, index) => [Math.floor(index / cols), index % cols]);
    return size < 12 ? undefined : cells.filter((cell) => opacity(...cell) > 150).map(String);
  }

  const readsCanvas = painted && isStill();
  for (let frames = 0; readsCanvas && frames < 3; frames++) await new Promise(requestAnimationFrame);
  const model = { ...game.state, record: game.exportGame() };
  // A game with no tick is not kept when the other tab takes its slot. Its record ends with two zeros and a checksum.
  const isUnplayed =
    slot && atob(model.record.slice(3).replaceAll("-", "+").replaceAll("_", "/")).slice(-4, -2) === "\0\0";
  async function readSaved(mayBeUnstored) {
    // Ticks are saved at the next pause.
    if (mayBeUnstored || isUnplayed || model.status === "running") return { saved: model.record, isSaved: false };
    const record = (witness) => witness.exportGame();
    const saved = await (isLinked ? readVisit(record, model.record, (it) => it === model.record) : readSave(record));
    return { saved, isSaved: saved === model.record };
  }
  return {
    model,
    readSaved,
    cells: readsCanvas && isStill() ? readCanvas(model) : undefined,
    slot,
    isWatching: isWatching(),
    movesByItself: model.status === "running",
  };
}
