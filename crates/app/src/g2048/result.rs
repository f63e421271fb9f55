//! What the card at a win or an end says in 2048.

use super::modes::strip::Modes;
use super::save::has_undo;
use super::screen::ResultExtras;
use super::speech;
use crate::app::frame::ResultWords;
use crate::session::{Game as _, NextStep, Session, Slot};
use tilecade::g2048::Game;
use tilecade_words::{Text, Value};

/// `None` if no card shows.
pub fn words(session: &Session<Game>, modes: &Modes) -> Option<ResultWords> {
    let saved = session.saved();
    if !saved.shows_end() {
        return saved.meta.shows_win.then(|| ResultWords {
            verdict: None,
            cause: Text::WinNote.into(),
        });
    }
    let cause = if *session.slot() == Slot::Daily {
        Text::DailyDone.with(Value::Count(session.daily().streak as u64))
    } else if saved.game.is_over() {
        speech::ending(&saved.game)
    } else {
        Text::FinishedEarly.into()
    };
    let verdict = modes.verdict(session);
    Some(ResultWords { verdict, cause })
}

pub fn extras(session: &Session<Game>, modes: &Modes) -> ResultExtras {
    let saved = session.saved();
    if !saved.shows_result() {
        return ResultExtras::default();
    }
    let game = &saved.game;
    let shows_end = saved.shows_end();
    // A verdict takes the place of the usual headlines.
    let has_verdict = shows_end && modes.verdict(session).is_some();
    let is_plain_end = matches!(session.next_step(), NextStep::NewGame | NextStep::Leave);
    let may_look_back = shows_end && is_plain_end && !game.is_puzzle() && game.moves() > 0;
    ResultExtras {
        says_win: saved.meta.shows_win && !has_verdict,
        says_over: shows_end && !has_verdict,
        offers_to_go_on: !shows_end,
        offers_review: may_look_back,
        offers_undo: may_look_back && has_undo(session) && game.ruleset().has_free_undo,
    }
}
