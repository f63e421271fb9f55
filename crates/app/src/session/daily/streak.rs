//! Runs of days.

use crate::session::Day;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u64,
    pub longest: u64,
}

impl Streak {
    /// `days` are those that count, earliest first.
    pub fn of(days: &[Day], today: Day) -> Self {
        let mut streak = Self::default();
        let mut run = 0;
        let mut last = None;
        for &day in days {
            run = if last == Some(day.plus(-1)) {
                run + 1
            } else {
                1
            };
            last = Some(day);
            streak.longest = streak.longest.max(run);
            // A run is alive until today ends. One who has flown west may have played tomorrow's game already.
            if today.plus(-1) <= day && day <= today.plus(1) {
                streak.current = streak.current.max(run);
            }
        }
        streak
    }
}
