//! A fixed time step, measured by frame timestamps, so that the pace is the same on every screen.

use crate::web::handles::{FrameRequest, Timer};
use crate::web::shell::Shell;
use std::cell::RefCell;
use std::rc::Rc;

/// After a longer hitch, the snake slows rather than leaping into a wall unseen.
const MOST_CATCH_UP_MS: f64 = 100.0;

/// A tick goes in the frame that is nearest to its time, so it may be this early.
const EARLY_MS: f64 = 4.0;

/// Above this many ticks a second, a glide would last less than two frames.
const FASTEST_GLIDE: f64 = 30.0;

/// The count of three after a pause. `board.css` shows it in the same time.
const COUNT_MS: f64 = 1200.0;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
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

pub struct Clock {
    frame: Rc<RefCell<FrameRequest>>,
    /// With no glide to draw, it sleeps between ticks.
    alarm: Timer,
    phase: Phase,
    pub may_glide: bool,
}

impl Clock {
    /// `on_frame` should [`Self::take_tick`] while there are any, and then [`Self::wait`].
    pub fn new(shell: &Shell, on_frame: impl Fn(f64) + 'static) -> Self {
        let frame = Rc::new(RefCell::new(FrameRequest::new(shell, on_frame)));
        let woken = frame.clone();
        Self {
            frame,
            alarm: Timer::new(shell, move || woken.borrow_mut().start()),
            phase: Phase::Stopped,
            may_glide: true,
        }
    }

    pub fn is_running(&self) -> bool {
        self.phase != Phase::Stopped
    }

    pub fn is_counting(&self) -> bool {
        matches!(self.phase, Phase::Counting(_) | Phase::Starting(COUNT_MS))
    }

    pub fn start(&mut self, with_count: bool) {
        self.phase = Phase::Starting(if with_count { COUNT_MS } else { 0.0 });
        self.ask_for_frame();
    }

    /// It asks for one more frame, in which the snake comes to rest.
    pub fn stop(&mut self) {
        if std::mem::replace(&mut self.phase, Phase::Stopped) != Phase::Stopped {
            self.alarm.stop();
            self.ask_for_frame();
        }
    }

    pub fn ask_for_frame(&self) {
        self.frame.borrow_mut().start();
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
        self.may_glide && speed <= FASTEST_GLIDE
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

    /// Asks for the next frame that has anything to show.
    pub fn wait(&mut self, now: f64, speed: f64) {
        let sleep = match self.phase {
            Phase::Stopped => return,
            Phase::Counting(end) => end - now,
            Phase::Leading(last) | Phase::Ticking(last) if !self.glides(speed) => {
                last + 1000.0 / speed - now - EARLY_MS
            }
            _ => 0.0,
        };
        if sleep > 16.0 {
            self.alarm.start(sleep as i32)
        } else {
            self.ask_for_frame()
        }
    }
}
