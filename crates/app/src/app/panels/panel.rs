//! One level of the stack of panels.

use crate::app::playable::{OwnPanel, Playable};
use crate::session::backup::Contents;
use crate::session::{Preview, RaceReply, Saved, Session, Sharing, challenge_link};
use std::rc::Rc;
use tilecade_words::{Phrase, Text, Value};

/// It holds only what the panel is about. The player's work in a panel is kept elsewhere, and outlives it.
pub enum Panel<G: Playable> {
    Menu,
    Learn,
    Help,
    /// "Play": the modes, sizes and rules.
    Choices,
    Daily,
    History,
    /// "Import and backup".
    Files,
    Settings,
    Share(Box<Offer<G>>),
    /// What an import was read as, and the import itself.
    Preview(Box<Preview<G>>, Vec<u8>),
    Restore(Restore),
    Own(G::Panel),
}

/// A game, a challenge or a reply, ready to be sent.
pub struct Offer<G> {
    pub title: Text,
    pub game: G,
    /// What a link to it ends with.
    pub code: String,
    /// What the link is sent with.
    pub boast: Value,
    /// What the sender is told.
    pub note: Value,
}

pub struct Restore {
    pub contents: Rc<Contents>,
    pub new_games: usize,
    pub stage: RestoreStage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RestoreStage {
    Offered,
    Running,
    Done,
}

impl<G: Playable> Panel<G> {
    /// The stack tells panels apart by this, so no two may have the same.
    pub fn title(&self) -> Text {
        match self {
            Self::Menu => Text::PanelMenu,
            Self::Learn => Text::PanelLearn,
            Self::Help => Text::PanelHelp,
            Self::Choices => Text::PanelChoices,
            Self::Daily => Text::PanelDaily,
            Self::History => Text::PanelHistory,
            Self::Files => Text::PanelFiles,
            Self::Settings => Text::PanelSettings,
            Self::Share(offer) => offer.title,
            Self::Preview(..) => Text::Import,
            Self::Restore(_) => Text::Backup,
            Self::Own(panel) => panel.title(),
        }
    }

    pub fn is_staged(&self) -> bool {
        matches!(self, Self::Own(panel) if panel.is_staged())
    }

    /// What is one level up from it, when it has been opened directly.
    pub(super) fn parent(&self) -> Self {
        match self {
            Self::Daily => Self::Choices,
            Self::Files => Self::Settings,
            Self::Preview(..) | Self::Restore(_) => Self::Files,
            _ => Self::Menu,
        }
    }

    /// The panel that best shares that game.
    pub fn sharing(saved: &Saved<G>, session: &Session<G>) -> Self {
        match session.sharing(saved) {
            Sharing::Game(game) => Self::share(&game),
            Sharing::DailyResult => Self::Daily,
            Sharing::Challenge(game) => Self::challenge(game),
            Sharing::Reply(reply) => Self::reply(reply, !saved.meta.origin.is_reply()),
        }
    }

    pub fn share(game: &G) -> Self {
        let game = game.for_sharing();
        Self::Share(Box::new(Offer {
            title: Text::PanelShare,
            code: game.write_so_far(),
            boast: game.boast().into(),
            note: Value::default(),
            game,
        }))
    }

    pub(super) fn challenge(game: G) -> Self {
        Self::Share(Box::new(Offer {
            title: Text::Challenge,
            code: challenge_link(&game).to_string(),
            boast: Value::sentences(vec![game.boast(), Text::Dare.into()]),
            note: Text::ChallengeNote.into(),
            game,
        }))
    }

    /// Whoever has opened a reply may pass it on, so the sender need not be the responder.
    fn reply(reply: RaceReply<G>, is_responder: bool) -> Self {
        let verdict = reply.verdict();
        let mut note: Vec<Phrase> = Vec::new();
        if is_responder {
            note = vec![Text::YouResponded.into(), Text::ReplyNote.into()];
        }
        Self::Share(Box::new(Offer {
            title: Text::SendResult,
            code: reply.link().to_string(),
            boast: Value::sentences(vec![Text::Sentence.with(verdict.headline), verdict.cause]),
            note: Value::sentences(note),
            game: reply.answer,
        }))
    }
}
