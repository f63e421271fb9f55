//! The judge of every other board: any size, and tiles of any height.

use super::casual::{chance_by_play_outs, has_room_to_spare};
use super::{Judge, Task, Weighing};
use crate::searching::evaluation::Evaluation;
use crate::searching::search::{Moves, Space, Values, best_of, search};
use std::cell::LazyCell;
use tilecade::g2048::{Board, Tile};
use tilecade::{Cell, Direction};

/// When the best move is worth this many yardsticks less than the board looks, trouble is ahead.
const TROUBLE: f32 = 0.08;
const TROUBLE_SHARE: f32 = 8.0;

/// The budget is multiplied by this over the number of cells, since nodes take longer on larger boards.
const BUDGET_CELLS: f32 = 3.3;

/// A move that falls short of the best by less than this is not worth its play-outs.
const DOUBTFUL: f32 = 0.04;

/// The hand-made evaluation picks the move, but has no unit, so play-outs measure what it doubts.
impl Judge for Evaluation {
    fn values(&self, task: &mut Task) -> Values {
        let space = Boards::new(self, *task.board);
        search(&space, task.memo, *task.board, task.fours, task.effort)
    }

    fn weigh(&self, task: &mut Task, _goal: u64) -> Weighing {
        let space = Boards::new(self, *task.board);
        let slides = AnySize.slides(*task.board);
        // A search is slowest just where nothing is at stake.
        let is_safe = has_room_to_spare(AnySize.empty_cells(*task.board).count_ones());
        let values = if is_safe {
            slides.map(|slid| slid.map(|slid| space.evaluate(slid)))
        } else {
            self.values(task)
        };
        let best = best_of(values);
        let chance = |direction: Direction| match slides[direction as usize] {
            Some(slid) => chance_by_play_outs(&Boards::new(self, slid), slid, task.fours),
            None => 0.0,
        };
        let best_chance = LazyCell::new(|| best.map_or(0.0, |(direction, _)| chance(direction)));
        let share = |direction: Direction| {
            let shortfall = space.shortfall(best?.1, values[direction as usize]?);
            let least = (1.0 - shortfall).max(0.0);
            Some(if is_safe || shortfall < DOUBTFUL {
                1.0
            } else if *best_chance == 0.0 {
                // Too few play-outs last to measure by.
                least
            } else {
                (chance(direction) / *best_chance).clamp(least, 1.0)
            })
        };
        Weighing {
            best: best.map(|(direction, _)| direction),
            is_best_to_last: !is_safe,
            chances: None,
            shares: Some(Direction::ALL.map(share)),
        }
    }
}

/// The boards that can follow one position, judged by the hand-made [`Evaluation`].
struct Boards<'a> {
    evaluation: &'a Evaluation,
    root: Board,
    /// The cost of a typical blunder.
    yardstick: f32,
    stuck: f32,
}

fn rank(board: &Board, row: usize, col: usize) -> u8 {
    board
        .get(Cell::new(row as u8, col as u8))
        .map_or(0, Tile::exponent)
}

impl<'a> Boards<'a> {
    fn new(evaluation: &'a Evaluation, root: Board) -> Self {
        let top = root.top_tile().map_or(0, Tile::exponent);
        let mut boards = Self {
            evaluation,
            root,
            yardstick: evaluation.yardstick(top),
            stuck: 0.0,
        };
        boards.stuck = boards.evaluate(root) - evaluation.stuck(top);
        boards
    }

    /// The lines' worth if they all run one way, and if they run back and forth.
    fn evaluate_lines(
        &self,
        count: usize,
        length: usize,
        rank_at: impl Fn(usize, usize) -> u8,
    ) -> [f32; 2] {
        let mut alike = [0.0f32; 2];
        let mut winding = [0.0f32; 2];
        for line in 0..count {
            let ranks: [u8; 8] = std::array::from_fn(|index| rank_at(line, index));
            let worths = self.evaluation.line(&ranks[..length]);
            for (way, worth) in worths.into_iter().enumerate() {
                alike[way] += worth;
                winding[(way + line) % 2] += worth;
            }
        }
        [alike, winding].map(|[start, end]| start.max(end))
    }
}

struct AnySize;

impl Moves for AnySize {
    type Board = Board;

    fn slides(&self, board: Board) -> [Option<Board>; 4] {
        Direction::ALL.map(|direction| board.after_slide(direction))
    }

    fn empty_cells(&self, board: Board) -> u64 {
        let empty = board
            .size()
            .cells()
            .filter(|&cell| board.get(cell).is_none());
        empty.map(|cell| 1 << (8 * cell.row + cell.col)).sum()
    }

    fn with_tile(&self, mut board: Board, cell: u32, rank: u8) -> Board {
        board.set(
            Cell::new(cell as u8 / 8, cell as u8 % 8),
            Tile::from_exponent(rank),
        );
        board
    }
}

impl Space for Boards<'_> {
    type Board = Board;

    fn moves(&self) -> &impl Moves<Board = Board> {
        &AnySize
    }

    fn evaluate(&self, board: Board) -> f32 {
        let rows = board.size().rows();
        let cols = board.size().cols();
        let [by_rows, winding_rows] =
            self.evaluate_lines(rows, cols, |row, col| rank(&board, row, col));
        let [by_cols, winding_cols] =
            self.evaluate_lines(cols, rows, |col, row| rank(&board, row, col));
        (winding_rows + by_cols).max(by_rows + winding_cols)
    }

    fn stuck(&self, _: Board) -> f32 {
        self.stuck
    }

    fn shortfall(&self, best: f32, value: f32) -> f32 {
        (best - value) / self.yardstick
    }

    fn share_of_budget(&self, value: f32) -> f32 {
        let is_in_trouble = self.shortfall(self.evaluate(self.root), value) > TROUBLE;
        BUDGET_CELLS / self.root.size().cells().len() as f32
            * if is_in_trouble { TROUBLE_SHARE } else { 1.0 }
    }

    /// A hash. Two boards of one search sharing it is too unlikely to matter.
    fn key(&self, board: Board) -> u64 {
        let ranks = board
            .size()
            .cells()
            .map(|cell| rank(&board, cell.row.into(), cell.col.into()));
        ranks.fold(1, |key: u64, rank| {
            (key ^ u64::from(rank))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(29)
        })
    }
}
