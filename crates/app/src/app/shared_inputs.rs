//! What an input means in any game.

use super::context::Context;
use super::daily;
use super::effect::Effect;
use super::input::Input;
use super::notices::Notice;
use super::panels::panel::Panel;
use super::playable::Playable;
use crate::session::options::Chosen;
use crate::session::settings::Sound;
use crate::session::{Command, Cue};
use tilecade_words::Text;

/// Returns whether it means anything now.
pub fn take<G: Playable>(input: Input<G::Input>, cx: &mut Context<G>) -> bool {
    let session = cx.session();
    let saved = session.saved();
    match input {
        Input::NewGame => cx.run(Command::NewGame),
        Input::Restart if session.has_one_start() && saved.progress().is_over => {
            cx.run(Command::Restart);
        }
        Input::BringBack => cx.run(Command::BringBack),
        Input::Resume(id) => cx.run(Command::Resume(id)),
        Input::Finish if saved.may_finish_race() => {
            let question = Notice::new(saved.finish_question());
            cx.ask(question.button(Text::Finish, Input::FinishNow));
        }
        Input::FinishNow => cx.run(Command::FinishRace),
        Input::Rematch => cx.run(Command::Rematch),
        Input::Daily => daily::press_button(cx),
        Input::PlayToday => daily::play_today(cx),
        Input::PlayYesterday => daily::play_yesterday(cx),
        Input::ShareDaily => daily::share(cx),
        Input::Leave => cx.run(Command::GoHome),
        Input::Dismiss if saved.shows_result() && !saved.meta.origin.is_reply() => {
            cx.run(Command::CloseResult);
        }
        Input::Reload => cx.emit(Effect::Reload),
        Input::Sound => toggle_sound(cx),
        Input::Menu => cx.open(Panel::Menu),
        Input::Learn => cx.open(Panel::Learn),
        Input::Help => cx.open(Panel::Help),
        Input::Choices => cx.open(Panel::Choices),
        Input::Calendar => cx.open(Panel::Daily),
        Input::History => cx.open(Panel::History),
        Input::Files => cx.open(Panel::Files),
        Input::Settings => cx.open(Panel::Settings),
        Input::Share => cx.open(Panel::sharing(session.shown(), session)),
        _ => return false,
    }
    true
}

fn toggle_sound<G: Playable>(cx: &mut Context<G>) {
    let sound = match cx.session().settings().get() {
        Sound::On => Sound::Off,
        Sound::Off => Sound::On,
    };
    cx.run(Command::Set {
        name: Sound::FIELD.name.into(),
        value: sound.name().into(),
    });
    // This press is also what lets the browser start its audio.
    if sound == Sound::On {
        cx.emit(Effect::Sound(Cue::Merge(4)));
    }
}
