//! The card at a win or an end: what it says, and which buttons it has.

use crate::g2048::save::Undo;
use crate::g2048::speech;
use crate::session::{Game as _, NextStep, Slot, Verdict};
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::frame::{Conditionals, draw_verdict};
use tilecade::g2048::Game;
use tilecade_words::{Text, Value};

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Condition {
    Result,
    Win,
    WinOnly,
    End,
    EndReview,
    EndUndo,
    HasUndo,
}

pub struct ResultCard(Conditionals<Condition>);

impl ResultCard {
    pub fn new(root: &Node) -> Self {
        Self(Conditionals::new(root))
    }

    /// A mode's verdict takes the place of the usual headlines.
    pub fn draw(&mut self, verdict: Option<Verdict>, cx: &Context<Game>) {
        let session = cx.session();
        let game = cx.game();
        let (shows_win, shows_end) = (session.saved().meta.shows_win, session.saved().shows_end());
        let has_verdict = shows_end && verdict.is_some();
        if shows_end || shows_win {
            let cause = match (shows_end, session.slot()) {
                (true, Slot::Daily) => {
                    Text::DailyDone.with(Value::Count(session.daily().streak as u64))
                }
                (true, _) if !game.is_over() => Text::FinishedEarly.into(),
                (true, _) => speech::ending(game),
                (false, _) => Text::WinNote.into(),
            };
            draw_verdict(verdict.filter(|_| shows_end), cause, &cx.root, &cx.words());
        }
        let has_undo = session.settings().get::<Undo>() == Undo::On;
        let is_plain_end =
            matches!(session.next_step(), NextStep::NewGame | NextStep::Leave) && !game.is_puzzle();
        let may_look_back = shows_end && game.moves() > 0 && is_plain_end;
        self.0.show(|condition| match condition {
            Condition::Result => shows_win || shows_end,
            Condition::Win => shows_win && !has_verdict,
            Condition::WinOnly => !shows_end,
            Condition::End => shows_end && !has_verdict,
            Condition::EndReview => may_look_back,
            Condition::EndUndo => may_look_back && has_undo && game.ruleset().has_free_undo,
            Condition::HasUndo => has_undo,
        });
    }
}
