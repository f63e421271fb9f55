//! A board drawn small and still, with one element for each cell.

use crate::web::dom::Node;
use tilecade::g2048::Board;

pub fn draw(board: &Board, node: &Node) {
    let size = board.size();
    node.set_number("--rows", size.rows());
    node.set_number("--cols", size.cols());
    let cells = node.keep_children(size.cells().len(), &|| Node::create("i"));
    for (cell, value) in cells.iter().zip(board.values()) {
        cell.update("data-value", &value.to_string());
    }
}
