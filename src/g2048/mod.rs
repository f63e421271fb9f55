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

#[doc(hidden)]
pub mod advice;
mod board;
mod diff;
pub mod formats;
mod game;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod modes;
mod picture;
mod position;
#[doc(hidden)]
pub mod reason;
#[doc(hidden)]
pub mod review;
mod rules;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod speech;
#[doc(hidden)]
pub mod story;
#[doc(hidden)]
pub mod study;
mod tile;
mod timing;
#[doc(hidden)]
pub mod tools;
#[doc(hidden)]
pub mod variant;

pub use board::Board;
pub use diff::{Change, Diff};
pub use game::{Game, MAX_MOVES};
pub use rules::{Fours, Rules, Size};
pub use tile::Tile;
