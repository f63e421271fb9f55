//! A small 2048 in a page: keys and swipes go to a [`Game`], and its diffs go to the [`Tiles`].

use super::methods::{first_game, state_of};
use super::{Motion, Tiles};
use crate::Direction;
use crate::g2048::Game;
use crate::web::Listener;
use crate::web::dom::find;
use crate::web::frame::Frame;
use crate::web::listening::{listen_for_keys, listen_for_swipes};
use crate::web::swipes::Strokes;
use js_sys::Object;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement};

const MARKUP: &str = r#"<div class="cells"></div><div class="tiles"></div>"#;
const STYLES: &str = include_str!("../../../style.css");

/// A game of 2048 in a page. Freeing it removes its listeners.
#[wasm_bindgen]
pub struct Game2048 {
    pub(super) screen: Rc<Screen>,
    _listeners: Vec<Listener>,
}

/// Plays 2048 in `host`, by its attributes, until the result is freed.
#[wasm_bindgen(js_name = mount2048, unchecked_return_type = "Game2048")]
pub fn mount2048_for_page(host: &HtmlElement) -> Result<JsValue, JsValue> {
    let game = mount2048(host)?;
    // JavaScript frees an object that nothing refers to, and a page need not keep this one.
    let frame = game.screen.frame.clone();
    Ok(frame.keep(game.into()))
}

/// Plays 2048 in `host`, by its attributes, until the result is dropped.
pub fn mount2048(host: &HtmlElement) -> Result<Game2048, JsValue> {
    let frame = Frame::new(host, "2048", MARKUP, STYLES)?;
    let screen = Rc::new(Screen {
        game: RefCell::new(first_game(&frame)),
        tiles: RefCell::new(Tiles::new(&find(&frame.root(), ".stage"))),
        frame,
    });
    screen.show_board();

    // Each listener keeps a share of the screen, since the browser may call it at any time.
    let frame = &screen.frame;
    let shared = screen.clone();
    let mut listeners = listen_for_swipes(frame, Strokes::One, move |direction| {
        shared.play(direction);
    });
    let shared = screen.clone();
    listeners.push(listen_for_keys(frame, move |key| {
        let Some(direction) = key.direction() else {
            return false;
        };
        shared.play(direction);
        true
    }));
    if let Some(button) = frame.new_game_button() {
        let shared = screen.clone();
        listeners.push(Listener::new(&button, "click", move |_: Event| {
            shared.new_game(None)
        }));
    }
    Ok(Game2048 {
        screen,
        _listeners: listeners,
    })
}

/// A game, and what shows it. A `RefCell` lets what is shared be changed, by one borrower at a time.
pub struct Screen {
    pub game: RefCell<Game>,
    pub tiles: RefCell<Tiles>,
    frame: Frame,
}

impl Screen {
    /// Returns whether any tile moved.
    pub fn play(&self, direction: Direction) -> bool {
        let Some(diff) = self.game.borrow_mut().play(direction) else {
            return false;
        };
        self.tiles.borrow_mut().apply(&diff);
        self.report();
        true
    }

    pub fn new_game(&self, options: Option<Object>) {
        let seed = self.frame.begin_game(options);
        let rules = self.game.borrow().rules();
        self.game.replace(Game::new(rules, seed));
        self.show_board();
        self.report();
    }

    fn show_board(&self) {
        let game = self.game.borrow();
        self.tiles.borrow_mut().show(game.board(), Motion::Dealt);
        self.frame.show_score(game.score() as f64, news_of(&game));
    }

    /// Shows the score, and tells the page of a change.
    pub fn report(&self) {
        let game = self.game.borrow();
        self.frame.show_score(game.score() as f64, news_of(&game));
        let state = state_of(&game);
        let is_won = game.is_won();
        let is_over = game.is_over();
        // The page's listeners may play, and so borrow the game themselves.
        drop(game);
        self.frame.report(&state, is_won, is_over);
    }
}

fn news_of(game: &Game) -> &'static str {
    match (game.is_over(), game.is_won()) {
        (true, _) => "Game over",
        (false, true) => "You made 2048!",
        (false, false) => "",
    }
}
