//! What surrounds any game: its scores, its caption and its result.

use super::input::Input;
use super::playable::Playable;
use crate::session::options::Variant;
use crate::session::{Event, NextStep, Origin, Session, Slot, Verdict, figure};
use tilecade_words::{Phrase, Text, Value};

#[derive(PartialEq)]
pub struct Frame {
    /// The game on the screen is about to change.
    pub is_busy: bool,
    pub score: u64,
    /// The best score, or the best time.
    pub best: String,
    /// A race, a puzzle and a shared game have no best to show.
    pub has_best: bool,
    pub is_assisted: bool,
    pub slot: Slot,
    pub may_finish_race: bool,
    /// The game is someone's play, just as their link holds it.
    pub is_as_sent: bool,
    /// The line of small print beside the board.
    pub caption: Value,
    pub result: Option<ResultCard>,
}

impl Frame {
    pub(super) fn of<G: Playable>(session: &Session<G>, greeting: Greeting) -> Self {
        let shown = session.shown();
        let origin = &shown.meta.origin;
        let is_watching = session.is_watching_another();
        let is_race = origin.is_raced() || origin.is_reply();
        let is_as_sent = session.is_as_sent() && !is_watching;
        let best = if session.game().variant().is_timed() {
            session.best_time().map_or("–".into(), figure::time)
        } else {
            session.shown_best().to_string()
        };
        Self {
            is_busy: session.is_waiting(),
            score: session.game().progress().score,
            best,
            has_best: !is_race && !is_as_sent && !shown.game.is_puzzle(),
            is_assisted: shown.progress().is_assisted,
            slot: session.slot().clone(),
            may_finish_race: session.saved().may_finish_race() && !is_watching,
            is_as_sent,
            caption: caption(session, greeting),
            result: None,
        }
    }
}

/// What a game says of its win or its end.
#[derive(PartialEq)]
pub struct ResultWords {
    /// It takes the place of the game's usual headline.
    pub verdict: Option<Verdict>,
    /// For where there is no verdict.
    pub cause: Phrase,
    /// The game has a main button of its own, and takes the input that confirms it.
    pub has_own_next_step: bool,
}

#[derive(PartialEq)]
pub struct ResultCard {
    pub words: ResultWords,
    pub is_new_best: bool,
    /// A race has none, as its verdict has both sides' figures.
    pub tally: Option<Tally>,
    /// `None` after a win that the player can play on from, or if the game has its own.
    pub next_step: Option<NextStep>,
    pub may_dismiss: bool,
}

#[derive(PartialEq)]
pub struct Tally {
    /// The score, or the time.
    pub figure: String,
    pub is_timed: bool,
    pub peak: u64,
    pub moves: u64,
}

impl ResultCard {
    pub(super) fn of<G: Playable>(session: &Session<G>, words: ResultWords) -> Self {
        let saved = session.saved();
        let origin = &saved.meta.origin;
        let progress = session.game().progress();
        let tally = Tally {
            figure: match progress.time {
                Some(time) => figure::time(time),
                None => progress.score.to_string(),
            },
            is_timed: progress.time.is_some(),
            peak: progress.peak,
            moves: progress.moves,
        };
        let has_tally = !origin.is_reply() && origin.rival().is_none();
        let is_end = saved.shows_end() || !saved.meta.shows_win;
        let has_next_step = is_end && !words.has_own_next_step;
        Self {
            words,
            is_new_best: session.holds_best(),
            tally: has_tally.then_some(tally),
            next_step: has_next_step.then_some(session.next_step()),
            may_dismiss: !origin.is_reply(),
        }
    }

    /// What its main button asks for.
    pub(super) fn main_input<Own>(&self) -> Input<Own> {
        match self.next_step {
            None => Input::Dismiss,
            Some(NextStep::NewGame) => Input::NewGame,
            Some(NextStep::Leave) => Input::Leave,
            Some(NextStep::Retry) => Input::Restart,
            Some(NextStep::SendResult | NextStep::SendChallenge) => Input::Share,
            Some(NextStep::Rematch) => Input::Rematch,
        }
    }
}

/// What the caption says of the player's own game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Greeting {
    /// The game was under way when the page opened.
    Resumed,
    /// How to play, until a newcomer first scores.
    Welcome,
    Nothing,
}

impl Greeting {
    pub fn new<G: Playable>(session: &Session<G>, owns_page: bool) -> Self {
        let progress = session.saved().progress();
        if progress.moves > 0 && !progress.is_over {
            Self::Resumed
        } else if session.is_newcomer() && owns_page {
            Self::Welcome
        } else {
            Self::Nothing
        }
    }

    pub fn follow<G: Playable>(&mut self, event: &Event<G>, session: &Session<G>) {
        let is_over = match self {
            Self::Resumed => matches!(
                event,
                Event::Played(..) | Event::GameChanged | Event::SyncedFromTab(_)
            ),
            Self::Welcome => session.game().progress().score > 0,
            Self::Nothing => false,
        };
        if is_over {
            *self = Self::Nothing;
        }
    }
}

fn caption<G: Playable>(session: &Session<G>, greeting: Greeting) -> Value {
    let shown = session.shown();
    let is_beside = session.is_watching_another() || *session.slot() == Slot::Beside;
    match &shown.meta.origin {
        Origin::Practice => shown.game.practice_name().into(),
        Origin::Own if is_beside => Text::EarlierGame.into(),
        Origin::Own if greeting == Greeting::Resumed => Text::Resumed.into(),
        Origin::Own if greeting == Greeting::Welcome => G::WELCOME.into(),
        origin => match shown.race_target() {
            Some(target) => Value::Joined(" · ", vec![describe_origin(origin), target.into()]),
            None => describe_origin(origin),
        },
    }
}

pub fn describe_origin(origin: &Origin) -> Value {
    match origin {
        Origin::Own => Value::default(),
        Origin::Daily(day) => Text::DailyOf.with(Value::Day(day.0.clone())).into(),
        Origin::Shared => Text::SharedGame.into(),
        Origin::Imported => Text::ImportedGame.into(),
        Origin::Practice => Text::PracticeGame.into(),
        Origin::Puzzle => Text::ModePuzzle.into(),
        Origin::Race(rival) => Text::RaceWith.with(rival.opponent.text()).into(),
        Origin::Reply(_) => Text::ReplyGame.into(),
        Origin::Rematch => Text::RematchGame.into(),
    }
}
