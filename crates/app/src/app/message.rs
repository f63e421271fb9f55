//! All that can happen to the app.

use super::gamepad::PadPress;
use super::input::Input;
use super::page::{Attributes, Device};
use super::panels::message::PanelMessage;
use super::playable::Playable;
use super::taps::Tap;
use crate::session::{Command, Platform};
use tilecade::input::Key;
use tilecade_words::{Error, Phrase, Text};

pub enum Message<G: Playable> {
    /// A button or a swipe.
    Input(Input<G::Input>),
    Key {
        key: Key,
        /// The key is being held down.
        is_repeat: bool,
    },
    Pad(PadPress),
    /// It is [taken](super::effect::Effect::Taken) if it must press nothing.
    Tap(Tap),
    /// The button of the notice that has that text.
    NoticePressed(Text),
    NoticeClosed(Text),
    Panel(PanelMessage),
    /// A file or a text has been dropped, pasted or picked.
    Received(Result<Vec<u8>, Error>),
    Call(Call<G>),
    Page(PageMessage<G>),
    /// The database has answered.
    Stored,
    SpeechDue,
    /// The clock has another minute, or the page is back in view. The date may have changed.
    Minute,
    Own(G::Message),
}

/// One of the element's methods. It is taken if it plays an action, and a refusal is thrown.
pub enum Call<G: Playable> {
    Run(Command<G>),
    /// `openLink()` has been called, but must wait for the language.
    ExpectLink,
    OpenLink(String),
    /// With the rival's link.
    Race(String),
    /// Close panels until that many are left.
    ClosePanels(usize),
}

pub enum PageMessage<G: Playable> {
    /// The game has been mounted, or its attributes have changed.
    Configured(Box<Attributes<G>>, Platform, Device),
    DeviceChanged(Device),
    LanguageLoaded,
    /// A failure that the game survives, such as a language that did not load.
    Failed(Phrase),
    /// The player can no longer see or steer the game.
    Hidden,
    /// The reader has scrolled away, or has clicked something else in the page.
    Left,
    Removed,
}
