//! Draws a panel's picture of a board.

use super::marks::MarksView;
use crate::g2048::picture::Picture;
use crate::web::dom::Node;
use crate::web::panels::dialog::Dialog;
use tilecade::g2048::Board;
use tilecade::web::g2048::{Motion, Tiles};

pub struct Viewer {
    pub node: Node,
    tiles: Tiles,
    marks: MarksView,
    shown: Option<Board>,
}

impl Viewer {
    pub fn new(dialog: &Dialog) -> Self {
        let node = dialog.instantiate("viewer");
        Self {
            tiles: Tiles::new(&node),
            marks: MarksView::new(node.find(".field")),
            shown: None,
            node,
        }
    }

    /// A picture that will not change.
    pub fn still(picture: &Picture, dialog: &Dialog) -> Node {
        let mut viewer = Self::new(dialog);
        viewer.draw(picture, dialog);
        viewer.node
    }

    pub fn draw(&mut self, picture: &Picture, dialog: &Dialog) {
        self.marks.draw(picture.marks.as_ref(), &dialog.shell);
        if self.shown == Some(picture.board) {
            return;
        }
        match &picture.step {
            Some(step) if self.shown != Some(step.from) => {
                self.tiles.show(&picture.board, Motion::Still)
            }
            Some(step) if step.is_backward => self.tiles.revert(&step.diff),
            Some(step) => self.tiles.apply(&step.diff),
            None => self.tiles.show(&picture.board, Motion::Still),
        }
        self.shown = Some(picture.board);
        let description = dialog.words.say(&picture.description);
        self.node.find(".board").set("aria-label", &description);
    }
}
