//! Times the steps of a command, so that a slow one can be found.

use crate::process::step;
use anyhow::Result;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// Steps run on two threads, and both add to this list.
static FINISHED: Mutex<Vec<(String, Duration)>> = Mutex::new(Vec::new());

/// Announces a step, runs it, and notes how long it took.
pub fn timed<T>(title: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    step(title);
    let start = Instant::now();
    let outcome = work();
    let title = match outcome {
        Ok(_) => title.to_owned(),
        Err(_) => format!("{title} (failed)"),
    };
    let mut finished = FINISHED.lock().expect("no step panics");
    finished.push((title, start.elapsed()));
    outcome
}

/// Runs a command, and then prints each step's time, whether or not it passed.
pub fn with_report<T>(command: impl FnOnce() -> Result<T>) -> Result<T> {
    let start = Instant::now();
    let outcome = command();
    step("Times");
    for (title, time) in FINISHED.lock().expect("no step panics").iter() {
        print_line(title, *time);
    }
    print_line("In all, with some steps side by side", start.elapsed());
    outcome
}

fn print_line(title: &str, time: Duration) {
    eprintln!("{:7.1} s  {title}", time.as_secs_f64());
}
