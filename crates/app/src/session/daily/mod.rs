//! The daily game: the same for everyone on a date, with a result for each day and a streak.

mod opening;
mod standing;
mod streak;
mod tries;

pub use standing::{Daily, DailyDay, DailyResult};
pub use streak::Streak;
pub(super) use tries::first_id;

/// The history lists all daily puzzles together, though their goals differ.
pub const DAILY_CATEGORY: &str = "daily";
