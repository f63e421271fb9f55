//! A button over each cell of a board, for the editor and for choosing tiles.

use crate::g2048::speech;
use crate::web::catalog::Catalog;
use crate::web::dom::Node;
use tilecade::Cell;
use tilecade::g2048::Board;

/// Gives `layer` the buttons, and returns each with its cell.
pub fn draw(board: &Board, layer: &Node, words: &Catalog) -> Vec<(Cell, Node)> {
    let cells = board.size().cells();
    let buttons = layer.keep_children(cells.len(), &|| Node::create("button"));
    let buttons: Vec<(Cell, Node)> = cells.zip(buttons).collect();
    for (cell, button) in &buttons {
        button.update("data-row", &cell.row.to_string());
        button.update("data-col", &cell.col.to_string());
        button.update(
            "aria-label",
            &words.say(&speech::place(board, *cell).into()),
        );
    }
    buttons
}

pub fn cell_of(button: &Node) -> Option<Cell> {
    let row = button.inherited("data-row")?;
    let col = button.inherited("data-col")?;
    Some(Cell::new(row, col))
}
