//! A fixed time step, measured by frame timestamps, so that the pace is the same on every screen.

use crate::web::handles::{FrameRequest, Timer};
use crate::web::shell::Shell;
use std::cell::RefCell;
use std::rc::Rc;

/// After a longer hitch, the snake slows rather than leaping into a wall unseen.
const MOST_CATCH_UP_MS: f64 = 100.0;

/// A tick goes in the frame that is nearest to its time, so it may be this early. The clock then
/// wakes for one frame a tick.
const EARLY_MS: f64 = 4.0;

pub struct Clock {
    frame: Rc<RefCell<FrameRequest>>,
    /// Frames between ticks would have nothing to do, since CSS moves the snake. So it sleeps.
    alarm: Timer,
    is_running: bool,
    /// When the last tick was due, once the first frame has given the time.
    last_tick: Option<f64>,
}

impl Clock {
    /// `on_frame` should [`Self::take_tick`] while there are any, and then [`Self::wait`].
    pub fn new(shell: &Shell, on_frame: impl Fn(f64) + 'static) -> Self {
        let frame = Rc::new(RefCell::new(FrameRequest::new(shell, on_frame)));
        let woken = frame.clone();
        Self { frame, alarm: Timer::new(shell, move || woken.borrow_mut().start()), is_running: false, last_tick: None }
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn start(&mut self) {
        (self.is_running, self.last_tick) = (true, None);
        self.frame.borrow_mut().start();
    }

    pub fn stop(&mut self) {
        self.is_running = false;
        self.alarm.stop();
        self.frame.borrow_mut().stop();
    }

    /// Whether a tick is due at the time `now`, at that many a second.
    pub fn take_tick(&mut self, now: f64, speed: f64) -> bool {
        let due = (*self.last_tick.get_or_insert(now) + 1000.0 / speed).max(now - MOST_CATCH_UP_MS);
        let is_due = self.is_running && due <= now + EARLY_MS;
        if is_due {
            self.last_tick = Some(due);
        }
        is_due
    }

    /// Asks for the frame that the next tick is due in.
    pub fn wait(&mut self, now: f64, speed: f64) {
        let sleep = self.last_tick.unwrap_or(now) + 1000.0 / speed - now - EARLY_MS;
        match (self.is_running, sleep > 16.0) {
            (true, true) => self.alarm.start(sleep as i32),
            (true, false) => self.frame.borrow_mut().start(),
            (false, _) => {}
        }
    }
}
