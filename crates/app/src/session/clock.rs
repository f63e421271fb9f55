//! The time, and the date where the player is.

use super::{Day, MINUTE_MS};

/// Every time zone is a whole number of these from UTC, so a date can begin only at one.
const QUARTER_HOUR_MS: u64 = 15 * MINUTE_MS;

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// Milliseconds since some moment, on a clock that never goes back.
    fn uptime(&self) -> u64;
    /// How many minutes the player's clocks are ahead of UTC at that time.
    fn utc_offset(&self, time: u64) -> i32;

    fn day_at(&self, time: u64) -> Day {
        Day::at(time, self.utc_offset(time))
    }

    fn today(&self) -> Day {
        self.day_at(self.now())
    }

    /// In milliseconds. It steps ahead and does not subtract, since the clocks may change on the way.
    fn time_to_tomorrow(&self) -> u64 {
        let now = self.now();
        let today = self.day_at(now);
        let mut time = now.next_multiple_of(QUARTER_HOUR_MS);
        while self.day_at(time) <= today {
            time += QUARTER_HOUR_MS;
        }
        time - now
    }
}
