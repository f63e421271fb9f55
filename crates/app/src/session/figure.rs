//! The figure that a game is known by: its score, or its time if it was against the clock.

use super::Progress;
use tilecade_words::Value;

/// It is seen beside the score box, and so its digits are not grouped either.
pub fn of(progress: Progress) -> Value {
    match progress.time {
        Some(milliseconds) => Value::Plain(time(milliseconds)),
        None => Value::plain(progress.score),
    }
}

/// As a stopwatch shows it, such as `1:07.4`.
pub fn time(milliseconds: u64) -> String {
    format!(
        "{}.{}",
        whole_seconds(milliseconds / 1000),
        milliseconds / 100 % 10
    )
}

/// To the millisecond, such as `1:07.432`.
pub fn exact_time(milliseconds: u64) -> String {
    format!(
        "{}.{:03}",
        whole_seconds(milliseconds / 1000),
        milliseconds % 1000
    )
}

/// Such as `1:07`.
pub fn whole_seconds(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// The gap between two times in seconds, such as `1.5`.
pub fn gap(one: u64, other: u64) -> String {
    let tenths = (one / 100).abs_diff(other / 100);
    format!("{}.{}", tenths / 10, tenths % 10)
}
