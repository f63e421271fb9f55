//! A board that a panel draws. It is not the game's own, whatever place it has.

use super::marks::Marks;
use crate::g2048::speech;
use crate::web::dom::Node;
use crate::web::panels::Sheet;
use tilecade::g2048::Game;
use tilecade::web::g2048::{Motion, Tiles};

pub struct Viewer {
    pub node: Node,
    pub tiles: Tiles,
    pub marks: Marks,
}

impl Viewer {
    pub fn new(game: &Game, sheet: &Sheet<Game>) -> Self {
        let node = sheet.dialog.instantiate("viewer");
        let mut viewer = Self {
            tiles: Tiles::new(&node),
            marks: Marks::new(&node.find(".field"), sheet.shell),
            node,
        };
        viewer.show(game, sheet);
        viewer
    }

    /// In the game's own place, for a staged panel.
    pub fn staged(game: &Game, sheet: &Sheet<Game>) -> Self {
        let viewer = Self::new(game, sheet);
        sheet.dialog.stage(viewer.node.clone());
        viewer
    }

    /// Shows the game's position outright.
    pub fn show(&mut self, game: &Game, sheet: &Sheet<Game>) {
        self.tiles.show(game.board(), Motion::Still);
        self.describe(game, sheet);
    }

    /// Call when the tiles have changed.
    pub fn describe(&self, game: &Game, sheet: &Sheet<Game>) {
        self.marks.hide();
        self.node
            .find(".board")
            .set("aria-label", &sheet.words.sentences(speech::position(game)));
    }
}
