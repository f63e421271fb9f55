//! A review: the coach's verdict on each move of a game, gathered in order.

use super::Game;
use super::advice::{Advice, Grade, Question, Verdict};
use crate::{Direction, Error};

#[derive(Clone, Copy)]
pub struct Judged {
    pub played: Direction,
    pub verdict: Verdict,
    pub best: Direction,
    pub standing: f32,
}

pub struct Review {
    /// Its cursor is at the next move to judge.
    game: Game,
    pub judged: Vec<Judged>,
    /// The costliest moves so far, worst first.
    pub moments: Vec<usize>,
}

impl Review {
    const MOMENTS: usize = 3;

    pub fn of(game: &Game) -> Self {
        let mut game = game.so_far();
        game.seek(0);
        Self { game, judged: Vec::new(), moments: Vec::new() }
    }

    pub fn length(&self) -> usize {
        self.game.line().len()
    }

    /// `None` once every move is judged.
    pub fn next_question(&self) -> Option<Result<Question, Error>> {
        (self.judged.len() < self.length()).then(|| Question::new(self.game.board(), self.game.rules().fours, false))
    }

    /// Takes the answer to that question.
    pub fn record(&mut self, advice: &Advice) {
        let (index, played) = (self.judged.len(), self.game.line()[self.judged.len()]);
        let verdict = advice.on(played).unwrap_or(Verdict { loss: 0.0 });
        self.judged.push(Judged { played, verdict, best: advice.best.unwrap_or(played), standing: advice.standing });
        self.game.redo();
        if verdict.grade() > Grade::Best {
            let rank = self.moments.partition_point(|&other| self.judged[other].verdict.loss >= verdict.loss);
            self.moments.insert(rank, index);
            self.moments.truncate(Self::MOMENTS);
        }
    }

    /// From 0 to 1, once there is a move to judge by.
    pub fn accuracy(&self) -> Option<f64> {
        let credit: f64 = self.judged.iter().map(|judged| f64::from(judged.verdict.credit())).sum();
        (!self.judged.is_empty()).then(|| credit / self.judged.len() as f64)
    }

    pub fn count(&self, grade: Grade) -> usize {
        self.judged.iter().filter(|judged| judged.verdict.grade() == grade).count()
    }

    /// The game as it stood before that move.
    pub fn before(&self, index: usize) -> Game {
        let mut game = self.game.clone();
        game.seek(index);
        game.so_far()
    }
}
