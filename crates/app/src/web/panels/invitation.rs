//! The panel that sends a challenge, or the reply to one.

use super::{Answer, Panel, Reply, Sheet};
use crate::session::{RaceReply, challenge_link};
use crate::web::playable::Playable;
use tilecade::link::Link;
use tilecade_words::{Phrase, Text};

pub struct Invitation<G> {
    title: Text,
    game: G,
    link: Link,
    /// What the link is sent with.
    message: Vec<Phrase>,
    /// What the sender is told.
    note: Vec<Phrase>,
}

impl<G: Playable> Invitation<G> {
    pub fn challenge(game: G) -> Box<Self> {
        Box::new(Self {
            title: Text::Challenge,
            link: challenge_link(&game),
            message: vec![game.boast(), Text::Dare.into()],
            note: vec![Text::ChallengeNote.into()],
            game,
        })
    }

    /// Whoever has opened a reply may pass it on, so the sender need not be the responder.
    pub fn reply(reply: RaceReply<G>, is_responder: bool) -> Box<Self> {
        let verdict = reply.verdict();
        let mut note = Vec::new();
        if is_responder {
            note = vec![Text::YouResponded.into(), Text::ReplyNote.into()];
        }
        Box::new(Self {
            title: Text::SendResult,
            link: reply.link(),
            message: vec![Text::Sentence.with(verdict.headline), verdict.cause],
            note,
            game: reply.answer,
        })
    }
}

impl<G: Playable> Panel<G> for Invitation<G> {
    fn template(&self) -> (&'static str, Text) {
        ("invite", self.title)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        if let Some(picture) = self.game.picture(sheet) {
            sheet.body.find(".picture").add(picture);
        }
        let message = sheet.words.sentences(self.message.clone());
        sheet.body.fill("boast", &message);
        sheet
            .body
            .fill("note", &sheet.words.sentences(self.note.clone()));
        // Beside a picture, the link would be only its caption, which several apps drop.
        sheet.offer(None, message, Text::CopyLink);
        sheet.fill_link("game", &self.link.to_string());
        Ok(Reply::Stay)
    }
}
