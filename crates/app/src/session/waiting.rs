//! Work that needs a stored game which is not in memory yet.
//!
//! Such a task reads all that it needs before it changes anything. So if a read must wait for the database, the
//! task simply stops, and runs again from its start when the answer has come.

use super::{Event, Game, Session, Stop};

impl<G: Game> Session<G> {
    /// Whether a command has yet to take effect, because it needs a game that is being read.
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The same, or a backup is being made, checked or restored.
    pub fn is_busy(&self) -> bool {
        self.is_waiting() || !self.jobs.is_empty()
    }

    pub(super) fn when_loaded(&mut self, task: impl Fn(&mut Self) -> Result<(), Stop> + 'static) {
        self.waiting.push(Box::new(task));
    }

    /// Runs the tasks in order, until one must wait.
    pub(super) fn run_waiting(&mut self) {
        while self.is_waiting() {
            let task = self.waiting.remove(0);
            self.catch_up();
            match task(self) {
                Ok(()) => {}
                Err(Stop::Refused(error)) => self.events.push(Event::Refused(error)),
                Err(Stop::Unread) => return self.waiting.insert(0, task),
            }
        }
    }
}
