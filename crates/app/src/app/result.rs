//! The card at a win or an end.

use super::daily;
use super::input::Input;
use super::playable::Playable;
use crate::session::{NextStep, Session, Verdict, figure};
use tilecade_words::{Phrase, Text, Value};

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
    /// What is said of a daily game, after the cause.
    pub notes: Value,
    /// The game cannot be played on, as it can after a win.
    pub is_end: bool,
    pub is_new_best: bool,
    pub figures: Vec<Figure>,
    /// `None` after a win that the player can play on from, or if the game has its own.
    pub next_step: Option<NextStep>,
    /// It has a way back to the player's own game, beside its main button.
    pub offers_return: bool,
    pub may_dismiss: bool,
    /// Its main button has just put the day's result on the clipboard.
    pub is_copied: bool,
}

/// A number with its name.
#[derive(Debug, PartialEq)]
pub struct Figure {
    pub name: Text,
    pub value: Value,
}

impl Figure {
    pub fn new(name: Text, value: Value) -> Self {
        Self { name, value }
    }
}

impl ResultCard {
    pub(super) fn of<G: Playable>(session: &Session<G>, words: ResultWords) -> Self {
        let saved = session.saved();
        let is_end = saved.shows_end() || !saved.meta.shows_win;
        let has_next_step = is_end && !words.has_own_next_step;
        let next_step = has_next_step.then_some(session.next_step());
        let is_away = !session.slot().is_own();
        Self {
            words,
            notes: daily_notes(session),
            is_end,
            is_new_best: session.holds_best(),
            figures: figures(session),
            next_step,
            offers_return: is_end && is_away && next_step != Some(NextStep::Leave),
            may_dismiss: !saved.meta.origin.is_reply(),
            is_copied: false,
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
            Some(NextStep::ShareDaily) => Input::ShareDaily,
            Some(NextStep::PlayToday) => Input::PlayToday,
        }
    }
}

fn daily_notes<G: Playable>(session: &Session<G>) -> Value {
    let Some((tried, result)) = session.daily_result() else {
        // A lost try would otherwise look like the end of an ordinary game.
        let day = session.saved().meta.origin.day();
        return day.map(daily::name).unwrap_or_default();
    };
    let note = if result.game.meta.id == session.saved().meta.id {
        daily::try_number(result.tries)
    } else {
        Text::FirstResultStands.into()
    };
    Value::Joined(" · ", vec![note, daily::warning(tried)])
}

fn figures<G: Playable>(session: &Session<G>) -> Vec<Figure> {
    let origin = &session.saved().meta.origin;
    let progress = session.game().progress();
    let mut figures = Vec::new();
    // A race's verdict has both sides' figures, and a puzzle's has its moves.
    if origin.is_reply() || origin.rival().is_some() {
        return figures;
    }
    if !session.game().is_puzzle() {
        let name = if progress.time.is_some() {
            Text::Time
        } else {
            Text::Score
        };
        figures.push(Figure::new(name, figure::of(progress)));
    }
    if session.daily_result().is_some() {
        figures.extend(daily::streak_figures(session));
    } else if !figures.is_empty() {
        if G::PEAKS_ARE_TILES {
            figures.push(Figure::new(G::PEAK, Value::Tile(progress.peak)));
            figures.push(Figure::new(Text::Moves, Value::Count(progress.moves)));
        } else {
            // Snake's moves are ticks, which mean nothing to a player.
            figures.push(Figure::new(G::PEAK, Value::plain(progress.peak)));
        }
    }
    figures
}
