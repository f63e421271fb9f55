//! What `hint()` and `review()` give to a program, in the element and in the engine.
//!
//! **Stable:** these are public names. The package's TypeScript types are made from them, comments and all.

use crate::advice::{Grade, Opinion};
use crate::reason::Principle;
use crate::review;
use serde::Serialize;
use tilecade::Direction;
use tilecade_words::Phrase;
#[cfg(feature = "typescript")]
use tsify::Tsify;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify), tsify(missing_as_null))]
pub struct Hint {
    /// `null` if the game is over.
    pub direction: Option<Direction>,
    /// In the player's language.
    pub reason: String,
    /// What the worst move breaks, or why no move is blamed.
    #[cfg_attr(
        feature = "typescript",
        tsify(type = r#"Principle | "equal" | "only-move" | "over""#)
    )]
    pub principle: &'static str,
    pub moves: HintMoves,
}

/// A move is `null` where it is blocked.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify), tsify(missing_as_null))]
pub struct HintMoves {
    pub up: Option<HintMove>,
    pub down: Option<HintMove>,
    pub left: Option<HintMove>,
    pub right: Option<HintMove>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify))]
pub struct HintMove {
    pub grade: Grade,
    /// The exact chance, from 0 to 1, of being stuck within three moves.
    pub risk: f32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify), tsify(missing_as_null))]
pub struct Review {
    /// From 0 to 1, or `null` for a game with no move.
    pub accuracy: Option<f32>,
    pub moves: Vec<ReviewMove>,
    /// Five at most.
    pub lessons: Vec<Lesson>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify))]
pub struct ReviewMove {
    pub grade: Grade,
    /// The chart's value after the move, from 0 to 1.
    pub chance: f32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify))]
pub struct Lesson {
    /// It counts from 1.
    #[serde(rename = "move")]
    pub number: u32,
    pub played: Direction,
    pub better: Direction,
    pub principle: Principle,
    pub reason: String,
}

impl Hint {
    /// `reason` is [`Opinion::hint_in`], in the player's language.
    pub fn new(opinion: &Opinion, reason: String) -> Self {
        let judge = |direction: Direction| {
            Some(HintMove {
                grade: opinion.advice.on(direction)?.grade(),
                risk: opinion.risks[direction as usize],
            })
        };
        Self {
            direction: opinion.advice.best,
            reason,
            principle: opinion.principle(),
            moves: HintMoves {
                up: judge(Direction::Up),
                down: judge(Direction::Down),
                left: judge(Direction::Left),
                right: judge(Direction::Right),
            },
        }
    }
}

impl Review {
    /// `say` puts a reason into the player's language.
    pub fn new(review: &review::Review, say: &dyn Fn(Phrase) -> String) -> Self {
        let mut answer = Self {
            accuracy: None,
            moves: Vec::new(),
            lessons: Vec::new(),
        };
        for index in 0..review.length() {
            answer.moves.extend(ReviewMove::new(review, index));
        }
        if let Some(report) = &review.report {
            answer.accuracy = report.accuracy;
            for &index in &report.lessons {
                answer.lessons.extend(Lesson::new(review, index, say));
            }
        }
        answer
    }
}

impl ReviewMove {
    fn new(review: &review::Review, index: usize) -> Option<Self> {
        let (_, assessment, _) = review.played(index)?;
        Some(Self {
            grade: assessment.grade(),
            chance: review.opinions.get(index + 1)?.chance,
        })
    }
}

impl Lesson {
    fn new(review: &review::Review, index: usize, say: &dyn Fn(Phrase) -> String) -> Option<Self> {
        let (played, _, opinion) = review.played(index)?;
        let (sentence, reason) = opinion.blame(played)?;
        Some(Self {
            number: index as u32 + 1,
            played,
            better: opinion.advice.best?,
            principle: reason.fact.principle(),
            reason: say(sentence),
        })
    }
}

/// The declarations of all these types. They need one of `Direction`.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    let declarations = [
        Grade::DECL,
        Principle::DECL,
        Hint::DECL,
        HintMoves::DECL,
        HintMove::DECL,
        Review::DECL,
        ReviewMove::DECL,
        Lesson::DECL,
    ];
    declarations.join("\n\n")
}
