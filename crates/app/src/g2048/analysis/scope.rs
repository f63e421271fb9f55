//! The part of a game that a review shows: one of its stages, or all of it.

use std::ops::Range;
use tilecade_coach::review::{Report, Review};

/// A game with more moves than this opens at its last stage, since that is where it was lost.
const LONG_GAME: usize = 200;

/// A stage is played again from this many moves before its end.
const ENDGAME_MOVES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    WholeGame,
    /// An index into the review's stages.
    Stage(usize),
}

impl Scope {
    pub fn first_for(review: &Review) -> Self {
        if review.length() > LONG_GAME && review.stages.len() > 1 {
            Self::Stage(review.stages.len() - 1)
        } else {
            Self::WholeGame
        }
    }

    pub fn moves(self, review: &Review) -> Range<usize> {
        match self {
            Self::WholeGame => 0..review.length(),
            Self::Stage(index) => review.stages[index].moves.clone(),
        }
    }

    pub fn report(self, review: &Review) -> Option<&Report> {
        match self {
            Self::WholeGame => review.report.as_ref(),
            Self::Stage(index) => review.stages[index].report.as_ref(),
        }
    }

    /// The goal of its last stage, if that is the position at which it ends by making it. What the coach says of that
    /// position is about the tile after.
    pub fn goal_made_at(self, moves: usize, review: &Review) -> Option<u64> {
        if moves != self.moves(review).end {
            return None;
        }
        let stage = review.stages.get(review.stage_of(moves.checked_sub(1)?))?;
        stage.is_made.then_some(stage.goal)
    }

    /// The same, or another stage if the position after that many moves is not in this one.
    pub fn following(self, moves: usize, review: &Review) -> Self {
        let Range { start, end } = self.moves(review);
        if (start..=end).contains(&moves) {
            self
        } else {
            Self::Stage(review.stage_of(moves))
        }
    }

    /// How many moves lead to the position from which its last stage is played again. A stage that never made its goal
    /// starts no later than its turning point.
    pub fn endgame_start(self, review: &Review) -> Option<usize> {
        let last = self.moves(review).last()?;
        let stage = &review.stages[review.stage_of(last)];
        let start = stage
            .moves
            .end
            .saturating_sub(ENDGAME_MOVES)
            .max(stage.moves.start);
        match stage
            .report
            .as_ref()
            .and_then(|report| report.turning_point)
        {
            Some(turning_point) if !stage.is_made => Some(start.min(turning_point)),
            _ => Some(start),
        }
    }
}
