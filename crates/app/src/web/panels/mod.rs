//! Panels: what the dialog shows, one at a time. A panel borrows the session, and answers with a [`Reply`].

pub mod chart;
mod choices;
mod daily;
mod dialog;
mod files;
mod history;
mod invitation;
mod listen;
mod open;
mod preview;
mod restore;
mod settings;
pub mod share;
mod transfer;

pub use choices::describe;
pub use dialog::Dialog;
pub use files::Files;
pub use open::{Panels, consult};
pub use preview::PreviewPanel;
pub use restore::RestorePanel;
pub use share::Share;
pub use transfer::download;

use super::app::Link;
use super::dom::Node;
use super::host::Host;
use super::playable::Playable;
use super::shell::Shell;
use super::words::Words;
use crate::session::input::Input;
use crate::session::{Command, Event, Saved, Session, Sharing};
use invitation::Invitation;
use std::any::Any;
use std::str::FromStr;
use tilecade_words::{Error, Text};
use wasm_bindgen::JsValue;
use web_sys::KeyboardEvent;

pub trait Panel<G: Playable>: Any {
    /// The id of its `<template>`, and its title.
    fn template(&self) -> (&'static str, Text);

    /// A staged panel shows a board of its own in the game's place, and leaves that in view.
    fn is_staged(&self) -> bool {
        false
    }

    /// Takes what the player does on a staged panel's board.
    fn input(&mut self, _input: Input, _sheet: &Sheet<G>) -> Answer<G> {
        Ok(Reply::Stay)
    }

    /// Fills in a fresh copy of the template.
    fn fill(&mut self, _sheet: &Sheet<G>) -> Answer<G> {
        Ok(Reply::Stay)
    }

    fn act(&mut self, _control: &Control, _sheet: &Sheet<G>) -> Answer<G> {
        Ok(Reply::Stay)
    }

    fn key(&mut self, _key: &KeyboardEvent, _sheet: &Sheet<G>) {}

    fn follow(&mut self, _event: &Event<G>, _sheet: &Sheet<G>) {}

    /// The database has answered, so what was unread may be there, and another tab may have changed it.
    fn refresh(&mut self, _sheet: &Sheet<G>) -> Answer<G> {
        Ok(Reply::Stay)
    }
}

pub enum Reply<G: Playable> {
    Stay,
    Close,
    /// If this puts another game on the screen, the panel closes.
    Run(Command<G>),
    Open(Box<dyn Panel<G>>),
    Replay(Saved<G>),
    /// A file, or text.
    Import(JsValue),
}

/// An error is shown at the foot of the panel.
pub type Answer<G> = Result<Reply<G>, Error>;

/// A button with a `data-do` that was pressed, or a field with a `name` that was changed.
pub struct Control(pub Node);

impl Control {
    pub fn action<A: FromStr>(&self) -> Option<A> {
        self.0
            .get_attribute("data-do")
            .or_else(|| self.0.get_attribute("name"))?
            .parse()
            .ok()
    }
}

/// What a panel may use.
pub struct Sheet<'a, G: Playable> {
    pub session: &'a Session<G>,
    pub dialog: &'a Dialog,
    /// The panel's own content.
    pub body: &'a Node,
    pub words: Words,
    pub shell: &'a Shell,
    link: &'a Link<Host<G>>,
}

impl<G: Playable> Sheet<'_, G> {
    /// Makes a callback for a frame or a task, that leads back to the panel while it is open.
    pub fn callback<P: Panel<G>, T>(
        &self,
        call: fn(&mut P, T, &Sheet<G>) -> Answer<G>,
    ) -> impl Fn(T) + use<G, P, T> {
        let link = self.link.clone();
        move |value| {
            consult(&link, |panel, sheet| {
                match (panel as &mut dyn Any).downcast_mut() {
                    Some(panel) => call(panel, value, sheet),
                    None => Ok(Reply::Stay),
                }
            });
        }
    }
}

/// A panel that is all in its template.
struct Plain(&'static str, Text);

impl<G: Playable> Panel<G> for Plain {
    fn template(&self) -> (&'static str, Text) {
        (self.0, self.1)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        G::fill_extras(sheet);
        Ok(Reply::Stay)
    }
}

/// The panel that the input asks for, of those that every game has.
pub fn shared<G: Playable>(input: Input, session: &Session<G>) -> Option<Box<dyn Panel<G>>> {
    Some(match input {
        Input::Menu => Box::new(Plain("menu", Text::PanelMenu)),
        Input::Learn => Box::new(Plain("learn", Text::PanelLearn)),
        Input::Help => Box::new(Plain("help", Text::PanelHelp)),
        Input::Choices => Box::new(choices::Choices),
        Input::History => Box::new(history::History::default()),
        Input::Files => Box::new(files::Files),
        Input::Settings => Box::new(settings::Settings),
        Input::Share => sharing(session.shown(), session),
        _ => return None,
    })
}

/// The panel that shares that game.
fn sharing<G: Playable>(saved: &Saved<G>, session: &Session<G>) -> Box<dyn Panel<G>> {
    match session.sharing(saved) {
        Sharing::Game(game) => game.share(),
        Sharing::DailyResult => Box::new(daily::DailyPanel),
        Sharing::Challenge(game) => Invitation::challenge(game),
        Sharing::Reply(reply) => Invitation::reply(reply, !saved.meta.origin.is_reply()),
    }
}
