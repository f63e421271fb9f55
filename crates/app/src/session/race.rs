//! Races: the player takes another game's seed, and that game plays on beside theirs.

use super::{ComputerRival, Game, Progress};
use std::cell::OnceCell;
use std::cmp::Ordering;
use tilecade::Cause;
use tilecade_words::{Error, Text};

/// Who played the rival game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Friend,
    OwnBest,
    Computer(&'static ComputerRival),
    /// The first of the two games in a reply.
    Challenger,
}

impl Opponent {
    /// **Frozen:** saved games hold these names.
    pub fn name(self) -> &'static str {
        match self {
            Self::Friend => "friend",
            Self::OwnBest => "own-best",
            Self::Computer(computer) => computer.name,
            Self::Challenger => "challenger",
        }
    }

    pub fn named(name: &str, computers: &'static [ComputerRival]) -> Option<Self> {
        let people = [Self::Friend, Self::OwnBest, Self::Challenger].into_iter();
        let mut opponents = people.chain(computers.iter().map(Self::Computer));
        opponents.find(|opponent| opponent.name() == name)
    }

    pub fn text(self) -> Text {
        match self {
            Self::Friend => Text::RivalFriend,
            Self::OwnBest => Text::RivalOwnBest,
            Self::Computer(computer) => computer.text,
            Self::Challenger => Text::Challenger,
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
    /// The one place that decides who has won.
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

#[derive(Clone, Debug)]
pub struct Rival {
    pub opponent: Opponent,
    /// It is stored, so that the history can list a race without replaying it.
    pub placing: Placing,
    record: String,
    /// The record is replayed only once for this.
    result: OnceCell<Option<Progress>>,
}

impl Rival {
    /// The rival is the game as a link holds it, so that whoever has the link has the same rival.
    pub(super) fn new<G: Game>(game: &G, opponent: Opponent) -> Self {
        Self {
            opponent,
            placing: Placing::Racing,
            record: game.write_so_far(),
            result: OnceCell::new(),
        }
    }

    pub(super) fn record(&self) -> &str {
        &self.record
    }

    /// Enough to list the race by. The record may be a megabyte long.
    pub(super) fn without_record(&self) -> Self {
        Self {
            opponent: self.opponent,
            placing: self.placing,
            record: String::new(),
            result: OnceCell::new(),
        }
    }

    /// Replays the rival's game to its end.
    pub fn game<G: Game>(&self) -> Result<G, Error> {
        G::read(&self.record, usize::MAX, None)
    }

    /// How far the rival got, or `None` if a damaged save has spoilt the record.
    pub fn result<G: Game>(&self) -> Option<Progress> {
        *self
            .result
            .get_or_init(|| Some(self.game::<G>().ok()?.progress()))
    }

    pub(super) fn write(&self) -> String {
        format!(
            "{}:{}:{}",
            self.opponent.name(),
            <&str>::from(self.placing),
            self.record
        )
    }

    pub(super) fn read(text: &str, computers: &'static [ComputerRival]) -> Result<Self, Error> {
        let [opponent, placing, record] = text.split(':').collect::<Vec<_>>()[..] else {
            return Err(Cause::Damaged.into());
        };
        Ok(Self {
            opponent: Opponent::named(opponent, computers).ok_or(Cause::Damaged)?,
            placing: placing.parse().map_err(|_| Cause::Damaged)?,
            record: record.to_owned(),
            result: OnceCell::new(),
        })
    }
}

impl PartialEq for Rival {
    fn eq(&self, other: &Self) -> bool {
        self.opponent == other.opponent
            && self.placing == other.placing
            && self.record == other.record
    }
}

impl Eq for Rival {}
