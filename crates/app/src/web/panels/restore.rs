//! Says what a backup would add, and restores it.

use super::{Answer, Control, Panel, Reply, Sheet};
use crate::session::backup::Contents;
use crate::session::{Command, Event};
use crate::web::playable::Playable;
use std::rc::Rc;
use tilecade_words::{Text, Value};

pub struct RestorePanel {
    pub contents: Rc<Contents>,
    pub new_games: usize,
}

impl<G: Playable> Panel<G> for RestorePanel {
    fn template(&self) -> (&'static str, Text) {
        ("restore", Text::Backup)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        let holds = Text::BackupHolds.with(Value::Count(self.new_games as u64));
        sheet.body.fill("games", &sheet.words.say(holds));
        Ok(Reply::Stay)
    }

    fn act(&mut self, _: &Control, sheet: &Sheet<G>) -> Answer<G> {
        sheet.dialog.keep_focus_from(sheet.body);
        sheet.body.find(".actions").remove();
        Ok(Reply::Run(Command::Restore(self.contents.clone())))
    }

    fn follow(&mut self, event: &Event<G>, sheet: &Sheet<G>) {
        if matches!(event, Event::Restored(_)) {
            sheet.body.find("[data-fill=games]").show(false);
        }
    }
}
