//! What Snake adds to the screen.

use super::hud::Hud;
use crate::session::daily::DailyDay;
use tilecade::snake::{Game, Status};

pub struct SnakeScreen<'a> {
    /// The game that is being played, even behind a replay.
    pub game: &'a Game,
    pub best: u64,
    pub daily: Option<&'a DailyDay>,
    pub status: Status,
    /// What the field shows: that game, or a replay.
    pub shown: &'a Game,
    pub rival: Option<&'a Game>,
    /// The rival, while it belongs on the field.
    pub ghost: Option<&'a Game>,
    /// In a replay, its tick and how many there are.
    pub seeker: Option<(usize, usize)>,
    pub hud: Hud,
}
