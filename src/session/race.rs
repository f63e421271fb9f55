//! Races: the player takes another game's seed, and that game plays on beside theirs.

use super::{Game, Progress, figure};
use crate::message::{Message, Text};
use crate::packing::damaged;
use crate::{Error, text};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use strum::VariantArray;

/// Who played the rival game. **Frozen:** saved games hold these names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    Friend,
    OwnBest,
    /// The coach, at each of its strengths.
    Gentle,
    Keen,
    Fierce,
}

impl Opponent {
    pub fn text(self) -> Text {
        match self {
            Self::Friend => Text::RivalFriend,
            Self::OwnBest => Text::RivalOwnBest,
            Self::Gentle => Text::RivalGentle,
            Self::Keen => Text::RivalKeen,
            Self::Fierce => Text::RivalFierce,
        }
    }
}

/// How a race went for the player. **Frozen:** saved games hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Placing {
    Racing,
    Won,
    Tied,
    Lost,
}

impl Placing {
    pub(super) fn of(player: Progress, rival: Progress) -> Self {
        match player.merit().cmp(&rival.merit()) {
            _ if !player.is_over => Self::Racing,
            Ordering::Greater => Self::Won,
            Ordering::Equal => Self::Tied,
            Ordering::Less => Self::Lost,
        }
    }

    pub fn text(self) -> Option<Text> {
        match self {
            Self::Racing => None,
            Self::Won => Some(Text::RaceWon),
            Self::Tied => Some(Text::RaceTied),
            Self::Lost => Some(Text::RaceLost),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub opponent: Opponent,
    /// As of the last time that the player's game ended.
    pub placing: Placing,
    record: String,
}

impl Rival {
    pub(super) fn new<G: Game>(game: &G, opponent: Opponent, player: &G) -> Self {
        Self {
            opponent,
            placing: Placing::of(player.progress(), game.progress()),
            record: game.write_so_far(),
        }
    }

    /// Replays the rival's game to its end.
    pub fn game<G: Game>(&self) -> Result<G, Error> {
        G::read(&self.record, usize::MAX, None)
    }

    /// Whether the race is over, and there is someone to tell.
    pub fn awaits_reply(&self) -> bool {
        self.opponent == Opponent::Friend && self.placing != Placing::Racing
    }

    /// Both results, in a line.
    pub fn compare(&self, player: Progress, rival: Progress) -> Message {
        let [player, rival] =
            [player, rival].map(|progress| match (progress.time, progress.finish()) {
                (Some(_), None) => Text::NoFinish.into(),
                _ if progress.is_assisted => Text::WithHelp.with(figure::of(progress)).into(),
                _ => figure::of(progress),
            });
        Text::RaceResults
            .with(player)
            .with(self.opponent.text())
            .with(rival)
    }

    pub(super) fn write(&self) -> String {
        format!(
            "{}:{}:{}",
            <&str>::from(self.opponent),
            <&str>::from(self.placing),
            self.record
        )
    }

    pub(super) fn read(text: &str) -> Result<Self, Error> {
        let [opponent, placing, record] = text.split(':').collect::<Vec<_>>()[..] else {
            return Err(damaged());
        };
        let (Ok(opponent), Ok(placing)) = (opponent.parse(), placing.parse()) else {
            return Err(damaged());
        };
        Ok(Self {
            opponent,
            placing,
            record: record.to_owned(),
        })
    }
}

/// What a link asks of whoever opens it. **Frozen:** its name and a stop come before the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Invitation {
    Race,
    /// The answer to a race. Whoever has played that seed out sees both results at once.
    Reply,
}

impl Invitation {
    /// What goes after the `#`.
    pub fn code<G: Game>(self, game: &G) -> String {
        format!("{}.{}", <&str>::from(self), game.write_so_far())
    }

    /// The invitation in a link, and the record after it.
    pub(super) fn find(link: &str) -> Option<(Self, String)> {
        let tidied = text::tidy(link);
        let (name, record) = text::link_payload(&tidied).split_once('.')?;
        let invitation = Self::VARIANTS
            .iter()
            .find(|&known| name.eq_ignore_ascii_case(known.into()))?;
        Some((*invitation, record.to_owned()))
    }
}
