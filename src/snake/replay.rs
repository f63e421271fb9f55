//! A game played through again, for a replay or as a rival's ghost.

use super::{Diff, Game};

/// A game, and an earlier moment of it.
pub struct Replay {
    /// The game as it was played.
    pub original: Game,
    /// The same game, as far as it has been replayed.
    pub now: Game,
}

impl Replay {
    /// A replay at its start.
    pub fn of(original: Game) -> Self {
        Self {
            now: original.rewound(),
            original,
        }
    }

    /// Replays one tick. Returns `None` at the end.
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
