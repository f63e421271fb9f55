//! Where a game stands, for whoever runs its clock.

use super::{End, Game};

/// It converts into its name in lower case, which is the `status` of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    /// It has yet to start.
    Ready,
    /// Its clock is running.
    Running,
    /// It has started, and its clock is stopped.
    Paused,
    /// It has ended, but not in a win.
    Over,
    /// The snake fills the field.
    Won,
}

impl Status {
    /// The status of that game, with its clock running or not.
    pub fn of(game: &Game, is_running: bool) -> Self {
        match game.end() {
            Some(End::Full) => Self::Won,
            Some(_) => Self::Over,
            None if is_running => Self::Running,
            None if game.ticks() > 0 => Self::Paused,
            None => Self::Ready,
        }
    }
}
