//! Snake: a seeded [`Game`] that advances by [`Game::tick`] and owns no clock.
//!
//! ```
//! use tilecade::snake::{End, Game, Rules};
//! use tilecade::{Direction, Seed};
//!
//! let mut game = Game::new(Rules::default(), Seed::from("hello"));
//! game.turn(Direction::Up);
//! while game.tick().is_some() {}
//! assert_eq!(game.end(), Some(End::Wall));
//! assert_eq!(game.head().row, 0);
//! ```

mod free_cells;
mod game;
mod obstacles;
pub mod options;
pub mod record;
pub mod replay;
mod rules;
mod status;
pub mod style;
pub mod ticker;
pub mod trail;

pub use game::{Diff, End, Game, MAX_TICKS};
pub use rules::{Rules, Walls};
pub use status::Status;
