//! Work that must wait until the app has finished with its messages.
//!
//! `dispatchEvent` and `focus` run the page's listeners at once, and those may call the element's methods, which
//! must answer at once too. So such work is queued here, and done when the app is free again.

use std::cell::RefCell;

thread_local! {
    static QUEUE: RefCell<Vec<Box<dyn FnOnce()>>> = const { RefCell::new(Vec::new()) };
}

pub fn after_update(work: impl FnOnce() + 'static) {
    push(Box::new(work));
}

fn push(work: Box<dyn FnOnce()>) {
    QUEUE.with_borrow_mut(|queue| queue.push(work));
}

pub fn run_deferred() {
    while !QUEUE.with_borrow(Vec::is_empty) {
        let work = QUEUE.with_borrow_mut(|queue| queue.remove(0));
        work();
    }
}
