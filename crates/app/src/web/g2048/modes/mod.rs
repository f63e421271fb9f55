//! What each mode adds to the screen: a [`ModeView`], with its markup in the strip under the board.

mod picker;
mod power_ups;
mod puzzle;
mod race;
mod sprint;

pub use race::RivalsPanel;

use crate::session::input::Input;
use crate::session::{Event, Session, Verdict};
use crate::web::asset;
use crate::web::context::Context;
use crate::web::dom::Node;
use std::any::Any;
use tilecade::g2048::Game;
use tilecade::g2048::modes::Mode;
use wasm_bindgen::JsValue;

/// The views that the game on the screen needs. A race can be run in any mode.
fn views_for(cx: &Context<Game>) -> Vec<Box<dyn ModeView>> {
    let own: Option<Box<dyn ModeView>> = match cx.game().mode_config().mode() {
        Mode::PowerUps => Some(Box::new(power_ups::Tray::new(cx))),
        Mode::Sprint => Some(Box::new(sprint::Clock::new(cx))),
        Mode::Puzzle => Some(Box::new(puzzle::Task::new(cx))),
        _ => None,
    };
    own.into_iter()
        .chain(race::RivalView::new(cx).map(|rival| Box::new(rival) as _))
        .collect()
}

/// It lives for as long as one game is on the screen, in one language.
trait ModeView: Any {
    /// Returns whether it took the input.
    fn input(&mut self, _input: Input, _cx: &mut Context<Game>) -> bool {
        false
    }

    fn follow(&mut self, _event: &Event<Game>, _cx: &mut Context<Game>) {}

    fn draw(&mut self, cx: &Context<Game>);

    /// What the result says of a finished game, if not "Game over".
    fn verdict(&self, _cx: &Context<Game>) -> Option<Verdict> {
        None
    }

    /// Its field of the element's `state`.
    fn state(&self, _session: &Session<Game>) -> Option<(&'static str, JsValue)> {
        None
    }
}

pub struct Modes {
    views: Vec<Box<dyn ModeView>>,
    /// The id of the game that they are for.
    game: Option<u64>,
}

impl Modes {
    pub fn new(cx: &mut Context<Game>) -> Self {
        power_ups::offer_way_out(cx);
        Self {
            views: Vec::new(),
            game: None,
        }
    }

    /// Makes the views again, if another game has taken the screen.
    fn catch_up(&mut self, cx: &Context<Game>) {
        let id = cx.session().saved().meta.id;
        if self.game.replace(id) != Some(id) {
            self.views.clear();
            self.views = views_for(cx);
            cx.root.flag("data-strip", !self.views.is_empty());
        }
    }

    pub fn input(&mut self, input: Input, cx: &mut Context<Game>) -> bool {
        self.views.iter_mut().any(|view| view.input(input, cx))
    }

    pub fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        if matches!(event, Event::GameChanged | Event::SyncedFromTab(_)) {
            self.game.take_if(|_| matches!(event, Event::GameChanged));
            power_ups::withdraw_notices(cx);
        }
        self.catch_up(cx);
        self.views
            .iter_mut()
            .for_each(|view| view.follow(event, cx));
    }

    pub fn draw(&mut self, cx: &Context<Game>) {
        self.catch_up(cx);
        self.views.iter_mut().for_each(|view| view.draw(cx));
    }

    pub fn translate(&mut self) {
        self.game = None;
    }

    pub fn verdict(&self, cx: &Context<Game>) -> Option<Verdict> {
        let of_mode = || self.views.iter().find_map(|view| view.verdict(cx));
        cx.session().saved().verdict().or_else(of_mode)
    }

    pub fn state(&self, session: &Session<Game>) -> impl Iterator<Item = (&'static str, JsValue)> {
        self.views.iter().filter_map(|view| view.state(session))
    }
}

/// Makes a callback for a timer or a listener, that leads back to the view.
fn callback<V: ModeView, T>(
    cx: &Context<Game>,
    call: fn(&mut V, T, &mut Context<Game>),
) -> impl Fn(T) + use<V, T> {
    cx.callback(move |board, value, cx| {
        if let Some(view) = board
            .modes
            .views
            .iter_mut()
            .find_map(|view| (&mut **view as &mut dyn Any).downcast_mut())
        {
            call(view, value, cx);
        }
    })
}

/// A template of `modes.html`, which is in the page until this is dropped.
struct Piece(Node);

impl Piece {
    fn new(template: &str, place: &str, cx: &Context<Game>) -> Self {
        let templates = Node::parse(
            &cx.shell,
            asset!("crates/app/src/web/g2048/modes/modes.html"),
        );
        let node = cx
            .root
            .find(place)
            .add(templates.find(&format!("#{template}")).instantiate());
        cx.words().translate(&node);
        Self(node)
    }
}

impl std::ops::Deref for Piece {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0
    }
}

impl Drop for Piece {
    fn drop(&mut self) {
        // The focus must not vanish with the button that has it.
        if let Some(frame) = self.within(".frame").filter(|_| self.holds_focus()) {
            frame.find(".board").focus_soon();
        }
        self.remove();
    }
}
