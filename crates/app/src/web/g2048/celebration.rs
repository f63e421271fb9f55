//! Marks a new top tile: with a ring, and at the win with sparks too. `celebration.css` has the motion.

use crate::web::dom::Node;
use tilecade::Cell;

const SPARKS: usize = 48;

/// Another game has taken the board.
pub fn cut_short(root: &Node) {
    root.find(".halo").show(false);
}

pub fn celebrate(root: &Node, cell: Cell, is_win: bool) {
    let halo = root.find(".halo");
    halo.set_number("--row", cell.row.into());
    halo.set_number("--col", cell.col.into());
    halo.set_text("");
    let sparks = if is_win { SPARKS } else { 0 };
    for spark in 0..sparks {
        halo.add(Node::create("i")).set_number("--spark", spark);
    }
    halo.show(true);
    halo.replay_animation();
}
