//! Questions to the coach, and what is said when it cannot answer.

use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::notices::Notice;
use crate::g2048::effect::Effect2048;
use crate::g2048::message::{Asker, CoachAnswer, Message2048};
use crate::session::settings::HelpRule;
use crate::session::{Origin, Saved};
use serde::de::DeserializeOwned;
use tilecade::g2048::Game;
use tilecade_coach::endgame::is_endgame;
use tilecade_coach::question::{self, Question, decode};
use tilecade_words::{Error, Text};

/// What is said when the coach cannot be reached. Its next answer, or another game, takes them back.
pub const FAILURES: &[Text] = &[Text::CoachFailed, Text::CoachOffline];

/// Fails, with the reason, if the coach has nothing to say to the page's own script in that game.
pub fn admit_call(game: &Game, cx: &Context<Game>) -> Result<(), Error> {
    question::admit(game, cx.page.help == HelpRule::On)
}

/// The same for the player, whose help the page may have turned off.
pub fn admit(saved: &Saved<Game>, cx: &Context<Game>) -> Result<(), Error> {
    if is_forbidden(saved, cx) {
        return Err(Error::new(Text::HelpIsOff));
    }
    admit_call(&saved.game, cx)
}

/// A game that was set up or played on stays without help when it is over, as it may be a copy of one that is not.
pub fn is_forbidden(saved: &Saved<Game>, cx: &Context<Game>) -> bool {
    let may_be_a_copy = saved.meta.origin == Origin::Practice && !is_endgame(&saved.game);
    cx.page.help == HelpRule::Off && (may_be_a_copy || !saved.progress().is_over)
}

/// The answer always comes as a later message, even if the question could not be put.
pub fn ask(asker: Asker, question: Result<Question, Error>, cx: &mut Context<Game>) {
    match question {
        Ok(question) => cx.emit_own(Effect2048::AskCoach(asker, question)),
        Err(error) => cx.send_next(Message2048::Answered(asker, Err(error))),
    }
}

pub fn read<T: DeserializeOwned>(answer: CoachAnswer) -> Result<T, Error> {
    decode(&answer?)
}

/// A coach that a new release has taken off the server comes back with a reload, which a saved game survives.
pub fn complain(error: Error, cx: &mut Context<Game>) {
    let store = &cx.session().platform().store;
    let is_saved = store.name().is_some() && store.failure().is_none();
    let offers_reload = error.text() == Text::CoachFailed && cx.page.is_fullpage && is_saved;
    let mut notice = Notice::new(error);
    if offers_reload {
        notice = notice.button(Text::Reload, Input::Reload);
    }
    cx.withdraw(FAILURES);
    cx.complain(notice);
}
