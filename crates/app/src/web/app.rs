//! Shared ownership of a game's state, made safe against the browser calling back in mid-update.
//!
//! `dispatchEvent` and `focus` run the page's listeners at once, and those may call us. So an update
//! never does such things itself: it queues them, and they run when the borrow has ended.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

thread_local! {
    static QUEUE: RefCell<VecDeque<Box<dyn FnOnce()>>> = const { RefCell::new(VecDeque::new()) };
}

/// Runs `effect` when the current update is over.
pub fn after_update(effect: impl FnOnce() + 'static) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(Box::new(effect)));
}

fn run_queue() {
    while let Some(effect) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
        effect();
    }
}

/// A state that has something to do at the end of every update.
pub trait Settle: 'static {
    fn settle(&mut self);
}

/// The owner of a state. Dropping it drops the state, and with that its listeners.
pub struct App<T>(Rc<RefCell<T>>);

impl<T: Settle> App<T> {
    /// Builds the state, which gets a [`Link`] to itself to give to its listeners.
    pub fn new(build: impl FnOnce(Link<T>) -> T) -> Self {
        console_error_panic_hook::set_once();
        Self(Rc::new_cyclic(|weak| {
            RefCell::new(build(Link(weak.clone())))
        }))
    }

    pub fn read<R>(&self, look: impl FnOnce(&T) -> R) -> R {
        look(&self.0.borrow())
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.0.borrow_mut());
        self.0.borrow_mut().settle();
        run_queue();
        result
    }
}

/// A listener's way to the state. It does not keep the state alive.
pub struct Link<T>(Weak<RefCell<T>>);

impl<T> Clone for Link<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Settle> Link<T> {
    /// Updates the state. Returns `None` if it is gone, or if an update itself caused the event,
    /// as removing a focused node does: that update already knows.
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let state = self
            .0
            .upgrade()
            .filter(|state| state.try_borrow_mut().is_ok())?;
        Some(App(state).update(change))
    }
}
