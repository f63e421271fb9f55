//! What a player sees in one board: corners, walls, neighbours and trapped tiles.

use super::NOTABLE_TILE;
use tilecade::Cell;
use tilecade::g2048::{Board, Tile};

pub fn are_adjacent(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
}

pub fn top_cells(board: &Board) -> impl Iterator<Item = Cell> {
    let top = board.top_tile();
    board
        .tiles()
        .filter(move |&(_, tile)| Some(tile) == top)
        .map(|(cell, _)| cell)
}

/// The largest tile's value, if it is large enough for its place to matter.
pub fn notable_top(board: &Board) -> Option<u64> {
    let top = board.top_tile()?.value();
    (top >= NOTABLE_TILE).then_some(top)
}

fn walls_touched(board: &Board, Cell { row, col }: Cell) -> usize {
    let touches =
        |index: u8, length: usize| usize::from(index == 0 || usize::from(index) + 1 == length);
    touches(row, board.size().rows()) + touches(col, board.size().cols())
}

/// Whether a largest tile is against a wall.
pub fn is_on_wall(board: &Board) -> bool {
    top_cells(board).any(|cell| walls_touched(board, cell) > 0)
}

/// The corner that a largest tile is in.
pub fn corner_of(board: &Board) -> Option<Cell> {
    top_cells(board).find(|&cell| walls_touched(board, cell) == 2)
}

pub fn is_cornered(board: &Board) -> bool {
    corner_of(board).is_some()
}

/// Of the two lines along the walls from that corner, the one that holds more.
pub fn anchor_of(board: &Board) -> Option<Vec<Cell>> {
    let corner = corner_of(board)?;
    let cells = || board.size().cells();
    let row: Vec<Cell> = cells().filter(|cell| cell.row == corner.row).collect();
    let col: Vec<Cell> = cells().filter(|cell| cell.col == corner.col).collect();
    let worth = |line: &[Cell]| -> u64 {
        let tiles = line.iter().filter_map(|&cell| board.get(cell));
        tiles.map(Tile::value).sum()
    };
    Some(if worth(&row) > worth(&col) { row } else { col })
}

pub fn is_full(board: &Board, line: &[Cell]) -> bool {
    line.iter().all(|&cell| board.get(cell).is_some())
}

/// Whether the tile in that cell has only larger ones around it.
pub fn is_trapped(board: &Board, cell: Cell) -> bool {
    let mut around = board
        .size()
        .cells()
        .filter(|&other| are_adjacent(cell, other));
    around.all(|other| board.get(other) > board.get(cell))
}

/// Whether any two such tiles are side by side.
pub fn are_side_by_side(board: &Board, one: Tile, other: Tile) -> bool {
    let cells_of = |wanted: Tile| {
        let tiles = board.tiles().filter(move |&(_, tile)| tile == wanted);
        tiles.map(|(cell, _)| cell)
    };
    cells_of(one).any(|first| cells_of(other).any(|second| are_adjacent(first, second)))
}
