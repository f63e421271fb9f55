//! 2048 in the browser: its view, its own panels, and the coach.

mod analysis;
mod celebration;
mod coach;
mod editor;
mod exports;
mod lesson;
mod marks;
mod modes;
mod original_save;
mod progress;
mod quiz;
mod result;
mod share;
mod table;
mod view;
mod viewer;

use crate::g2048::emoji_summary;
use crate::g2048::modes::puzzle;
use crate::g2048::save::Action;
use crate::session::{Game as _, figure};
use crate::web::asset;
use crate::web::dom::Node;
use crate::web::panels::{self, Panel, Sheet};
use crate::web::playable::Playable;
use tilecade::g2048::Game;
use tilecade_words::{Phrase, Text, Value};

#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Button {
    Lesson,
    Practice,
    Editor,
    Review,
    Rivals,
    GiveUp,
    Autoplay,
    Pace,
    CloseCoach,
    TakeOriginal,
    DeclineOriginal,
}

impl Playable for Game {
    type View = view::BoardView;
    type Button = Button;

    const MARKUP: &str = asset!("crates/app/src/web/g2048/board.html");
    const STYLES: &str = asset!(
        "style.css",
        "crates/app/src/web/g2048/colours.css",
        "crates/app/src/web/g2048/feedback.css",
        "crates/app/src/web/g2048/celebration.css",
        "crates/app/src/web/g2048/marks.css",
        "crates/app/src/web/g2048/modes/modes.css"
    );
    const PANELS: &str = asset!("crates/app/src/web/g2048/panels.html");
    const PANEL_STYLES: &str = asset!(
        "crates/app/src/web/g2048/panels.css",
        "crates/app/src/web/g2048/analysis/analysis.css"
    );
    const PEAKS_ARE_TILES: bool = true;
    const PEAK: Text = Text::TopTile;
    const WELCOME: Text = Text::Welcome2048;
    const IMPORT_NOTE: Text = Text::ImportNote;

    /// A power-up is too dear to go with a held key.
    fn may_repeat(action: Action) -> bool {
        !matches!(action, Action::Use(_))
    }

    fn boast(&self) -> Phrase {
        match self.progress().finish().zip(self.mode_config().goal()) {
            Some((time, goal)) => Text::BoastSprint
                .with(Value::Plain(figure::time(time)))
                .with(Value::plain(goal.value())),
            None if self.is_puzzle() => puzzle::task(self.mode_config()),
            None => panels::share::boast(self),
        }
    }

    fn picture(&self, sheet: &Sheet<Self>) -> Option<Node> {
        Some(viewer::Viewer::new(self, sheet).node)
    }

    fn story(&self) -> Option<String> {
        Some(emoji_summary::squares(self))
    }

    fn share(&self) -> Box<dyn Panel<Self>> {
        share::Share::of(self.so_far())
    }

    fn fill_extras(sheet: &Sheet<Self>) {
        progress::fill_extras(sheet);
    }
}
