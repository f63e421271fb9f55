//! A game played through again, for a replay or as a rival's ghost.

use super::{Diff, Game};

pub struct Rerun {
    pub original: Game,
    pub now: Game,
}

impl Rerun {
    pub fn of(original: Game) -> Self {
        Self {
            now: original.rewound(),
            original,
        }
    }

    pub fn tick(&mut self) -> Option<Diff> {
        self.now.tick_like(&self.original)
    }

    /// Goes to that tick, or to the last. To go back, it plays from the start.
    pub fn seek(&mut self, ticks: usize) {
        if ticks < self.now.ticks() {
            self.now = self.original.rewound();
        }
        while self.now.ticks() < ticks && self.tick().is_some() {}
    }
}
