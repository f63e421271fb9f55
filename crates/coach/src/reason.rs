//! What a bad move breaks, in words. `searching/principles.rs` finds it, and checks that it is true.

use crate::advice::{Advice, Opinion, Place, Stake, caveat};
use serde::{Deserialize, Serialize};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_words::{Named, Phrase, Text, Value};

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
pub enum Fact {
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
    /// The largest tile that only the best move makes.
    MissesMerge {
        half: u64,
    },
    Traps {
        tile: u64,
    },
    /// The exact chances of being stuck within three moves.
    RisksEnd {
        risk: f32,
        best_risk: f32,
    },
    Crowds {
        free: u64,
        best_free: u64,
    },
    /// The exact chance that every next move takes the largest tile from its corner.
    Forces {
        chance: f32,
        tile: u64,
    },
    LooksWorse,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reason {
    pub fact: Fact,
    /// Where the tiles that it names are, before the move.
    pub places: Vec<Place>,
}

impl Fact {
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

    /// Whether its message gives away the best move.
    pub fn names_the_best(self) -> bool {
        matches!(self, Self::RisksEnd { .. } | Self::Crowds { .. })
    }

    pub fn phrase(self, bad: Direction, best: Direction) -> Phrase {
        let say = |text: Text| text.with(bad.text());
        let plain = |tile: u64| Value::plain(tile);
        match self {
            Self::LeavesCorner { tile } => say(Text::LeavesCorner).with(plain(tile)),
            Self::MissesCorner { tile } => say(Text::MissesCorner).with(plain(tile)),
            Self::LeavesWall { tile } => say(Text::LeavesWall).with(plain(tile)),
            Self::OpensAnchor { tile } => say(Text::OpensAnchor).with(plain(tile)),
            Self::Parts { larger, smaller } if larger == smaller => {
                say(Text::PartsPair).with(plain(larger))
            }
            Self::Parts { larger, smaller } => say(Text::PartsChain)
                .with(plain(smaller))
                .with(plain(larger)),
            Self::MissesMerge { half } => say(Text::MissesMerge).with(plain(half)),
            Self::Traps { tile } => say(Text::TrapsTile).with(plain(tile)),
            Self::RisksEnd { risk, best_risk } => say(Text::RisksEnd)
                .with(percent(risk))
                .with(percent(best_risk))
                .with(best.text()),
            Self::Crowds { free, best_free } => say(Text::Crowds)
                .with(Value::Count(free))
                .with(Value::Count(best_free))
                .with(best.text()),
            Self::Forces { chance, tile } => say(Text::ForcesMove)
                .with(percent(chance))
                .with(plain(tile)),
            Self::LooksWorse => say(Text::LooksWorse),
        }
    }
}

/// Rounding must not turn a small chance into none, or a large one into a certainty.
pub fn percent(chance: f32) -> Value {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => Value::plain("<1"),
        100 if chance < 0.999_99 => Value::plain(">99"),
        rounded => Value::plain(rounded),
    }
}

impl Opinion {
    /// Why that move is blamed.
    pub fn blame(&self, direction: Direction) -> Option<(Phrase, &Reason)> {
        let reason = self.reasons[direction as usize].as_ref()?;
        Some((reason.fact.phrase(direction, self.advice.best?), reason))
    }

    /// What to play, and then what is wrong with each move that is blamed, worst first.
    pub fn hint(&self) -> Vec<Phrase> {
        let mut sentences = vec![headline(&self.advice)];
        let mut last_fact = None;
        for (direction, _) in self.advice.others() {
            let Some((sentence, reason)) = self.blame(direction) else {
                continue;
            };
            if last_fact == Some(reason.fact) {
                sentences.push(Text::SameFor.with(direction.text()));
            } else {
                sentences.push(sentence);
            }
            last_fact = Some(reason.fact);
        }
        sentences
    }

    /// The same, with whatever the coach must add in that game's mode.
    pub fn hint_in(&self, game: &Game) -> Vec<Phrase> {
        let mut sentences = self.hint();
        sentences.extend(caveat(game).map(Phrase::from));
        sentences
    }

    /// The tiles that [`Self::hint`] names.
    pub fn places(&self) -> Vec<Place> {
        self.reasons
            .iter()
            .flatten()
            .flat_map(|reason| reason.places.iter().copied())
            .collect()
    }

    /// What the move cost, and why.
    pub fn criticism(&self, direction: Direction) -> Vec<Phrase> {
        let cost = if self.advice.stake == Stake::Points {
            Text::CostsPoints
        } else {
            Text::CostsChance
        };
        let blame = self.blame(direction).zip(self.advice.on(direction));
        blame.map_or(Vec::new(), |((why, _), assessment)| {
            vec![why, cost.with(percent(assessment.loss))]
        })
    }

    /// The name of the principle that the worst move breaks, or of why there is none.
    pub fn principle(&self) -> &'static str {
        match (self.advice.best, self.advice.others().first()) {
            (None, _) => "over",
            (_, None) => "only-move",
            (_, Some(&(worst, _))) => self
                .blame(worst)
                .map_or("equal", |(_, reason)| reason.fact.principle().into()),
        }
    }
}

fn headline(advice: &Advice) -> Phrase {
    let Some(best) = advice.best else {
        return Text::ReasonOver.into();
    };
    let others = advice.others();
    let as_good: Vec<Value> = others
        .iter()
        .rev()
        .filter(|(_, assessment)| !assessment.is_blamed())
        .map(|(way, _)| way.text().into())
        .collect();
    match as_good.len() {
        _ if others.is_empty() => Text::ReasonOnly.with(best.text()),
        0 => Text::ReasonBest.with(best.text()),
        count if count == others.len() => Text::ReasonAny.with(best.text()),
        _ => Text::ReasonEqual
            .with(best.text())
            .with(Value::List(as_good)),
    }
}
