//! What a page can ask of the small 2048: its attributes and its methods. `docs/crate.md` describes them.

use super::Game2048;
use crate::g2048::formats::board_code;
use crate::g2048::options::{read_fours, read_size};
use crate::g2048::{Game, Rules};
use crate::web::frame::{Frame, read_direction};
use crate::web::values::{cells_of, object};
use js_sys::Object;
use wasm_bindgen::prelude::*;

/// The game that the attributes describe.
pub fn first_game(frame: &Frame) -> Game {
    let seed = frame.begin_game(None);
    if frame.attribute("mode").as_deref() != Some("classic") {
        frame.refuse("mode");
    }
    frame.read_attributes(|attributes| {
        let size = read_size(attributes);
        let fours = read_fours(attributes);
        let from_board = attributes.parsed("board", |code| {
            Game::from_board(board_code::read(code, size)?, fours, seed)
        });
        let size = size.unwrap_or_default();
        from_board.unwrap_or_else(|| Game::new(Rules { size, fours }, seed))
    })
}

// Every method takes `&self`. With `&mut self`, wasm-bindgen would throw when a page's listener calls back in.
#[wasm_bindgen]
impl Game2048 {
    /// Makes a move. Returns whether any tile moved.
    #[wasm_bindgen(js_name = move)]
    pub fn play(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] direction: &JsValue,
    ) -> Result<bool, JsError> {
        Ok(self.screen.play(read_direction(direction)?))
    }

    /// Returns whether there was a move to take back.
    pub fn undo(&self) -> bool {
        let Some(diff) = self.screen.game.borrow_mut().undo() else {
            return false;
        };
        self.screen.tiles.borrow_mut().revert(&diff);
        self.screen.report();
        true
    }

    /// Returns whether there was a move to play again.
    pub fn redo(&self) -> bool {
        let Some(diff) = self.screen.game.borrow_mut().redo() else {
            return false;
        };
        self.screen.tiles.borrow_mut().apply(&diff);
        self.screen.report();
        true
    }

    /// The `cells` and `points` after that slide and before its new tile, or `null` if no tile would move.
    pub fn peek(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] direction: &JsValue,
    ) -> Result<JsValue, JsError> {
        let Some((board, points)) = self.screen.game.borrow().peek(read_direction(direction)?)
        else {
            return Ok(JsValue::NULL);
        };
        Ok(object(&[
            ("cells", cells_of(&board)),
            ("points", (points as f64).into()),
        ]))
    }

    /// Starts another game with the same rules. The options may give its `seed`.
    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&self, options: Option<Object>) {
        self.screen.new_game(options);
    }

    /// A plain snapshot.
    pub fn state(&self) -> JsValue {
        state_of(&self.screen.game.borrow())
    }
}

pub fn state_of(game: &Game) -> JsValue {
    let size = game.rules().size;
    let last_move = game.line()[..game.moves()].last();
    object(&[
        ("rows", size.rows().into()),
        ("cols", size.cols().into()),
        ("cells", cells_of(game.board())),
        ("score", (game.score() as f64).into()),
        ("moves", game.moves().into()),
        ("won", game.is_won().into()),
        ("over", game.is_over().into()),
        ("assisted", game.is_assisted().into()),
        (
            "lastMove",
            last_move.map_or(JsValue::NULL, |it| it.name().into()),
        ),
    ])
}
