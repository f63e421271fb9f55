//! The panel for backups and imports.

use super::{Answer, Control, Panel, Reply, Sheet, download};
use crate::message::Text;
use crate::web::playable::Playable;

pub struct Files;

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Backup,
    File,
    Import,
}

impl<G: Playable> Panel<G> for Files {
    fn template(&self) -> (&'static str, Text) {
        ("files", Text::PanelFiles)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        sheet.body.fill("formats", &sheet.words.say(G::IMPORT_NOTE));
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<G>) -> Answer<G> {
        Ok(match control.action() {
            Some(Action::Backup) => {
                download("tilecade-backup.json", sheet.session.backup().as_bytes());
                Reply::Stay
            }
            Some(Action::File) => {
                let file = control.0.input().files().and_then(|files| files.item(0));
                // Picking the same file again must count as a change.
                control.0.input().set_value("");
                file.map_or(Reply::Stay, |file| Reply::Import(file.into()))
            }
            Some(Action::Import) => {
                Reply::Import(sheet.body.find("textarea").input().value().into())
            }
            None => Reply::Stay,
        })
    }
}
