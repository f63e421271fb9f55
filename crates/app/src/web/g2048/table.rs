//! The board as screen readers get it. The tiles are hidden from them, being in no reading order.

use crate::g2048::speech;
use crate::web::catalog::Catalog;
use crate::web::dom::Node;
use tilecade::g2048::Board;

pub struct Table {
    body: Node,
    cells: Vec<Node>,
    shown: Option<Board>,
}

impl Table {
    pub fn new(body: Node) -> Self {
        Self {
            body,
            cells: Vec::new(),
            shown: None,
        }
    }

    pub fn forget_words(&mut self) {
        self.shown = None;
    }

    pub fn draw(&mut self, board: &Board, words: &Catalog) {
        let size = board.size();
        if self.shown.map(|shown| shown.size()) != Some(size) {
            self.shown = None;
            self.body.set_text("");
            self.cells.clear();
            for _ in 0..size.rows() {
                let row = self.body.add(Node::create("tr"));
                for _ in 0..size.cols() {
                    self.cells.push(row.add(Node::create("td")));
                }
            }
        }
        for (node, cell) in self.cells.iter().zip(size.cells()) {
            if self
                .shown
                .is_none_or(|shown| shown.get(cell) != board.get(cell))
            {
                node.update_text(&words.say(&speech::cell(board.get(cell))));
            }
        }
        self.shown = Some(*board);
    }
}
