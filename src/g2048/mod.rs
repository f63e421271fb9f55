//! 2048: a [`Board`] that knows the rules, and a [`Game`] that remembers every move.
//!
//! ```
//! use tilecade::g2048::{Game, Rules};
//! use tilecade::{Direction, Seed};
//!
//! let mut game = Game::new(Rules::default(), Seed::from("hello"));
//! while !game.is_over() {
//!     // Play the first direction that changes the board.
//!     Direction::ALL.into_iter().find_map(|direction| game.play(direction));
//! }
//! println!("{}\n{} points", game.board(), game.score());
//! assert!(game.undo().is_some() && !game.is_over());
//! ```

mod board;
mod diff;
pub mod formats;
mod game;
pub mod modes;
mod moment;
pub mod options;
mod picture;
mod position;
mod rules;
mod tile;
mod timing;

pub use board::Board;
pub use diff::{Change, Diff};
pub use game::{Game, MAX_MOVES};
pub use moment::Moment;
pub use position::Setup;
pub use rules::{Fours, Rules, Size};
pub use tile::Tile;
