//! A small 2048 in a page: keys and swipes go to a [`Game`], and its diffs go to the [`Tiles`].

use super::methods::{first_game, state_of};
use super::{Motion, Tiles};
use crate::Direction;
use crate::g2048::Game;
use crate::web::Listener;
use crate::web::dom::find;
use crate::web::frame::{Frame, Look};
use crate::web::swipes::Strokes;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

const LOOK: Look = Look {
    label: "2048",
    markup: r#"<div class="cells"></div><div class="tiles"></div>"#,
    styles: include_str!("../../../style.css"),
};

/// A game of 2048 in a page. Freeing it removes its listeners.
#[wasm_bindgen]
pub struct Game2048 {
    pub(super) screen: Rc<Screen>,
    _listeners: Vec<Listener>,
}

/// Plays 2048 in `host`, by its attributes, until the result is freed.
#[wasm_bindgen]
pub fn mount2048(host: &HtmlElement) -> Result<Game2048, JsValue> {
    let frame = Frame::new(host, &LOOK)?;
    // Each listener keeps a share of the screen, since the browser may call it at any time.
    let screen = Rc::new(Screen {
        game: RefCell::new(first_game(&frame)),
        tiles: RefCell::new(Tiles::new(&find(&frame.root, ".stage"))),
        frame,
    });
    screen.show_board();

    let shared = screen.clone();
    let keys = screen.frame.on_key(move |key| match key.direction() {
        Some(direction) => {
            shared.play(direction);
            true
        }
        None => false,
    });
    let shared = screen.clone();
    let swipes = screen.frame.on_swipe(Strokes::One, move |direction| {
        shared.play(direction);
    });
    let shared = screen.clone();
    let button = screen.frame.on_new_game(move || shared.new_game());

    let mut listeners = swipes;
    listeners.push(keys);
    listeners.extend(button);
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
        let had_won = self.game.borrow().is_won();
        let Some(diff) = self.game.borrow_mut().play(direction) else {
            return false;
        };
        self.tiles.borrow_mut().apply(&diff);
        self.report(had_won);
        true
    }

    pub fn new_game(&self) {
        let rules = self.game.borrow().rules();
        self.game.replace(Game::new(rules, self.frame.seed()));
        self.show_board();
        self.report(false);
    }

    fn show_board(&self) {
        let game = self.game.borrow();
        self.tiles.borrow_mut().show(game.board(), Motion::Dealt);
        self.frame.show_score(game.score(), news_of(&game));
    }

    /// Shows the score, and tells the page of a change.
    pub fn report(&self, had_won: bool) {
        let game = self.game.borrow();
        self.frame.show_score(game.score(), news_of(&game));
        let state = state_of(&game);
        let is_new_win = game.is_won() && !had_won;
        let is_over = game.is_over();
        // The page's listeners may play, and so borrow the game themselves.
        drop(game);
        self.frame.raise("game-change", &state);
        if is_new_win {
            self.frame.raise("game-win", &state);
        }
        if is_over {
            self.frame.raise("game-over", &state);
        }
    }
}

fn news_of(game: &Game) -> &'static str {
    match (game.is_over(), game.is_won()) {
        (true, _) => "Game over",
        (false, true) => "You made 2048!",
        (false, false) => "",
    }
}
