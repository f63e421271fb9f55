//! What the card at a win or an end says in 2048.

use super::coach::asking;
use super::consent::has_undo;
use super::modes::strip::Modes;
use super::screen::ResultExtras;
use super::speech;
use crate::app::context::Context;
use crate::app::result::ResultWords;
use crate::session::{Game as _, NextStep, Origin, Session};
use tilecade::g2048::Game;
use tilecade_coach::endgame::Endgame;
use tilecade_words::Text;

/// `None` if no card shows.
pub fn words(session: &Session<Game>, modes: &Modes) -> Option<ResultWords> {
    let saved = session.saved();
    if !saved.shows_end() {
        return saved.meta.shows_win.then(|| ResultWords {
            verdict: None,
            cause: Text::WinNote.into(),
            has_own_next_step: false,
        });
    }
    let cause = if saved.game.is_over() {
        speech::ending(&saved.game)
    } else {
        Text::FinishedEarly.into()
    };
    let verdict = modes.verdict(session);
    Some(ResultWords {
        verdict,
        cause,
        has_own_next_step: offers_next_endgame(session),
    })
}

/// Whether the card is that of one of the ladder's endgames, solved outside any race.
pub fn offers_next_endgame(session: &Session<Game>) -> bool {
    let saved = session.saved();
    saved.shows_end()
        && saved.game.is_won()
        && saved.meta.origin == Origin::Practice
        && Endgame::of(&saved.game).is_some()
}

pub fn extras(modes: &Modes, cx: &Context<Game>) -> ResultExtras {
    let session = cx.session();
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
    let is_coached_puzzle =
        game.is_puzzle() && saved.meta.origin.rival().is_none() && asking::admit(saved, cx).is_ok();
    let offers_turning_point = shows_end && is_coached_puzzle && saved.meta.origin.day().is_some();
    let offers_review = may_look_back || shows_end && is_coached_puzzle;
    ResultExtras {
        says_win: saved.meta.shows_win && !has_verdict,
        says_over: shows_end && !has_verdict,
        offers_to_go_on: !shows_end,
        offers_next_endgame: offers_next_endgame(session),
        offers_review: offers_review && !offers_turning_point,
        offers_turning_point,
        offers_another_try: offers_next_endgame(session) || session.daily_result().is_some(),
        offers_undo: may_look_back && has_undo(cx) && game.ruleset().has_free_undo,
    }
}
