//! Snake in the browser.

mod clock;
mod exports;
mod hud;
mod snapshots;
mod view;

use crate::session::Summary;
use crate::web::asset;
use crate::web::panels::Sheet;
use crate::web::playable::Playable;
use tilecade::snake::Game;
use tilecade::snake::style::Pace;
use tilecade::web::swipes::Strokes;
use tilecade_words::{Phrase, Text, Value};

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Button {
    Watch,
    Reference,
    Starter,
    RaceBest,
}

impl Playable for Game {
    type View = view::FieldView;
    type Button = Button;

    const MARKUP: &str = asset!("crates/app/src/web/snake/board.html");
    const STYLES: &str = asset!(
        "src/web/snake/field.css",
        "crates/app/src/web/snake/board.css"
    );
    const PANELS: &str = asset!("crates/app/src/web/snake/panels.html");
    const PANEL_STYLES: &str = asset!("crates/app/src/web/snake/panels.css");
    const STROKES: Strokes = Strokes::Many;
    const HAS_PAD: bool = true;
    const PEAK: Text = Text::Length;
    const WELCOME: Text = Text::WelcomeSnake;
    const IMPORT_NOTE: Text = Text::ImportNoteSnake;

    fn extent(game: &Summary) -> Phrase {
        Text::LengthIs.with(Value::Count(game.peak))
    }

    /// Offers the shortcuts that lead somewhere else, and gives each choice its picture.
    fn fill_extras(sheet: &Sheet<Self>) {
        let Some(race) = sheet.body.try_find("[data-action=race-best]") else {
            return;
        };
        race.show(
            sheet
                .session
                .best_run_of(sheet.session.suggested_variant())
                .is_some(),
        );
        let is_rising = sheet.session.game().rules().style().pace == Pace::Rising;
        sheet.body.find("[data-action=reference]").show(!is_rising);
        sheet.body.find("[data-action=starter]").show(is_rising);
        for picture in sheet.dialog.instantiate("pictures").find_all("svg") {
            if let Some(radio) = sheet
                .body
                .try_find(&picture.get_attribute("data-for").unwrap_or_default())
            {
                let _ = radio.insert_adjacent_element("afterend", &picture);
            }
        }
    }
}
