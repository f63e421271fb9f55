//! All that the app can ask the browser to do.

use super::message::Message;
use super::playable::Playable;
use crate::session::Cue;
use crate::session::settings::Theme;
use tilecade::Direction;
use tilecade_words::{Error, Phrase, Value};

pub enum Effect<G: Playable> {
    /// The answer to whoever sent the message: the key is the game's, or the call has done something.
    Taken,
    /// The answer to a call that is refused.
    Throw(Error),
    /// Send this message, once the present one has been drawn.
    Send(Message<G>),
    /// Leave the screen as it is, since it has changed little and another message is about to come.
    SkipDrawing,
    Raise(PageEvent),
    /// The store has something to read or to write.
    WakeSaves,
    /// With the player's setting. The answer is `LanguageLoaded`, if that means another language.
    ChooseLanguage(&'static str),
    /// Put all that shows into the language that has loaded.
    Translate,
    Sound(Cue),
    Vibrate(Cue),
    /// Tell a screen reader.
    Speak(Value),
    /// Send `SpeechDue` after that many milliseconds.
    StartSpeechTimer(u32),
    /// Send `Minute` after that many milliseconds.
    StartMinuteTimer(u32),
    Focus(Focus),
    /// For a gamepad: work the control that has the focus, in the panel or on the result.
    PressFocused,
    Reload,
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// Put that text on the clipboard. The answer is `Copied`.
    Copy(String),
    /// Open the system's share sheet. If that is forbidden, the answer is `Copy`.
    Share(String),
    /// Put that into the player's language. The answer is `Send`.
    SendWords(Value),
    Own(G::Effect),
}

/// The element's events. `docs/api.md` describes them.
#[derive(Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "game-")]
pub enum PageEvent {
    Change,
    Win,
    Over,
    LinkClose,
    Look(Theme),
    Panel { is_open: bool },
    PanelDepth(usize),
    Error(Phrase),
}

/// Where the keyboard's focus goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Board,
    /// To the board, but only from somewhere else in the game.
    BoardIfInGame,
    OutOfGame,
    /// To the page that holds the game's iframe.
    OutOfIframe,
    /// To the row of My games that has that index.
    HistoryRow(usize),
    /// To the button that brings deleted games back.
    Undelete,
    /// To the button that stops autoplay.
    Stop,
    /// For a gamepad: to the next control that way, in the panel or on the result.
    Toward(Direction),
}
