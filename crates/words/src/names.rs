//! What the cores' own types are called.

use crate::Text;
use tilecade::Direction;
use tilecade::g2048::modes::Mode;
use tilecade::g2048::modes::power_ups::PowerUp;

pub trait Named {
    /// Its name, for people.
    fn text(self) -> Text;
}

impl Named for Direction {
    fn text(self) -> Text {
        [Text::Up, Text::Down, Text::Left, Text::Right][self as usize]
    }
}

impl Named for PowerUp {
    fn text(self) -> Text {
        [Text::Undo, Text::Swap, Text::Clear][self as usize]
    }
}

impl Named for Mode {
    fn text(self) -> Text {
        match self {
            Self::PowerUps => Text::ModePowerUps,
            Self::Sprint => Text::ModeSprint,
            Self::Puzzle => Text::ModePuzzle,
            _ => Text::ModeClassic,
        }
    }
}
