//! The judge of boards of up to six cells, which are solved in a moment.

use super::{Judge, Task, Weighing};
use crate::searching::exact::{Objective, Solution};
use crate::searching::search::Values;
use std::cell::RefCell;
use tilecade::Direction;
use tilecade::g2048::{Fours, Size};

/// It keeps its last solution of each kind, which serves for the rest of that game.
#[derive(Default)]
pub struct Solver {
    for_points: Cache,
    for_goal: Cache,
}

type Problem = (Size, Fours, Objective);

#[derive(Default)]
struct Cache(RefCell<Option<(Problem, Solution)>>);

impl Cache {
    fn values(&self, task: &Task, objective: Objective) -> Values {
        let Task { board, fours, .. } = *task;
        let problem = (board.size(), fours, objective);
        let legal = Direction::ALL.map(|direction| board.after_slide(direction).is_some());
        if let Some((solved, solution)) = &*self.0.borrow()
            && *solved == problem
        {
            let values = solution.values(board);
            if values.map(|value| value.is_some()) == legal {
                return values;
            }
        }
        let solution = Solution::of(board, fours, objective).expect("the board fits a bitboard");
        let values = solution.values(board);
        self.0.replace(Some((problem, solution)));
        values
    }
}

impl Judge for Solver {
    fn values(&self, task: &mut Task) -> Values {
        self.for_points.values(task, Objective::Points)
    }

    fn weigh(&self, task: &mut Task, goal: u64) -> Weighing {
        let chances = self.for_goal.values(task, Objective::Tile(goal));
        Weighing::of_points(self.values(task), Some(chances))
    }
}
