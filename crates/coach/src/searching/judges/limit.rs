//! Puzzles with a limit on their moves: the exact chance of making the goal in time, on any board.

use super::Weighing;
use crate::searching::search::chance_of_four;
use std::collections::HashMap;
use tilecade::Direction;
use tilecade::g2048::{Board, Fours, Tile};

/// Past this many boards, it gives up.
const MOST_BOARDS: usize = 30_000;
/// It does not try for a longer limit than this.
const MOST_MOVES: usize = 40;

/// Judges each move by its chance of the goal, with that many moves left. `None` if that is too much to work out.
pub fn weigh(board: &Board, fours: Fours, goal: u64, moves: usize) -> Option<Weighing> {
    if moves > MOST_MOVES {
        return None;
    }
    let mut search = Search {
        goal,
        four: chance_of_four(fours),
        known: HashMap::new(),
    };
    // The shortest way is the one that does best under every shorter limit too.
    let mut speeds = [0.0; 4];
    let mut chances = [None; 4];
    for later_moves in 0..moves {
        for (way, direction) in Direction::ALL.into_iter().enumerate() {
            if let Some(slid) = board.after_slide(direction) {
                let chance = search.after_slide(slid, later_moves)?;
                speeds[way] += chance;
                chances[way] = Some(chance);
            }
        }
    }
    Some(Weighing::of_chances(chances, speeds.map(Some)))
}

struct Search {
    goal: u64,
    four: f32,
    /// A board's sum does not tell how many moves led to it, so the moves that are left are part of the key.
    known: HashMap<(Board, usize), f32>,
}

impl Search {
    /// `slid` awaits its spawn.
    fn after_slide(&mut self, slid: Board, moves: usize) -> Option<f32> {
        if slid.values().any(|value| value >= self.goal) {
            return Some(1.0);
        }
        if let Some(&chance) = self.known.get(&(slid, moves)) {
            return Some(chance);
        }
        if self.known.len() > MOST_BOARDS {
            return None;
        }
        let mut chance = 0.0;
        if is_within_reach(&slid, self.goal, moves) {
            chance = self.mean_over_spawns(slid, moves)?;
        }
        self.known.insert((slid, moves), chance);
        Some(chance)
    }

    fn mean_over_spawns(&mut self, slid: Board, moves: usize) -> Option<f32> {
        let mut total = 0.0;
        let mut cells = 0.0;
        for cell in slid.size().cells().filter(|&cell| slid.get(cell).is_none()) {
            let mut board = slid;
            board.set(cell, Some(Tile::TWO));
            let two = self.before_slide(board, moves)?;
            board.set(cell, Some(Tile::FOUR));
            let four = self.before_slide(board, moves)?;
            total += two + self.four * (four - two);
            cells += 1.0;
        }
        Some(total / cells)
    }

    fn before_slide(&mut self, board: Board, moves: usize) -> Option<f32> {
        let mut best: f32 = 0.0;
        for direction in Direction::ALL {
            if best < 1.0
                && let Some(slid) = board.after_slide(direction)
            {
                best = best.max(self.after_slide(slid, moves - 1)?);
            }
        }
        Some(best)
    }
}

/// Whether the goal could be made if every pair joined at every move, and each new tile were both a 2 and a 4.
fn is_within_reach(board: &Board, goal: u64, moves: usize) -> bool {
    let goal = goal.ilog2() as usize;
    let mut counts = [0u32; 64];
    for (_, tile) in board.tiles() {
        counts[usize::from(tile.exponent())] += 1;
    }
    for _ in 0..moves {
        counts[1] += 1;
        counts[2] += 1;
        // From the top, so that no tile joins twice in one move.
        for rank in (1..goal).rev() {
            counts[rank + 1] += counts[rank] / 2;
            counts[rank] %= 2;
        }
    }
    counts[goal] > 0
}
