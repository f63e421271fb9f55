//! The panel for backups and imports.

use super::{Answer, Control, Panel, Reply, Sheet};
use crate::session::Command;
use crate::web::playable::Playable;
use tilecade_words::Text;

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
        // Only our own pages can be installed.
        let may_install = sheet.shell.frame().has_attribute("data-owns-page");
        let advice = sheet.body.find(".install");
        advice.show(may_install && sheet.session.platform().evicts);
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<G>) -> Answer<G> {
        Ok(match control.action() {
            // A second press must not download a second file.
            Some(Action::Backup) if sheet.session.is_busy() => Reply::Stay,
            Some(Action::Backup) => Reply::Run(Command::MakeBackup),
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
