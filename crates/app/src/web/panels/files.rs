//! The panel for backups and imports, and those that show what an import holds.

use super::control::Control;
use super::dialog::Dialog;
use crate::app::panels::message::PanelMessage;
use crate::app::panels::panel::{Restore, RestoreStage};
use crate::session::{Game, Verdict};
use crate::web::dom::{Node, elements};
use tilecade_words::{Text, Value};

elements!(FilesElements {
    formats: "[data-fill=formats]",
    install: ".install",
    typed: "textarea",
});

elements!(GameElements {
    picture: ".picture",
    rules: "[data-fill=rules]",
    score: "[data-fill=score]",
    moves: "[data-fill=moves]",
    open: "[data-do=open]",
});

elements!(ReplyElements {
    headline: "[data-fill=headline]",
    cause: "[data-fill=cause]",
});

elements!(RestoreElements {
    games: "[data-fill=games]",
    actions: ".actions",
});

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Backup,
    Typed,
    Import,
    Open,
    Restore,
}

pub fn read(control: &Control) -> Option<PanelMessage> {
    Some(match control.action()? {
        Action::Backup => PanelMessage::MakeBackup,
        Action::Typed => PanelMessage::Typed(control.value()),
        Action::Import => PanelMessage::ImportTyped,
        Action::Open | Action::Restore => PanelMessage::Accept,
    })
}

pub fn draw(typed: &str, formats: Text, advises_install: bool, dialog: &Dialog) {
    let elements = FilesElements::of(&dialog.body);
    dialog.words.put_text(&elements.formats, formats);
    elements.install.show(advises_install);
    if dialog.is_fresh {
        elements.typed.update_value(typed);
    }
}

pub fn draw_game_preview<G: Game>(
    game: &G,
    rules: &Value,
    open: Text,
    picture_of: fn(&G, &Dialog) -> Option<Node>,
    dialog: &Dialog,
) {
    let elements = GameElements::of(&dialog.body);
    let words = &dialog.words;
    let progress = game.progress();
    words.put(&elements.rules, rules);
    elements.score.update_text(&words.count(progress.score));
    elements.moves.update_text(&words.count(progress.moves));
    words.put_text(&elements.open, open);
    if dialog.is_fresh
        && let Some(picture) = picture_of(game, dialog)
    {
        elements.picture.add(picture);
    }
}

pub fn draw_reply_preview(verdict: &Verdict, dialog: &Dialog) {
    let elements = ReplyElements::of(&dialog.body);
    dialog
        .words
        .put_phrase(&elements.headline, &verdict.headline);
    dialog.words.put_phrase(&elements.cause, &verdict.cause);
}

pub fn draw_restore(restore: &Restore, dialog: &Dialog) {
    let elements = RestoreElements::of(&dialog.body);
    let holds = Text::BackupHolds.with(Value::Count(restore.new_games as u64));
    dialog.words.put_phrase(&elements.games, &holds);
    elements.games.show(restore.stage != RestoreStage::Done);
    elements
        .actions
        .show(restore.stage == RestoreStage::Offered);
}
