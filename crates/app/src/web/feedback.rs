//! Sound and vibration. They follow the session's events, and change nothing.

use super::shell::{Shell, field};
use crate::session::settings::{Sound, Vibration};
use crate::session::{Cue, Event, Game, Session};
use js_sys::Array;
use wasm_bindgen::JsValue;

pub fn follow<G: Game>(event: &Event<G>, session: &Session<G>, shell: &Shell) {
    let Some(cue) = Cue::of(event, session.saved()) else {
        return;
    };
    if session.settings().get::<Sound>() == Sound::On {
        sound(cue, shell);
    }
    if !cue.vibration().is_empty()
        && session.settings().get::<Vibration>() == Vibration::On
        && can_vibrate(shell)
    {
        let pattern: Array = cue.vibration().iter().copied().map(JsValue::from).collect();
        shell.window().navigator().vibrate_with_pattern(&pattern);
    }
}

pub fn sound(cue: Cue, shell: &Shell) {
    shell.sound(cue.into(), cue.step());
}

pub fn can_vibrate(shell: &Shell) -> bool {
    field(&shell.window().navigator(), "vibrate").is_function()
}
