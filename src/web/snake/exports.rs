//! What `www/element/game-snake.js` calls. `docs/api.md` describes the element's methods.

use super::menu::Menu;
use super::player::Player;
use crate::web::app::App;
use crate::web::shell::Shell;
use crate::web::words::Words;
use wasm_bindgen::prelude::*;

/// A mounted game of Snake. Freeing it saves it, and stops its clock and listeners.
#[wasm_bindgen]
pub struct GameSnake(App<Player>);

#[wasm_bindgen]
impl GameSnake {
    /// Fills the shell's shadow root.
    #[wasm_bindgen(constructor)]
    pub fn new(shell: Shell) -> Self {
        Self(App::new(|link| Player::new(shell, link)))
    }

    /// Starts or resumes the clock.
    pub fn start(&self) {
        self.0.update(Player::start);
    }

    /// Stops the clock, and saves.
    pub fn pause(&self) {
        self.0.update(Player::pause);
    }

    /// Queues a turn without starting the clock. Returns whether it was taken.
    pub fn turn(&self, direction: &str) -> Result<bool, JsValue> {
        self.0.update(|player| match direction.parse() {
            Ok(direction) => Ok(player.session.game.turn(direction)),
            Err(error) => Err(player.frame.words.throw(&error)),
        })
    }

    /// Advances one tick while the clock is stopped. Returns whether it did.
    pub fn step(&self) -> bool {
        self.0.update(Player::step)
    }
}

game_exports!(GameSnake);

/// The menu of a mounted Snake.
#[wasm_bindgen]
pub struct MenuSnake(App<Menu>);

#[wasm_bindgen]
impl MenuSnake {
    #[wasm_bindgen(constructor)]
    pub fn new(shell: Shell, game: &GameSnake) -> Self {
        Self(App::new(|link| Menu::new(shell, game.0.link(), link)))
    }

    pub fn open(&self, panel: &str) {
        self.0.update(|menu| menu.show(panel));
    }
}

menu_exports!(MenuSnake);
