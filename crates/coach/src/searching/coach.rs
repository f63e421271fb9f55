//! Picks a board's judge, and turns what it finds into advice.

use super::assessing::{assess, makes};
use super::bitboard::{BEYOND_REACH, Bitboard};
use super::evaluation::Evaluation;
use super::judges::four_by_four::FourByFourJudge;
use super::judges::small::SmallJudge;
use super::judges::solver::Solver;
use super::judges::{Judge, Task, limit};
use super::layouts::{Small, ThreeByFour, ThreeByThree, TwoByFour};
use super::memo::Memo;
use super::reasons::{faults, merits};
use super::search::{Values, best_of};
use super::{report, risk, rival};
use crate::question::{Aim, Question, encode, network_for, next_tile};
use crate::{Advice, Effort, Opinion, Weights};
use tilecade::g2048::{Board, Fours, Rules, Size};
use tilecade::{Direction, Seed};
use tilecade_words::Error;

/// One file of networks at a time, and the memory for searching. A size whose file it lacks is judged by the hand-made
/// evaluation.
pub struct Coach {
    judges: Judges,
    memo: Memo,
}

struct Judges {
    evaluation: Evaluation,
    solver: Solver,
    trained: Option<(String, Box<dyn Judge>)>,
}

impl Judges {
    fn trained_for(&self, board: &Board, fours: Fours) -> Option<&dyn Judge> {
        let (name, judge) = self.trained.as_ref()?;
        (network_for(board.size(), fours)? == *name).then_some(judge.as_ref())
    }

    fn to_last(&self, board: &Board, fours: Fours) -> &dyn Judge {
        if Bitboard::pack(board).is_none() {
            &self.evaluation
        } else if board.size().cells().len() <= 6 {
            &self.solver
        } else {
            self.trained_for(board, fours).unwrap_or(&self.evaluation)
        }
    }

    /// The 4×4 judge can play up to the making of 65536, though not on from there.
    fn for_goal(&self, board: &Board, fours: Fours) -> &dyn Judge {
        let is_in_reach = board.size() == Size::default() && next_tile(board) <= BEYOND_REACH;
        match self.trained_for(board, fours) {
            Some(judge) if is_in_reach => judge,
            _ => self.to_last(board, fours),
        }
    }
}

impl Default for Coach {
    fn default() -> Self {
        Self::new(Weights::TUNED)
    }
}

impl Coach {
    /// A coach with other weights for the hand-made evaluation, for tuning them.
    pub fn new(weights: Weights) -> Self {
        Self {
            judges: Judges {
                evaluation: Evaluation::new(weights),
                solver: Solver::default(),
                trained: None,
            },
            memo: Memo::new(),
        }
    }

    /// Takes that file of `crates/coach/networks/`, in place of any other. Returns whether it could be read.
    pub fn load(&mut self, name: &str, file: &[u8]) -> bool {
        fn small<L: Small>(file: &[u8]) -> Option<Box<dyn Judge>> {
            Some(Box::new(SmallJudge::<L>::read(file)?))
        }
        self.judges.trained = None;
        let judge = match name.split('-').next() {
            Some("4x4") => FourByFourJudge::read(file).map(|judge| Box::new(judge) as _),
            Some("3x4") => small::<ThreeByFour>(file),
            Some("3x3") => small::<ThreeByThree>(file),
            Some("2x4") => small::<TwoByFour>(file),
            _ => None,
        };
        self.judges.trained = judge.map(|judge| (name.to_owned(), judge));
        self.judges.trained.is_some()
    }

