//! A review: it cuts a game into stages, asks the coach about each position, and keeps the answers.

use crate::advice::{Assessment, Opinion};
use crate::question::{Question, decode, next_tile};
use crate::reason::Principle;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use tilecade::Direction;
use tilecade::g2048::{Board, Game};
use tilecade_words::Error;

/// What the coach needs of each move to report on a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    /// Its index in the game.
    pub index: usize,
    pub goal: u64,
    pub assessment: Assessment,
    pub principle: Option<Principle>,
    /// The best move's chance of the goal, where that is known.
    pub chance: Option<f32>,
    pub choice: Choice,
}

/// What there was to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    /// No move was blamed.
    Harmless,
    Open,
    /// Every move but the best was blamed.
    OneAnswer,
}

/// The answer to [`Question::Report`], on a stage or a whole game. Moves are given by their index in the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// From 0 to 1.
    pub accuracy: f32,
    pub mistakes: usize,
    pub blunders: usize,
    /// The moves to learn from, in the order played. There are five at most.
    pub lessons: Vec<usize>,
    /// The one of them that mattered most.
    pub turning_point: Option<usize>,
    /// Those of them that have one clearly best move.
    pub puzzles: Vec<usize>,
    /// If its last stage was lost: how much of that went by choices, and not by unkind tiles. `None` if no move of that
    /// stage is blamed, or the chances are not known.
    pub share_of_choices: Option<f32>,
    pub habit: Option<Principle>,
}

/// The moves that were made under one top tile.
pub struct Stage {
    /// Twice that tile.
    pub goal: u64,
    pub moves: Range<usize>,
    /// Its last move made the goal.
    pub is_made: bool,
    /// On the position before each move, as far as the coach has got. The last stage has one more, on the game's end.
    pub opinions: Vec<Opinion>,
    pub report: Option<Report>,
}

pub struct Review {
    game: Game,
    pub stages: Vec<Stage>,
    /// The index of the stage that the last question was about, or `None` for the whole game.
    asked_about: Option<usize>,
    /// On the whole game. It comes last.
    pub report: Option<Report>,
}

impl Review {
    pub fn of(game: &Game) -> Self {
        let mut game = game.so_far();
        Self {
            stages: stages_of(&mut game),
            game,
            asked_about: None,
            report: None,
        }
    }

    pub fn length(&self) -> usize {
        self.game.line().len()
    }

    /// How many of the moves have been graded.
    pub fn progress(&self) -> usize {
        let graded = |stage: &Stage| stage.opinions.len().min(stage.moves.len());
        self.stages.iter().map(graded).sum()
    }

    /// The index of the stage in which that move was made. The game's end belongs to the last.
    pub fn stage_of(&self, index: usize) -> usize {
        let begun = self
            .stages
            .partition_point(|stage| stage.moves.start <= index);
        begun.saturating_sub(1)
    }

    /// The stage of the move with that index comes first, and then the others from the last, where the game was lost.
    pub fn next_question(&mut self, index_on_show: usize) -> Result<Question, Error> {
        let lacks_report = |stage: &Stage| stage.report.is_none();
        let on_show = self.stage_of(index_on_show);
        self.asked_about = if self.stages.get(on_show).is_some_and(lacks_report) {
            Some(on_show)
        } else {
            self.stages.iter().rposition(lacks_report)
        };
        let Some(stage) = self.asked_about.map(|index| &self.stages[index]) else {
            return Ok(self.ask_for_report(0..self.length()));
        };
        let Some(index) = self.next_position_in(stage) else {
            return Ok(self.ask_for_report(stage.moves.clone()));
        };
        self.game.seek(index);
        Question::hint(&self.game)
    }

    /// How many moves lead to the first of its positions that lacks an opinion.
    fn next_position_in(&self, stage: &Stage) -> Option<usize> {
        let next = stage.moves.start + stage.opinions.len();
        (next < stage.moves.end || next == self.length() && next == stage.moves.end).then_some(next)
    }

    fn ask_for_report(&self, moves: Range<usize>) -> Question {
        Question::Report(moves.filter_map(|index| self.graded(index)).collect())
    }

    /// Takes the coach's answer to the last question. Returns the index of the position, if it was about one.
    pub fn record(&mut self, answer: &[u8]) -> Result<Option<usize>, Error> {
        let Some(stage) = self.asked_about else {
            self.report = Some(decode(answer)?);
            return Ok(None);
        };
        let position = self.next_position_in(&self.stages[stage]);
        match position {
            Some(_) => self.stages[stage].opinions.push(decode(answer)?),
            None => self.stages[stage].report = Some(decode(answer)?),
        }
        Ok(position)
    }

    /// On the position after that many moves.
    pub fn opinion(&self, index: usize) -> Option<&Opinion> {
        let stage = self.stages.get(self.stage_of(index))?;
        stage.opinions.get(index - stage.moves.start)
    }

    /// The move with that index, and the opinion on the position that it was played in.
    pub fn played(&self, index: usize) -> Option<(Direction, Assessment, &Opinion)> {
        let &played = self.game.line().get(index)?;
        let opinion = self.opinion(index)?;
        Some((played, opinion.advice.on(played)?, opinion))
    }

    pub fn is_blamed(&self, index: usize) -> bool {
        self.played(index)
            .is_some_and(|(_, assessment, _)| assessment.is_blamed())
    }

    fn graded(&self, index: usize) -> Option<Graded> {
        let (played, assessment, opinion) = self.played(index)?;
        let blamed = opinion.reasons.iter().flatten().count();
        let reason = opinion.reasons[played as usize].as_ref();
        Some(Graded {
            index,
            goal: opinion.advice.goal,
            assessment,
            principle: reason.map(|reason| reason.fact.principle()),
            chance: opinion.chance,
            choice: match blamed {
                0 => Choice::Harmless,
                _ if blamed == opinion.advice.others().len() => Choice::OneAnswer,
                _ => Choice::Open,
            },
        })
    }

    pub fn board_before(&mut self, index: usize) -> Board {
        self.game.seek(index);
        *self.game.board()
    }
}

/// A power-up can take a top tile away, and then its stage comes again.
fn stages_of(game: &mut Game) -> Vec<Stage> {
    let mut stages: Vec<Stage> = Vec::new();
    game.seek(0);
    for index in 0..game.line().len() {
        let goal = next_tile(game.board());
        match stages.last_mut() {
            Some(stage) if stage.goal == goal => stage.moves.end += 1,
            _ => stages.push(Stage {
                goal,
                moves: index..index + 1,
                is_made: false,
                opinions: Vec::new(),
                report: None,
            }),
        }
        game.redo();
        if let Some(stage) = stages.last_mut() {
            stage.is_made = next_tile(game.board()) > goal;
        }
    }
    stages
}
