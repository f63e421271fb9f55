//! Shows what an import was read as, before anything changes.

use super::{Answer, Control, Panel, Reply, Sheet, choices};
use crate::message::{Text, Value};
use crate::session::options::Variant;
use crate::session::{Command, Event, Preview, Tally};
use crate::web::playable::Playable;

pub struct PreviewPanel<G> {
    pub preview: Preview<G>,
    pub input: Vec<u8>,
}

impl<G: Playable> Panel<G> for PreviewPanel<G> {
    fn template(&self) -> (&'static str, Text) {
        match self.preview {
            Preview::Game(_) | Preview::Challenge(_) => ("preview", Text::Import),
            Preview::Reply(_) => ("reply-preview", Text::Import),
            Preview::Backup(_) => ("restore", Text::Backup),
        }
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        let (body, words) = (sheet.body, &sheet.words);
        match &self.preview {
            Preview::Reply(verdict) => {
                body.fill("headline", &words.say(verdict.headline.clone()));
                body.fill("cause", &words.say(verdict.cause.clone()));
            }
            Preview::Game(game) | Preview::Challenge(game) => {
                let is_challenge = matches!(self.preview, Preview::Challenge(_));
                body.fill(
                    "open",
                    &words.say(if is_challenge {
                        Text::AcceptChallenge
                    } else {
                        Text::OpenBeside
                    }),
                );
                body.fill(
                    "rules",
                    &choices::describe::<G::Variant>(&game.variant().name(), words),
                );
                body.fill("score", &words.count(game.progress().score));
                body.fill("moves", &words.count(game.progress().moves));
                if let Some(picture) = game.picture(sheet) {
                    body.find(".picture").add(picture);
                }
            }
            &Preview::Backup(Tally { added, refused }) => {
                let [all, fitting] =
                    [added + refused, added].map(|count| Value::Count(count as u64));
                body.fill("games", &words.say(Text::BackupHolds.with(all)));
                body.fill("room", &words.say(Text::BackupFits.with(fitting)));
                body.find("[data-fill=room]").show(refused > 0);
            }
        }
        Ok(Reply::Stay)
    }

    fn act(&mut self, _: &Control, _: &Sheet<G>) -> Answer<G> {
        Ok(Reply::Run(Command::Import(self.input.clone())))
    }

    fn follow(&mut self, event: &Event<G>, sheet: &Sheet<G>) {
        if matches!(event, Event::Restored(_)) {
            sheet.dialog.keep_focus_from(sheet.body);
            sheet.body.set_text("");
        }
    }
}
