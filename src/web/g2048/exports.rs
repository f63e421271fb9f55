//! What `www/element/game-2048.js` and the panels call.

use super::player::Player;
use super::saved::{Saved, Step};
use super::slot::{Slot, rules_name};
use crate::Error;
use crate::g2048::formats::{board_code, record, vrs};
use crate::web::app::App;
use crate::web::input::Input;

use crate::web::shell::Shell;
use crate::web::words::Words;
use wasm_bindgen::prelude::*;

/// A mounted game of 2048. Freeing it removes its listeners.
#[wasm_bindgen]
pub struct Game2048(App<Player>);

/// The element's own methods. `docs/api.md` describes them.
#[wasm_bindgen]
impl Game2048 {
    /// Fills the shell's shadow root.
    #[wasm_bindgen(constructor)]
    pub fn new(shell: Shell) -> Self {
        Self(App::new(|link| Player::new(shell, link)))
    }

    /// Returns whether anything moved.
    #[wasm_bindgen(js_name = move)]
    pub fn play(&self, direction: &str) -> Result<bool, JsValue> {
        self.try_update(|player| Ok(player.step(Step::Move(direction.parse()?))))
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&self) -> bool {
        self.0.update(|player| player.step(Step::Undo))
    }

    /// Returns whether there was a move to play again.
    pub fn redo(&self) -> bool {
        self.0.update(|player| player.step(Step::Redo))
    }

    /// The game as `"tilecade"`, `"vrs"` or `"board"` text.
    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(&self, format: &str) -> Result<String, JsValue> {
        self.try_update(|player| match format {
            "tilecade" => Ok(record::write(player.session.game())),
            "vrs" => vrs::write(player.session.game()),
            "board" => board_code::write(player.session.game().board()),
            _ => Err(Error::new("bad-choice").quoting(format).with("tilecade, vrs, board")),
        })
    }

    fn try_update<T>(&self, change: impl FnOnce(&mut Player) -> Result<T, Error>) -> Result<T, JsValue> {
        self.0.update(|player| change(player).map_err(|error| player.frame.words.throw(&error)))
    }
}

/// The panels' way to the game: the `Port` of `menu/port.rs`.
#[wasm_bindgen]
impl Game2048 {
    /// The name of the slot being played.
    pub fn slot(&self) -> String {
        self.0.update(|player| player.session.slot.name())
    }

    /// Plays the game in that slot, after putting `saved` there unless it is empty.
    pub fn open(&self, slot: &str, saved: &str) {
        if let Some(slot) = Slot::from_name(slot) {
            self.0.update(|player| player.open(slot, Saved::read(saved).ok()));
        }
    }

    /// The rules and the board code, with a colon between.
    pub fn position(&self) -> String {
        self.0.update(|player| {
            let game = player.session.game();
            rules_name(game.rules()) + ":" + &board_code::write(game.board()).unwrap_or_default()
        })
    }

    /// Marks the game assisted.
    pub fn assist(&self) {
        self.0.update(|player| player.step(Step::Assist));
    }

    /// Until the game changes, a key or swipe in these directions, one bit each, goes to the menu.
    pub fn hold(&self, directions: u8) {
        self.0.update(|player| player.held.set(directions));
    }

    /// Goes back to the player's own game.
    pub fn leave(&self) {
        self.0.update(|player| player.handle(Input::Leave));
    }

    /// Follows a change in the store.
    pub fn refresh(&self) {
        self.0.update(|player| player.handle(Input::Refresh));
    }
}

game_exports!(Game2048);
