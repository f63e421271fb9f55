//! Puts an opinion into words.

use crate::advice::Opinion;
use crate::question::caveat;
use crate::reason::{Fault, Merit, Place, Reason};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_words::{Named, Phrase, Text, Value};

/// From this risk of getting stuck on, a hint says that even the best move has it.
const NOTABLE_RISK: f32 = 0.005;

/// Rounding must not turn a small chance into none, or a large one into a certainty.
pub fn percent(chance: f32) -> Value {
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => Value::plain("<1"),
        100 if chance < 0.999_99 => Value::plain(">99"),
        rounded => Value::plain(rounded),
    }
}

impl Merit {
    pub fn phrase(self) -> Phrase {
        match self {
            Self::Makes { tile } => Text::MeritMakes.with(Value::Tile(tile)),
            Self::Joins { tile } => Text::MeritJoins.with(Value::Tile(tile)),
            Self::TakesCorner { tile } => Text::MeritTakesCorner.with(Value::Tile(tile)),
            Self::KeepsCorner { tile } => Text::MeritKeepsCorner.with(Value::Tile(tile)),
            Self::FillsAnchor { tile } => Text::MeritFillsAnchor.with(Value::Tile(tile)),
            Self::Gathers { larger, smaller } if larger == smaller => {
                Text::MeritPairs.with(Value::Tile(larger))
            }
            Self::Gathers { larger, smaller } => Text::MeritGathers
                .with(Value::Tile(smaller))
                .with(Value::Tile(larger)),
            Self::KeepsTogether { larger, smaller } => Text::MeritKeepsTogether
                .with(Value::Tile(smaller))
                .with(Value::Tile(larger)),
        }
    }
}

impl Fault {
    /// No sentence names the best move, so a quiz can use any.
    pub fn phrase(self, bad: Direction) -> Phrase {
        let say = |text: Text| text.with(bad.text());
        match self {
            Self::LeavesCorner { tile } => say(Text::LeavesCorner).with(Value::Tile(tile)),
            Self::MissesCorner { tile } => say(Text::MissesCorner).with(Value::Tile(tile)),
            Self::LeavesWall { tile } => say(Text::LeavesWall).with(Value::Tile(tile)),
            Self::OpensAnchor { tile } => say(Text::OpensAnchor).with(Value::Tile(tile)),
            Self::Parts { larger, smaller } if larger == smaller => {
                say(Text::PartsPair).with(Value::Tile(larger))
            }
            Self::Parts { larger, smaller } => say(Text::PartsChain)
                .with(Value::Tile(smaller))
                .with(Value::Tile(larger)),
            Self::MissesMerge { tile } => say(Text::MissesMerge).with(Value::Tile(tile)),
            Self::Traps { tile } => say(Text::TrapsTile).with(Value::Tile(tile)),
            Self::RisksEnd { risk } => say(Text::RisksEnd).with(percent(risk)),
            Self::Crowds { free: 0 } => say(Text::FillsBoard),
            Self::Crowds { free } => say(Text::Crowds).with(Value::Count(free)),
            Self::Forces { chance, tile } => say(Text::ForcesMove)
                .with(percent(chance))
                .with(Value::Tile(tile)),
            Self::LooksWorse => say(Text::LooksWorse),
        }
    }
}

impl Opinion {
    /// Why that move is blamed. With nothing on the board to point at, it says what the move costs.
    pub fn blame(&self, direction: Direction) -> Option<(Phrase, &Reason<Fault>)> {
        let reason = self.reasons[direction as usize].as_ref()?;
        match self.cost(direction) {
            Some(cost) if reason.fact == Fault::LooksWorse => Some((cost, reason)),
            _ => Some((reason.fact.phrase(direction), reason)),
        }
    }

    fn cost(&self, direction: Direction) -> Option<Phrase> {
        let cost = Text::ChanceFalls
            .with(direction.text())
            .with(Value::Tile(self.advice.goal))
            .with(percent(self.chance?))
            .with(percent(self.advice.on(direction)?.chance?));
        Some(cost)
    }

    /// Why that move is blamed, and what it costs.
    pub fn criticism(&self, direction: Direction) -> Vec<Phrase> {
        let Some((why, reason)) = self.blame(direction) else {
            return Vec::new();
        };
        let mut sentences = vec![why];
        if reason.fact != Fault::LooksWorse {
            sentences.extend(self.cost(direction));
        }
        sentences
    }

    /// "Chance of making 2048: 97%", where that is known.
    pub fn outlook(&self) -> Option<Phrase> {
        let goal = Value::Tile(self.advice.goal);
        Some(Text::ChanceOfGoal.with(goal).with(percent(self.chance?)))
    }

    /// What to play and what that achieves, and then what is wrong with each move that is blamed, worst first.
    pub fn hint(&self) -> Vec<Phrase> {
        let Some(best) = self.advice.best else {
            return vec![Text::ReasonOver.into()];
        };
        let mut sentences = self.praise(best);
        let mut last_fact = None;
        for (direction, _) in self.advice.others() {
            let Some((sentence, reason)) = self.blame(direction) else {
                continue;
            };
            if last_fact == Some(reason.fact) && reason.fact != Fault::LooksWorse {
                sentences.push(Text::SameFor.with(direction.text()));
            } else {
                sentences.push(sentence);
            }
            last_fact = Some(reason.fact);
        }
        // It says what the figures at the board's edges are.
        sentences.extend(self.outlook());
        sentences
    }

    fn praise(&self, best: Direction) -> Vec<Phrase> {
        let goal = self.advice.goal;
        let others = self.advice.others();
        let headline = if others.is_empty() {
            Text::ReasonOnly
        } else {
            Text::ReasonBest
        };
        let mut sentences = vec![headline.with(best.text())];
        sentences.extend(self.merit.as_ref().map(|merit| merit.fact.phrase()));
        if let Some(winner) = self.passed_over {
            sentences.push(Text::PassesOver.with(winner.text()).with(Value::Tile(goal)));
        }
        let risk = self.risks[best as usize];
        if risk >= NOTABLE_RISK {
            sentences.push(Text::BestRisksEnd.with(percent(risk)));
        }
        // With nothing else to say, it says that the choice matters little.
        let mut as_good: Vec<Value> = Vec::new();
        for (direction, assessment) in others.into_iter().rev() {
            if !assessment.is_blamed() && sentences.len() == 1 {
                as_good.push(direction.text().into());
            }
        }
        if !as_good.is_empty() {
            sentences.push(Text::AboutAsGood.with(Value::List(as_good)));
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
        let mut places = Vec::new();
        if let Some(merit) = &self.merit {
            places.extend(&merit.places);
        }
        for reason in self.reasons.iter().flatten() {
            places.extend(&reason.places);
        }
        places
    }

    /// The name of the principle that the worst move breaks, or of why there is none.
    pub fn principle(&self) -> &'static str {
        match (self.advice.best, self.advice.others().first()) {
            (None, _) => "over",
            (_, None) => "only-move",
            (_, Some(&(worst, _))) => self.reasons[worst as usize]
                .as_ref()
                .map_or("equal", |reason| reason.fact.principle().into()),
        }
    }
}
