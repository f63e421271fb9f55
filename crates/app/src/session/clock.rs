//! The time, and the date.

/// A date on the player's own calendar, as `YYYY-MM-DD`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day(pub String);

impl Day {
    pub fn is_monday(&self) -> bool {
        let mut numbers = self.0.split('-').flat_map(str::parse::<u32>);
        let year = numbers.next().unwrap_or(1);
        let month = numbers.next().unwrap_or(1);
        let day = numbers.next().unwrap_or(1);
        // Zeller's congruence. Its year starts in March, so that a leap day comes last.
        let year = if month < 3 { year - 1 } else { year };
        let month = if month < 3 { month + 12 } else { month };
        let leap_days = year / 4 - year / 100 + year / 400;
        let days_since_saturday = (day + 13 * (month + 1) / 5 + year + leap_days) % 7;
        days_since_saturday == 2
    }
}

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds since some moment, on a clock that never goes back.
    fn uptime(&self) -> u64;
    /// The date that is `days_before` the one that `time` falls on.
    fn day(&self, time: u64, days_before: usize) -> Day;
}
