//! Whether the player may have help now. Before the first in a game, they are told what it costs.

use super::coach::asking;
use super::message::Input2048;
use super::save::Undo;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::notices::Notice;
use crate::session::settings::{Controls, HelpRule};
use crate::session::{Command, Game as _};
use tilecade::g2048::Game;
use tilecade::g2048::modes::Mode;
use tilecade_words::{Phrase, Text};

/// Whether both the page and the player have left undo on.
pub fn has_undo(cx: &Context<Game>) -> bool {
    cx.page.help != HelpRule::Off && cx.session().settings().get::<Undo>() == Undo::On
}

/// Whether the page's `controls` leave that help no button.
pub fn is_hidden_help(input: Input<Input2048>, cx: &Context<Game>) -> bool {
    // A staged panel has buttons of its own.
    if cx.page.controls == Controls::Full || cx.panels.is_staged() {
        return false;
    }
    let shows_power_ups =
        cx.page.controls == Controls::Minimal && cx.game().mode_config().mode() == Mode::PowerUps;
    match input {
        Input::Redo | Input::Own(Input2048::Hint) => true,
        Input::Undo | Input::Own(Input2048::Swap | Input2048::Clear) => !shows_power_ups,
        _ => false,
    }
}

pub struct Consent {
    has_coach: bool,
    /// The game whose player has been told what help costs.
    told: Option<u64>,
}

impl Consent {
    pub fn new(has_coach: bool) -> Self {
        Self {
            has_coach,
            told: None,
        }
    }

    /// Returns whether to go ahead with a hint or autoplay, which is called `name`. If not, a notice says why.
    pub fn may_take_advice(
        &mut self,
        name: Text,
        input: Input2048,
        cx: &mut Context<Game>,
    ) -> bool {
        cx.return_to_board();
        if let Some(objection) = self.coach_objection(cx) {
            let notice = Notice::new(Text::CoachObjects.with(objection));
            cx.notices.add(notice.passing());
            return false;
        }
        let may_go_ahead = self.may_take_help(name, Input::Own(input), cx);
        // To ask for the next move is to keep going. The coach's words take the place of the win's card.
        if may_go_ahead && cx.session().saved().shows_result() {
            cx.run(Command::CloseResult);
        }
        may_go_ahead
    }

    /// Why the coach has no advice in this game, if it has none.
    fn coach_objection(&self, cx: &Context<Game>) -> Option<Phrase> {
        let saved = cx.session().saved();
        let game = &saved.game;
        if !self.has_coach {
            Some(Text::NoCoach.into())
        } else if let Err(objection) = asking::admit(saved, cx) {
            Some(objection.into())
        } else if game.is_over() && game.board().is_stuck() {
            Some(Text::ReasonOver.into())
        } else if game.is_puzzle() && game.is_won() {
            Some(Text::PuzzleSolved.into())
        } else if saved.meta.has_ended_early || game.is_over() && game.is_puzzle() {
            Some(Text::Over.into())
        } else {
            None
        }
    }

    /// Before the first help in a game with much at stake, it says what that costs, and returns false.
    pub fn may_take_help(
        &mut self,
        name: Text,
        input: Input<Input2048>,
        cx: &mut Context<Game>,
    ) -> bool {
        let saved = cx.session().saved();
        if !saved.has_much_at_stake() || self.told == Some(saved.meta.id) {
            cx.withdraw(&[Text::WillAssist]);
            return true;
        }
        self.told = Some(saved.meta.id);
        let question = Notice::new(Text::WillAssist.with(name));
        cx.ask(question.button(Text::GoAhead, input).passing());
        false
    }
}
