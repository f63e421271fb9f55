//! The buttons that Snake adds to the Play panel.

use super::message::SnakeInput;
use crate::app::context::Context;
use crate::session::options::Variant;
use crate::session::{Command, Opponent, Session};
use tilecade::snake::style::Pace;
use tilecade::snake::{Game, Rules};

/// Which of them lead somewhere else.
pub struct Shortcuts {
    pub offers_race: bool,
    pub offers_reference: bool,
    pub offers_starter: bool,
}

impl Shortcuts {
    pub(super) fn of(session: &Session<Game>) -> Self {
        let is_rising = session.game().rules().style().pace == Pace::Rising;
        Self {
            offers_race: session.has_best_run(session.suggested_variant()),
            offers_reference: !is_rising,
            offers_starter: is_rising,
        }
    }
}

pub(super) fn take(shortcut: SnakeInput, cx: &mut Context<Game>) {
    let session = cx.session();
    let is_upright = session.platform().is_upright;
    let command = match shortcut {
        SnakeInput::Reference => Command::Choose(Rules::default().turned(is_upright)),
        SnakeInput::Starter => Command::Choose(Rules::starter(is_upright)),
        SnakeInput::RaceBest => match session.best_run_of(session.suggested_variant()) {
            Some(best) => Command::Race(best.game, Opponent::OwnBest),
            None => return,
        },
    };
    cx.run(command);
}
