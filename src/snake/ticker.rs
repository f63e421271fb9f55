//! A fixed time step, measured by frame timestamps, so that the pace is the same on every screen.

/// After a longer hitch, the snake slows rather than leaping into a wall unseen.
const MOST_CATCH_UP_MS: f64 = 100.0;

/// A tick goes in the frame that is nearest to its time, so it may be this early.
const EARLY_MS: f64 = 4.0;

/// Above this many ticks a second, a glide would last less than two frames.
const FASTEST_GLIDE: f64 = 30.0;

/// The count of three after a pause.
const COUNT_MS: f64 = 1200.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Stopped,
    /// Waits for a frame to give the time, and then that much longer.
    Starting(f64),
    /// Until then.
    Counting(f64),
    /// From then, with no tick yet.
    Leading(f64),
    /// The last tick was due then.
    Ticking(f64),
}

/// Says when Snake's ticks are due. It is told the time, in milliseconds, and starts out stopped.
#[derive(Clone, Default)]
pub struct Ticker {
    phase: Phase,
    /// The snake jumps from cell to cell, and does not glide.
    pub jumps: bool,
}

impl Ticker {
    /// Whether it has been started, and not stopped since.
    pub fn is_running(&self) -> bool {
        self.phase != Phase::Stopped
    }

    /// Whether it is in the count of three that comes before the first tick.
    pub fn is_counting(&self) -> bool {
        matches!(self.phase, Phase::Counting(_) | Phase::Starting(COUNT_MS))
    }

    /// Starts at the next frame, or after a count of three that takes 1.2 seconds.
    pub fn start(&mut self, with_count: bool) {
        self.phase = Phase::Starting(if with_count { COUNT_MS } else { 0.0 });
    }

    /// No tick is due until the next start.
    pub fn stop(&mut self) {
        self.phase = Phase::Stopped;
    }

    /// Whether a tick is due at the time `now`, at that many a second.
    pub fn take_tick(&mut self, now: f64, speed: f64) -> bool {
        match self.phase {
            Phase::Starting(wait) if wait > 0.0 => self.phase = Phase::Counting(now + wait),
            Phase::Counting(end) if now < end => {}
            Phase::Starting(_) | Phase::Counting(_) => self.phase = Phase::Leading(now),
            Phase::Leading(last) | Phase::Ticking(last) => {
                let due = (last + 1000.0 / speed).max(now - MOST_CATCH_UP_MS);
                if due <= now + EARLY_MS {
                    self.phase = Phase::Ticking(due);
                    return true;
                }
            }
            Phase::Stopped => {}
        }
        false
    }

    fn glides(&self, speed: f64) -> bool {
        !self.jumps && speed <= FASTEST_GLIDE
    }

    /// How much of the glide into the last tick's cells is done.
    pub fn progress(&self, now: f64, speed: f64) -> f64 {
        match self.phase {
            Phase::Ticking(last) if self.glides(speed) => {
                ((now + EARLY_MS - last) * speed / 1000.0).clamp(0.0, 1.0)
            }
            _ => 1.0,
        }
    }

    /// How long there will be nothing new to draw, while it runs.
    pub fn idle_time(&self, now: f64, speed: f64) -> f64 {
        match self.phase {
            Phase::Counting(end) => end - now,
            Phase::Leading(last) | Phase::Ticking(last) if !self.glides(speed) => {
                last + 1000.0 / speed - now - EARLY_MS
            }
            _ => 0.0,
        }
    }
}