    /// A coach with the checkout's networks for such boards, for tests and tools.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn for_rules(rules: Rules) -> Self {
        let mut coach = Self::default();
        if let Some(name) = network_for(rules.size, rules.fours) {
            let file = std::fs::read(format!(
                "{}/networks/{name}.bin",
                env!("CARGO_MANIFEST_DIR")
            ));
            assert!(
                file.is_ok_and(|file| coach.load(&name, &file)),
                "{name}.bin is missing, or has other patterns"
            );
        }
        coach
    }

    /// Answers the page.
    pub fn answer(&mut self, question: &Question) -> Result<Vec<u8>, Error> {
        Ok(match question {
            Question::Choose(position, aim) => {
                let (board, fours) = position.unpack()?;
                encode(&self.best_move(&board, fours, *aim))
            }
            Question::Explain(position, aim) => {
                let (board, fours) = position.unpack()?;
                encode(&self.explain(&board, fours, *aim))
            }
            Question::Report(moves) => encode(&report(moves)),
            Question::Rival { start, seed, skill } => {
                let (board, fours) = start.unpack()?;
                let size = board.size();
                let game = rival::play(self, Rules { size, fours }, Seed(*seed), *skill);
                encode(&game.line())
            }
        })
    }

    /// `None` if the board is stuck.
    pub fn best_move(&mut self, board: &Board, fours: Fours, aim: Aim) -> Option<Direction> {
        match aim {
            Aim::Last => self.choose(board, fours, Effort::PLAY),
            _ => self.weigh(board, fours, aim, Effort::PLAY, true).best,
        }
    }

    /// The move that lasts best. `None` if the board is stuck.
    pub fn choose(&mut self, board: &Board, fours: Fours, effort: Effort) -> Option<Direction> {
        let (best, _) = best_of(self.values_to_last(board, fours, effort))?;
        Some(best)
    }

    fn values_to_last(&mut self, board: &Board, fours: Fours, effort: Effort) -> Values {
        self.judges.to_last(board, fours).values(&mut Task {
            board,
            fours,
            effort,
            needs_only_the_best: true,
            memo: &mut self.memo,
        })
    }

    /// Judges every move.
    pub fn advise(&mut self, board: &Board, fours: Fours, aim: Aim, effort: Effort) -> Advice {
        self.weigh(board, fours, aim, effort, false)
    }

    fn weigh(
        &mut self,
        board: &Board,
        fours: Fours,
        aim: Aim,
        effort: Effort,
        needs_only_the_best: bool,
    ) -> Advice {
        let (goal, moves_left) = match aim {
            Aim::Last | Aim::NextTile => (next_tile(board), None),
            Aim::Tile(goal) => (goal, None),
            Aim::TileWithin(goal, moves) => (goal, Some(moves)),
        };
        let judge = self.judges.for_goal(board, fours);
        let task = &mut Task {
            board,
            fours,
            effort,
            needs_only_the_best,
            memo: &mut self.memo,
        };
        let weighing = match moves_left {
            None => judge.weigh(task, goal),
            Some(moves) => limit::weigh(board, fours, goal, moves)
                .unwrap_or_else(|| judge.weigh_in_time(task, goal, moves)),
        };
        let winners = Direction::ALL.map(|direction| makes(board, direction, goal));
        let best = if aim == Aim::Last && !weighing.is_best_to_last {
            self.choose(board, fours, effort)
        } else if aim != Aim::Last && weighing.best.is_some() && winners.contains(&true) {
            // Of two ways to make the goal, one may leave a far better board.
            let values = self.values_to_last(board, fours, effort);
            let of_winners = std::array::from_fn(|way| values[way].filter(|_| winners[way]));
            best_of(of_winners).map(|(direction, _)| direction)
        } else {
            weighing.best
        };
        Advice {
            goal,
            best,
            assessments: assess(&weighing, best, winners),
        }
    }

    /// The advice, with its reasons.
    pub fn explain(&mut self, board: &Board, fours: Fours, aim: Aim) -> Opinion {
        let advice = self.advise(board, fours, aim, Effort::PLAY);
        let risks = Direction::ALL.map(|direction| risk(board, direction, fours).unwrap_or(0.0));
        let is_winner = |&direction: &Direction| makes(board, direction, advice.goal);
        let winner = advice
            .best
            .into_iter()
            .chain(Direction::ALL)
            .find(is_winner);
        Opinion {
            chance: match advice.best {
                Some(best) => advice.on(best).and_then(|assessment| assessment.chance),
                None => Some(0.0),
            },
            merit: merits::of_best(board, &advice),
            passed_over: winner.filter(|&winner| Some(winner) != advice.best),
            reasons: Direction::ALL.map(|bad| faults::of_move(board, fours, &advice, bad, risks)),
            advice,
            risks,
        }
    }
}
