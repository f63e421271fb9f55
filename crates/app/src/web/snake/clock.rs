//! Wakes Snake for each frame that has anything to show.

use crate::web::handles::{FrameRequest, Timer};
use crate::web::shell::Shell;
use std::cell::RefCell;
use std::rc::Rc;
use tilecade::snake::ticker::Ticker;

pub struct Clock {
    pub ticker: Ticker,
    frame: Rc<RefCell<FrameRequest>>,
    /// With no glide to draw, it sleeps between ticks.
    alarm: Timer,
}

impl Clock {
    /// `on_frame` should [`Ticker::take_tick`] while there are any, and then [`Self::wait`].
    pub fn new(shell: &Shell, on_frame: impl Fn(f64) + 'static) -> Self {
        let frame = Rc::new(RefCell::new(FrameRequest::new(shell, on_frame)));
        let woken = frame.clone();
        Self {
            ticker: Ticker::default(),
            frame,
            alarm: Timer::new(shell, move || woken.borrow_mut().start()),
        }
    }

    pub fn is_running(&self) -> bool {
        self.ticker.is_running()
    }

    pub fn start(&mut self, with_count: bool) {
        self.ticker.start(with_count);
        self.ask_for_frame();
    }

    /// It asks for one more frame, in which the snake comes to rest.
    pub fn stop(&mut self) {
        if self.is_running() {
            self.ticker.stop();
            self.alarm.stop();
            self.ask_for_frame();
        }
    }

    pub fn ask_for_frame(&self) {
        self.frame.borrow_mut().start();
    }

    /// Asks for the next frame that has anything to show.
    pub fn wait(&mut self, now: f64, speed: f64) {
        if !self.is_running() {
            return;
        }
        let idle_time = self.ticker.idle_time(now, speed);
        if idle_time > 16.0 {
            self.alarm.start(idle_time as i32)
        } else {
            self.ask_for_frame()
        }
    }
}
