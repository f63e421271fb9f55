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
    /// The tile that the chances are of: the puzzle's goal, or twice the top tile.
    pub goal: u64,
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
#[cfg_attr(feature = "typescript", derive(Tsify), tsify(missing_as_null))]
pub struct HintMove {
    pub grade: Grade,
    /// The exact chance, from 0 to 1, of being stuck within three moves.
    pub risk: f32,
    /// Of making the goal after this move, with good play, from 0 to 1. It is `null` on some sizes.
    pub chance: Option<f32>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify), tsify(missing_as_null))]
pub struct Review {
    /// From 0 to 1, or `null` for a game with no move.
    pub accuracy: Option<f32>,
    pub moves: Vec<ReviewMove>,
    /// Five at most.
    pub lessons: Vec<Lesson>,
    pub stages: Vec<Stage>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify), tsify(missing_as_null))]
pub struct ReviewMove {
    pub grade: Grade,
    /// Of making the next top tile after the move, from 0 to 1. It is `null` on some sizes.
    pub chance: Option<f32>,
}

/// The moves that were made under one top tile.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(Tsify))]
pub struct Stage {
    /// Twice that tile.
    pub goal: u64,
    /// Its first and its last move, counted from 1.
    pub from: u32,
    pub to: u32,
    /// From 0 to 1.
    pub accuracy: f32,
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
            let assessment = opinion.advice.on(direction)?;
            Some(HintMove {
                grade: assessment.grade(),
                chance: assessment.chance,
                risk: opinion.risks[direction as usize],
            })
        };
        Self {
            goal: opinion.advice.goal,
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
            stages: review.stages.iter().map(Stage::new).collect(),
        };
        for index in 0..review.length() {
            answer.moves.extend(ReviewMove::new(review, index));
        }
        if let Some(report) = &review.report {
            answer.accuracy = (review.length() > 0).then_some(report.accuracy);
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
            chance: review.opinion(index + 1)?.chance,
        })
    }
}

impl Stage {
    fn new(stage: &review::Stage) -> Self {
        Self {
            goal: stage.goal,
            from: stage.moves.start as u32 + 1,
            to: stage.moves.end as u32,
            accuracy: stage.report.as_ref().map_or(1.0, |report| report.accuracy),
        }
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
        Stage::DECL,
    ];
    declarations.join("\n\n")
}
