//! What Snake adds to the screen.

use super::save::Colour;
use tilecade::snake::{Game, Status};
use tilecade_words::Text;

pub struct SnakeScreen<'a> {
    /// The game that is being played, even behind a replay.
    pub game: &'a Game,
    pub best: u64,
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

/// The words and figures around the field. Most frames change none of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Hud {
    pub badge: Option<Badge>,
    /// The count of three after a pause.
    pub is_counting: bool,
    /// The game or a replay is moving.
    pub is_running: bool,
    pub colour: Colour,
    /// The score counts fruit.
    pub is_steady: bool,
    /// Where the speed rises, the level and the speed in tenths.
    pub pace: Option<(usize, usize)>,
    pub race: Option<Race>,
    pub says_won: bool,
    pub says_over: bool,
    pub offers_replay: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Badge {
    Ready,
    Paused,
    Replay,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Race {
    /// What the rival's score is called.
    pub label: Text,
    pub score: u64,
    /// At the present speed, in a race that ends when the rival's game does.
    pub seconds_left: Option<u64>,
}

/// Which of the Play panel's shortcuts lead somewhere else.
pub struct Shortcuts {
    pub offers_race: bool,
    pub offers_reference: bool,
    pub offers_starter: bool,
}
