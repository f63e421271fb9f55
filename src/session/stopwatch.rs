//! A timed game's clock. The game holds the time that is counted, and this holds the time since.

use super::{Clock, Progress};

#[derive(Default)]
pub struct Stopwatch {
    since: Option<u64>,
}

impl Stopwatch {
    /// Runs if the game is against the clock and under way, and otherwise stops.
    pub fn run_for(&mut self, progress: Progress, clock: &dyn Clock) {
        self.since = progress
            .is_on_the_clock()
            .then(|| self.since.unwrap_or_else(|| clock.uptime()));
    }

    pub fn stop(&mut self) {
        self.since = None;
    }

    /// The milliseconds that the game has yet to count, or `None` while it is stopped.
    pub fn uncounted(&self, clock: &dyn Clock) -> Option<u64> {
        self.since.map(|since| clock.uptime().saturating_sub(since))
    }

    /// The same, for the game to count them.
    pub fn take(&mut self, clock: &dyn Clock) -> Option<u64> {
        let uncounted = self.uncounted(clock)?;
        self.since = self.since.map(|since| since + uncounted);
        Some(uncounted)
    }
}
