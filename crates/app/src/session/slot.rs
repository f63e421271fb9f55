//! The places where a game in progress can be.

/// Each holds one game, so changing the rules or opening a link displaces nothing of the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    /// The player's own game, with the rules of that name.
    Own(String),
    Daily,
    /// Whatever else is open.
    Beside,
}

impl Slot {
    /// Stored keys contain it.
    pub fn name(&self) -> &str {
        match self {
            Self::Own(rules) => rules,
            Self::Daily => "daily",
            Self::Beside => "visit",
        }
    }

    pub fn from_name(name: &str) -> Self {
        [Self::Daily, Self::Beside]
            .into_iter()
            .find(|slot| slot.name() == name)
            .unwrap_or_else(|| Self::Own(name.into()))
    }

    pub fn is_own(&self) -> bool {
        matches!(self, Self::Own(_))
    }
}
