//! A timed game's clock. The game holds the time that is counted, and this holds the time since.

use super::{Clock, Progress};

#[derive(Default)]
pub struct Stopwatch {
    running: Option<Running>,
}

struct Running {
    /// An uptime.
    since: u64,
    /// The time that had passed by then in another tab.
    carried: u64,
}

impl Stopwatch {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Runs if the game is against the clock and under way, and otherwise stops.
    pub fn run_for(&mut self, progress: Progress, clock: &dyn Clock) {
        if !progress.is_on_the_clock() {
            self.stop();
        } else if !self.is_running() {
            self.start(0, clock);
        }
    }

    fn start(&mut self, carried: u64, clock: &dyn Clock) {
        let since = clock.uptime();
        self.running = Some(Running { since, carried });
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    /// Runs or stops with another tab, which gives what [`Self::counted_until`] gave there.
    pub fn follow(&mut self, counted_until: Option<u64>, clock: &dyn Clock) {
        match counted_until {
            Some(moment) => self.start(clock.now().saturating_sub(moment), clock),
            None => self.stop(),
        }
    }

    /// The milliseconds that the game has yet to count, or `None` while it is stopped.
    pub fn uncounted(&self, clock: &dyn Clock) -> Option<u64> {
        let running = self.running.as_ref()?;
        Some(running.carried + clock.uptime().saturating_sub(running.since))
    }

    /// When those milliseconds began, by the date, since each tab has an uptime of its own.
    pub fn counted_until(&self, clock: &dyn Clock) -> Option<u64> {
        let uncounted = self.uncounted(clock)?;
        Some(clock.now().saturating_sub(uncounted))
    }

    /// The same as [`Self::uncounted`], for the game to count them.
    pub fn take(&mut self, clock: &dyn Clock) -> Option<u64> {
        let uncounted = self.uncounted(clock)?;
        let running = self.running.as_mut()?;
        running.since += uncounted - running.carried;
        running.carried = 0;
        Some(uncounted)
    }
}
