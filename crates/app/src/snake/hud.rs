//! The words and figures around Snake's field.

use super::save::{Colour, is_playable};
use crate::session::{Saved, Session};
use tilecade::snake::style::Pace;
use tilecade::snake::ticker::Ticker;
use tilecade::snake::{Game, Status};
use tilecade_words::Text;

/// Most frames change none of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Hud {
    pub badge: Option<Badge>,
    /// The count of three after a pause.
    pub is_counting: bool,
    /// The prompt to start says that there is one try.
    pub is_daily: bool,
    /// The game or a replay is moving.
    pub is_running: bool,
    pub colour: Colour,
    /// The field is much taller than it is wide.
    pub is_tall: bool,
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

/// What is on the field.
pub(super) struct Showing<'a> {
    pub game: &'a Game,
    pub status: Status,
    pub is_replay: bool,
    /// The rival's whole game.
    pub rival: Option<&'a Game>,
    pub ticker: &'a Ticker,
}

impl Hud {
    pub(super) fn of(session: &Session<Game>, showing: &Showing) -> Self {
        let game = showing.game;
        let origin = &session.saved().meta.origin;
        let has_verdict = showing.rival.is_some() || origin.is_reply();
        let is_steady = game.rules().style().pace == Pace::Steady;
        let badge = match showing.status {
            _ if showing.is_replay => Some(Badge::Replay),
            Status::Ready if is_playable(session) => Some(Badge::Ready),
            Status::Paused if is_playable(session) => Some(Badge::Paused),
            _ => None,
        };
        let race = match showing.rival {
            Some(rival) if !showing.is_replay => Some(Race::of(session.saved(), rival)),
            _ => None,
        };
        let shows_pace = !is_steady && race.is_none();
        Self {
            badge,
            is_counting: showing.ticker.is_counting(),
            is_daily: origin.day().is_some(),
            is_running: showing.ticker.is_running(),
            colour: session.settings().get(),
            is_tall: 3 * game.rules().rows() > 4 * game.rules().cols(),
            pace: shows_pace.then_some((game.level(), game.speed_in_tenths())),
            race,
            says_won: showing.status == Status::Won && !has_verdict,
            says_over: showing.status == Status::Over && !has_verdict,
            offers_replay: !has_verdict && !origin.is_raced(),
        }
    }
}

impl Race {
    fn of(saved: &Saved<Game>, rival: &Game) -> Self {
        let mut seconds_left = None;
        if !saved.progress().is_over
            && let Some(ticks) = saved.moves_left_in_race()
        {
            seconds_left = Some((10 * ticks).div_ceil(saved.game.speed_in_tenths() as u64));
        }
        Self {
            label: if saved.meta.origin.is_reply() {
                Text::Challenger
            } else {
                Text::ToBeat
            },
            score: rival.score(),
            seconds_left,
        }
    }
}
