//! The attributes of `<game-2048>` that decide which game it plays.

use super::slot::rules_name;
use crate::g2048::formats::board_code;
use crate::g2048::{Board, Fours, Game, Rules, Size};
use crate::web::attributes::Attributes;
use crate::web::fresh_seed;
use crate::{Seed, rng};

#[derive(Clone, Copy, PartialEq)]
pub struct Config {
    pub rules: Rules,
    seed: Option<Seed>,
    board: Option<Board>,
}

impl Config {
    pub fn read(attributes: &mut Attributes) -> Self {
        let (rows, cols) = (attributes.number("rows", 2..=8), attributes.number("cols", 2..=8));
        let size = Size::new(rows.unwrap_or(4), cols.unwrap_or(4)).unwrap_or_default();
        let fours = if attributes.one_of("fours", &["50", "10"]) == Some("10") { Fours::Tenth } else { Fours::Half };
        let board = attributes.parsed("board", |code| {
            let board = board_code::read(code, rows.or(cols).map(|_| size))?;
            Game::from_board(board, fours, Seed(0)).map(|_| board)
        });
        let rules = Rules { size: board.map_or(size, |board| board.size()), fours };
        Self { rules, seed: attributes.text("seed").map(|seed| Seed::from(&*seed)), board }
    }

    /// Changes when the attributes do. What the player chose holds only until then.
    pub fn signature(&self) -> u64 {
        let board = self.board.and_then(|board| board_code::write(&board).ok()).unwrap_or_default();
        rng::hash((rules_name(self.rules) + &board).as_bytes()) ^ self.seed.map_or(0, |seed| seed.0)
    }

    pub fn new_game(&self, rules: Rules) -> Game {
        Game::new(rules, self.seed.unwrap_or_else(fresh_seed))
    }

    /// The game that the attributes describe.
    pub fn first_game(&self) -> Game {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let from_board = self.board.and_then(|board| Game::from_board(board, self.rules.fours, seed).ok());
        from_board.unwrap_or_else(|| Game::new(self.rules, seed))
    }

    /// Whether `game` could be the one that the attributes describe.
    pub fn allows(&self, game: &Game) -> bool {
        let setup = game.setup();
        self.seed.is_none_or(|seed| seed == setup.seed)
            && self.board.is_none_or(|board| setup.start.is_some_and(|(start, _)| start == board))
    }
}
