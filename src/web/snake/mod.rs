//! Snake in the browser.

mod clock;
mod exports;
mod field;
mod snapshots;
mod view;

#[cfg(feature = "web")]
pub use exports::GameSnake;

use crate::message::{Message, Text, Value};
use crate::session::Summary;
use crate::snake::Game;
use crate::web::asset;
use crate::web::controls::Strokes;
use crate::web::playable::Playable;

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Button {
    Watch,
}

impl Playable for Game {
    type View = view::FieldView;
    type Button = Button;

    const MARKUP: &str = asset!("src/web/snake/board.html");
    const STYLES: &str = asset!("src/web/snake/board.css");
    const PANELS: &str = asset!("src/web/snake/panels.html");
    const STROKES: Strokes = Strokes::Many;
    const HAS_PAD: bool = true;
    const PEAK: Text = Text::Length;
    const WELCOME: Text = Text::WelcomeSnake;
    const IMPORT_NOTE: Text = Text::ImportNoteSnake;

    fn extent(game: &Summary) -> Message {
        Text::LengthIs.with(Value::Count(game.peak))
    }
}
