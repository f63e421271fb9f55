//! What the best move achieves, and what a bad one breaks. `searching/reasons/` finds these facts, and `sentences.rs`
//! words them.

use serde::{Deserialize, Serialize};
use tilecade::Cell;
use tilecade_words::Text;

/// What a bad move breaks. `outlook` is for one that none of the others explains.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Principle {
    Corner,
    AnchorRow,
    Chain,
    TrappedTile,
    Room,
    ForcedMove,
    Outlook,
}

impl Principle {
    /// What to work on.
    pub fn habit(self) -> Text {
        match self {
            Self::Corner => Text::HabitCorner,
            Self::AnchorRow => Text::HabitAnchor,
            Self::Chain => Text::HabitChain,
            Self::TrappedTile => Text::HabitTrapped,
            Self::Room => Text::HabitRoom,
            Self::ForcedMove => Text::HabitForced,
            Self::Outlook => Text::HabitOutlook,
        }
    }
}

/// Something that is true of a bad move, and not of the best. Tiles are given by value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    LeavesCorner {
        tile: u64,
    },
    MissesCorner {
        tile: u64,
    },
    LeavesWall {
        tile: u64,
    },
    /// The line along the wall that holds the largest tile has a gap.
    OpensAnchor {
        tile: u64,
    },
    /// The two are neighbours only after the best move.
    Parts {
        larger: u64,
        smaller: u64,
    },
    /// The largest two tiles that only the best move joins.
    MissesMerge {
        tile: u64,
    },
    Traps {
        tile: u64,
    },
    /// The exact chance of being stuck within three moves.
    RisksEnd {
        risk: f32,
    },
    /// Fewer than the best move leaves, once the new tile has come.
    Crowds {
        free: u64,
    },
    /// The exact chance that every next move takes the largest tile from its corner.
    Forces {
        chance: f32,
        tile: u64,
    },
    LooksWorse,
}

/// Something that the best move does. Tiles are given by value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Merit {
    /// The goal.
    Makes {
        tile: u64,
    },
    /// The largest two that it joins.
    Joins {
        tile: u64,
    },
    TakesCorner {
        tile: u64,
    },
    KeepsCorner {
        tile: u64,
    },
    /// It closes the gaps in the line along the wall that holds the largest tile.
    FillsAnchor {
        tile: u64,
    },
    /// The two become neighbours.
    Gathers {
        larger: u64,
        smaller: u64,
    },
    KeepsTogether {
        larger: u64,
        smaller: u64,
    },
}

/// A cell, as it passes to and from the coach: its row and its column.
pub type Place = (u8, u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason<F> {
    pub fact: F,
    /// Where the tiles that it names are, before the move.
    pub places: Vec<Place>,
}

impl<F> Reason<F> {
    pub fn new(fact: F, cells: impl IntoIterator<Item = Cell>) -> Self {
        let places = cells.into_iter().map(|cell| (cell.row, cell.col));
        Self {
            fact,
            places: places.collect(),
        }
    }
}

impl Fault {
    pub fn principle(self) -> Principle {
        match self {
            Self::LeavesCorner { .. } | Self::MissesCorner { .. } | Self::LeavesWall { .. } => {
                Principle::Corner
            }
            Self::OpensAnchor { .. } => Principle::AnchorRow,
            Self::Parts { .. } | Self::MissesMerge { .. } => Principle::Chain,
            Self::Traps { .. } => Principle::TrappedTile,
            Self::RisksEnd { .. } | Self::Crowds { .. } => Principle::Room,
            Self::Forces { .. } => Principle::ForcedMove,
            Self::LooksWorse => Principle::Outlook,
        }
    }
}
