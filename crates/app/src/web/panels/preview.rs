//! Shows what an import was read as, before anything changes.

use super::{Answer, Control, Panel, Reply, Sheet, choices};
use crate::session::options::Variant;
use crate::session::{Command, Preview};
use crate::web::playable::Playable;
use tilecade_words::Text;

pub struct PreviewPanel<G> {
    pub preview: Preview<G>,
    pub input: Vec<u8>,
}

impl<G: Playable> Panel<G> for PreviewPanel<G> {
    fn template(&self) -> (&'static str, Text) {
        match self.preview {
            Preview::Game(_) | Preview::Challenge(_) => ("preview", Text::Import),
            Preview::Reply(_) => ("reply-preview", Text::Import),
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
        }
        Ok(Reply::Stay)
    }

    fn act(&mut self, _: &Control, _: &Sheet<G>) -> Answer<G> {
        Ok(Reply::Run(Command::Import(self.input.clone())))
    }
}
