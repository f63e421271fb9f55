//! A review: it asks the coach about each position of a game in turn, and keeps the answers.

use crate::advice::{Assessment, Opinion, PackedBoard, Place, Question, admit, decode, place_of};
use crate::reason::Principle;
use serde::{Deserialize, Serialize};
use tilecade::Direction;
use tilecade::g2048::{Board, Change, Game};
use tilecade_words::Error;

/// What the coach needs of each move to report on a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    pub assessment: Assessment,
    pub principle: Option<Principle>,
    /// The chance of lasting, before the move.
    pub chance: f32,
    /// The luck of the tile that followed it.
    pub luck: f32,
    /// Every other move is blamed.
    pub has_one_answer: bool,
}

/// The answer to [`Question::Report`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// From 0 to 1, if there is a move to judge by.
    pub accuracy: Option<f32>,
    /// The moves to learn from, in the order played.
    pub lessons: Vec<usize>,
    /// Those of them that have one clearly best move.
    pub puzzles: Vec<usize>,
    /// How much of what was lost went by choices, and not by unkind tiles. `None` if next to nothing was.
    pub share_of_choices: Option<f32>,
    pub habit: Option<Principle>,
}

pub struct Review {
    game: Game,
    /// Fails if the coach stays out of such a game.
    pub admission: Result<(), Error>,
    /// On the position before each move, and last on the one after them all.
    pub opinions: Vec<Opinion>,
    pub report: Option<Report>,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        Self {
            game: game.so_far(),
            admission: admit(game),
            opinions: Vec::new(),
            report: None,
        }
    }

    pub fn length(&self) -> usize {
        self.game.line().len()
    }

    /// What to ask for the next of [`Self::opinions`] or, once they are all there, for the report.
    pub fn next_question(&mut self) -> Result<Question, Error> {
        self.admission.clone()?;
        let index = self.opinions.len();
        if !self.lacks_opinions() {
            let graded = (0..self.length()).filter_map(|index| self.graded(index));
            return Ok(Question::Report(graded.collect()));
        }
        let spawned = self.seek_with_spawn(index);
        let position = PackedBoard::new(self.game.board(), self.game.rules().fours)?;
        Ok(Question::Explain(position, spawned))
    }

    /// Goes to the position before that move. Returns where its newest tile is, if that is known.
    fn seek_with_spawn(&mut self, index: usize) -> Option<Place> {
        self.game.seek(index.saturating_sub(1));
        if index == 0 {
            return None;
        }
        let arrival = self.game.redo()?;
        // A power-up may have moved the new tile.
        if self.game.uses_at(index).count() > 0 {
            return None;
        }
        arrival.changes.iter().find_map(|change| match *change {
            Change::Spawned { cell, .. } => Some(place_of(cell)),
            _ => None,
        })
    }

    /// Takes the coach's answer to that question.
    pub fn record(&mut self, answer: &[u8]) -> Result<(), Error> {
        if self.lacks_opinions() {
            self.opinions.push(decode(answer)?);
        } else {
            self.report = Some(decode(answer)?);
        }
        Ok(())
    }

    fn lacks_opinions(&self) -> bool {
        self.opinions.len() <= self.length()
    }

    /// The move with that index, and the opinion on the position that it was played in.
    pub fn played(&self, index: usize) -> Option<(Direction, Assessment, &Opinion)> {
        let &played = self.game.line().get(index)?;
        let opinion = self.opinions.get(index)?;
        Some((played, opinion.advice.on(played)?, opinion))
    }

    fn graded(&self, index: usize) -> Option<Graded> {
        let (played, assessment, opinion) = self.played(index)?;
        Some(Graded {
            assessment,
            principle: opinion
                .blame(played)
                .map(|(_, reason)| reason.fact.principle()),
            chance: opinion.chance,
            luck: self.opinions.get(index + 1)?.luck,
            has_one_answer: opinion
                .advice
                .others()
                .iter()
                .all(|(_, assessment)| assessment.is_blamed()),
        })
    }

    /// The indices of the moves that are blamed so far.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.length()).filter(|&index| {
            self.played(index)
                .is_some_and(|(_, assessment, _)| assessment.is_blamed())
        })
    }

    pub fn board_before(&mut self, index: usize) -> Board {
        self.game.seek(index);
        *self.game.board()
    }
}
