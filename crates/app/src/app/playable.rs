//! What the loop must know of a game, beyond what its session does.

use super::input::OwnInput;
use crate::session::{Game, Summary};
use tilecade_words::{Phrase, Text, Value};

pub trait Playable: Game {
    /// These four are the game's own additions to the loop's types of the same names.
    type Input: OwnInput;
    type Message;
    type Effect;
    type Panel: OwnPanel;

    /// Whether the direction buttons show on a touch screen before the player has chosen.
    const HAS_PAD: bool = false;
    /// Whether a game's peak is a tile, which the history shows as one.
    const PEAKS_ARE_TILES: bool = false;
    /// Whether its board says that it is paused, and what score there is to beat. The caption then leaves those out.
    const SHOWS_OWN_STATUS: bool = false;
    /// What its peak is called.
    const PEAK: Text;
    /// How to play, in a line.
    const WELCOME: Text;
    const IMPORT_NOTE: Text;

    /// How far a game in the history got.
    fn extent(game: &Summary) -> Phrase {
        Text::MovesCount.with(Value::Count(game.moves))
    }

    /// Whether holding its key down does it again.
    fn may_repeat(_action: Self::Action) -> bool {
        true
    }

    /// What a link to the game is sent with.
    fn boast(&self) -> Phrase {
        boast_of_score(self)
    }

    /// As much of the game as Share gives away.
    fn for_sharing(&self) -> Self {
        self.clone()
    }
}

/// A panel that only one game has.
pub trait OwnPanel: Copy {
    fn title(self) -> Text;

    /// A *staged* panel shows a board of its own in the game's place, and leaves that in view.
    /// Any other is modal.
    fn is_staged(self) -> bool;
}

/// For a game that has no panels of its own.
#[derive(Clone, Copy)]
pub enum NoPanel {}

impl OwnPanel for NoPanel {
    fn title(self) -> Text {
        match self {}
    }

    fn is_staged(self) -> bool {
        match self {}
    }
}

/// It names no player, since a game that someone else sent can be shared too.
pub fn boast_of_score<G: Game>(game: &G) -> Phrase {
    let score = Value::Count(game.progress().score);
    Text::Boast.with(score).with(G::TITLE)
}
