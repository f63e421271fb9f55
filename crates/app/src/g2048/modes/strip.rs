//! What the game's mode adds to the screen, in the strip under the board. A race can be run in any mode.

use super::puzzle::{self, PuzzleScreen};
use super::race::{RivalBoard, RivalScreen};
use super::sprint::{Sprint, SprintScreen};
use super::tray::{Tray, TrayScreen};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::g2048::endgames;
use crate::g2048::message::Input2048;
use crate::g2048::milestone::milestone;
use crate::g2048::save::Action;
use crate::session::{Command, Event, Game as _, Session, Verdict};
use tilecade::g2048::Game;

/// It lasts for as long as one game is on the screen.
pub struct Modes {
    pub tray: Tray,
    sprint: Option<Sprint>,
    rival: Option<RivalBoard>,
    /// The id of that game.
    id: u64,
}

pub struct Strip<'a> {
    pub tray: Option<TrayScreen>,
    pub sprint: Option<SprintScreen>,
    pub puzzle: Option<PuzzleScreen>,
    pub rival: Option<RivalScreen<'a>>,
}

impl Strip<'_> {
    pub fn is_empty(&self) -> bool {
        self.tray.is_none()
            && self.sprint.is_none()
            && self.puzzle.is_none()
            && self.rival.is_none()
    }
}

impl Modes {
    pub fn new(cx: &mut Context<Game>) -> Self {
        let mut tray = Tray::default();
        tray.start_afresh(cx);
        Self {
            tray,
            sprint: Sprint::of(cx.session()),
            rival: RivalBoard::of(cx.session()),
            id: cx.session().saved().meta.id,
        }
    }

    /// Returns whether the mode took the input.
    pub fn input(&mut self, input: Input<Input2048>, cx: &mut Context<Game>) -> bool {
        if let Some(sprint) = &self.sprint {
            return sprint.input(input, cx);
        }
        if input == Input::Restart && cx.game().is_puzzle() {
            cx.run(endgames::another_try(cx).unwrap_or(Command::Restart));
            return true;
        }
        self.tray.input(input, cx)
    }

    pub fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        if matches!(event, Event::GameChanged) || self.id != cx.session().saved().meta.id {
            *self = Self::new(cx);
            return;
        }
        let may_have_split = match event {
            Event::Played(_, change) => {
                let diff = change.diff();
                diff.is_some_and(|diff| milestone(diff, cx.game().board()).is_some())
            }
            Event::SyncedFromTab(_) => true,
            Event::Blocked(Action::Move(_)) | Event::Ended => false,
            _ => return,
        };
        self.tray.start_afresh(cx);
        if may_have_split && let Some(sprint) = &mut self.sprint {
            sprint.count_splits(cx.game());
        }
    }

    pub fn finish_update(&mut self, cx: &mut Context<Game>) {
        if let Some(rival) = &mut self.rival {
            rival.keep_level(cx);
        }
    }

    /// What the result says of a finished game, if not "Game over".
    pub fn verdict(&self, session: &Session<Game>) -> Option<Verdict> {
        if let Some(of_race) = session.saved().verdict() {
            return Some(of_race);
        }
        match &self.sprint {
            Some(sprint) => sprint.verdict(session.game()),
            None => puzzle::verdict(session),
        }
    }

    pub fn screen<'a>(&'a self, session: &Session<Game>) -> Strip<'a> {
        Strip {
            tray: self.tray.screen(session.game()),
            sprint: self.sprint.as_ref().map(|sprint| sprint.screen(session)),
            puzzle: puzzle::screen(session),
            rival: self.rival.as_ref().map(|rival| rival.screen(session)),
        }
    }
}
