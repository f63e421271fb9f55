/** The slide of 2048, written apart from the code under test. `cells` holds tile values row by row. */
export function slide({ rows, cols, cells: before }, way) {
  const [isRow, isBackward] = [way === "left" || way === "right", way === "right" || way === "down"];
  const [cells, length] = [[...before], isRow ? cols : rows];
  let points = 0;
  for (let index = 0; index < (isRow ? rows : cols); index++) {
    const line = Array.from({ length }, (_, step) => (isRow ? index * cols + step : step * cols + index));
    if (isBackward) line.reverse();
    const tiles = line.map((cell) => cells[cell]).filter(Boolean);
    for (const cell of line) {
      cells[cell] = tiles.shift() ?? 0;
      if (cells[cell] === tiles[0]) points += cells[cell] += tiles.shift();
    }
  }
  return { cells, points, hasMoved: cells.some((value, cell) => value !== before[cell]) };
}
