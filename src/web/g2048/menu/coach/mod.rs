//! The coach as the player meets it: hints, autoplay, warnings and reviews.
//! The thinking is done by the `coach` crate, in a wasm file of its own.

mod autoplay;
mod bar;
mod engine;
mod hint;
mod review;
mod warning;

pub use engine::Engine;
pub use hint::Caller;
pub use review::Review;

use super::Menu;
use crate::Direction;
use crate::web::app::{Link, after_update};
use crate::web::dom::{Node, window};
use crate::web::handles::{Listeners, Timer};
use crate::web::panels::Dialog;
use crate::web::words::Words;
use bar::Bar;
use engine::{Advice, Position};
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, KeyboardEvent};

pub struct Coach {
    bar: Bar,
    /// The autoplay run under way. Answers to an earlier run carry its number, and are dropped.
    autoplay: Option<u32>,
    runs: u32,
    next_move: Timer,
    /// The position that the hint on show is about, or that autoplay has just made.
    expected: Option<Position>,
    /// What the warning knows about the position on the board.
    watched: Option<(Position, Advice)>,
    is_looking: bool,
    /// The last question failed. Warnings wait, so that the player is told once, not at every move.
    has_failed: bool,
    _listeners: Listeners,
}

impl Coach {
    pub(super) fn new(dialog: &Dialog, link: &Link<Menu>) -> Self {
        let (bar, mut listeners) = (Bar::new(dialog), Listeners::new(&dialog.shell));
        let mut on = |target: &EventTarget, name, act: fn(&mut Menu, &Event)| {
            let link = link.clone();
            listeners.add(target, name, move |event: Event| _ = link.update(|menu| act(menu, &event)));
        };

        on(&bar.root, "click", Menu::press_in_bar);
        on(&window(), "keydown", |menu, event| {
            // The bar's own buttons must stay usable by keyboard.
            let key = event.dyn_ref::<KeyboardEvent>().map(KeyboardEvent::key).unwrap_or_default();
            let is_in_bar = Node::origin_of(event).is_some_and(|origin| origin.within(".coach").is_some());
            if !(is_in_bar && matches!(key.as_str(), " " | "Enter" | "Tab" | "Shift")) {
                menu.stop_autoplay();
            }
        });
        let follower = link.clone();
        listeners.add(&dialog.shell.host(), "game-change", move |_: Event| {
            // If the menu itself caused the change, it is still in mid-update.
            let later = follower.clone();
            if follower.update(Menu::follow_game).is_none() {
                after_update(move || _ = later.update(Menu::follow_game));
            }
        });
        let woken = link.clone();
        let next_move = Timer::new(&dialog.shell, move || _ = woken.update(Menu::ask_for_next_move));
        Self {
            bar,
            autoplay: None,
            runs: 0,
            next_move,
            expected: None,
            watched: None,
            is_looking: false,
            has_failed: false,
            _listeners: listeners,
        }
    }

    /// The game translates the whole frame too, but its wasm lacks the coach's English.
    pub(super) fn set_language(&self, words: &Words) {
        words.translate(&self.bar.root);
        self.bar.say_status(words, self.autoplay.is_some());
    }
}

impl Menu {
    /// Unless the coach made the change itself, what it has said is now out of date.
    fn follow_game(&mut self) {
        if self.position() != self.coach.expected {
            self.coach.expected = None;
            self.stop_autoplay();
            self.coach.bar.clear(&self.dialog.words);
        }
        self.look_for_blunders();
    }

    fn press_in_bar(&mut self, event: &Event) {
        let button = Node::origin_of(event).and_then(|origin| origin.within("[data-do]"));
        match button.and_then(|button| button.get_attribute("data-do")).as_deref() {
            Some("hint") => self.give_hint(None),
            Some("autoplay") => self.toggle_autoplay(),
            Some("pace") => self.coach.bar.change_pace(&self.dialog.words),
            Some("close") => {
                self.stop_autoplay();
                self.coach.bar.close();
            }
            _ => {}
        }
    }

    /// The game has passed on a move that we asked it to hold.
    pub(super) fn answer_held_move(&mut self, direction: Direction) {
        if self.coach.autoplay.is_some() { self.stop_autoplay() } else { self.warn_of(direction) }
    }
}
