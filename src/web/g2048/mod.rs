//! 2048 in the browser: its view, its own panels, and the coach.

mod coach;
mod daily;
mod exports;
mod replay;
mod review;
mod share;
mod table;
mod tiles;
mod view;

#[cfg(feature = "web")]
pub use exports::Game2048;

use crate::g2048::{Game, speech};
use crate::message::Text;
use crate::web::asset;
use crate::web::dom::Node;
use crate::web::panels::{Panel, Sheet};
use crate::web::playable::Playable;

#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Button {
    Daily,
    Replay,
    Review,
    Autoplay,
    Pace,
    CloseCoach,
    TakeOriginal,
    DeclineOriginal,
}

impl Playable for Game {
    type View = view::BoardView;
    type Button = Button;

    const MARKUP: &str = asset!("src/web/g2048/board.html");
    const STYLES: &str = asset!("style.css");
    const PANELS: &str = asset!("src/web/g2048/panels.html");
    const PANEL_STYLES: &str = asset!("src/web/g2048/panels.css");
    const PEAKS_ARE_TILES: bool = true;
    const IMPORT_NOTE: Text = Text::ImportNote;

    fn picture(&self, sheet: &Sheet<Self>) -> Option<Node> {
        let viewer = sheet.dialog.instantiate("viewer");
        tiles::Tiles::new(viewer.clone()).show(self.board(), tiles::State::Still);
        viewer.find(".board").set("aria-label", &sheet.words.sentences(speech::position(self)));
        Some(viewer)
    }

    fn share(self) -> Box<dyn Panel<Self>> {
        Box::new(share::Share(self))
    }
}
