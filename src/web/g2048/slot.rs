//! The places where a game in progress can be.

use crate::g2048::{Fours, Rules, Size};

/// Each holds one game, so changing the rules or opening a link displaces nothing.
#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// The player's own game with those rules.
    Own(Rules),
    Daily,
    /// A game opened from a link.
    Visit,
}

impl Slot {
    /// `4x4-50`, `daily` or `visit`. Stored keys contain it.
    pub fn name(self) -> String {
        match self {
            Self::Own(rules) => rules_name(rules),
            Self::Daily => "daily".to_owned(),
            Self::Visit => "visit".to_owned(),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "daily" => Some(Self::Daily),
            "visit" => Some(Self::Visit),
            _ => rules_from_name(name).map(Self::Own),
        }
    }
}

pub fn rules_name(rules: Rules) -> String {
    format!("{}x{}-{}", rules.size.rows(), rules.size.cols(), rules.fours.percent())
}

pub fn rules_from_name(name: &str) -> Option<Rules> {
    let (size, fours) = name.split_once('-')?;
    let (rows, cols) = size.split_once('x')?;
    let size = Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()?;
    Some(Rules { size, fours: Fours::from_percent(fours.parse().ok()?).ok()? })
}
