//! Finds endgames, and their pars.

use super::{Player, sum_of_tiles};
use tilecade::Cell;
use tilecade::g2048::{Board, Size, Tile};
use tilecade_coach::Aim;
use tilecade_coach::endgame::FOURS;
use tilecade_coach::question::next_tile;

pub const LAST_GOAL: u64 = 32768;

/// For each kind of endgame: how wide its snake of large tiles is, and by how much all its tiles fall short of the
/// goal. Strong players wind theirs along a whole wall, or in a block of three or two.
pub const KINDS: [(u8, u64); 3] = [(4, 72), (3, 92), (2, 112)];
const PARS: std::ops::RangeInclusive<usize> = 40..=80;

/// The coach must solve a position this many times, in no more than this many tries.
const WINS: usize = 25;
const MOST_TRIES: usize = 50;

const SLIPS_TRIED: usize = 6;

/// That of 256.
const LEAST_LAID_RANK: u8 = 8;
/// In a plain position, the tiles from this size up are in order. In an awkward one, not even the largest are.
const LEAST_ORDERED_TILE: u64 = 64;
const LEAST_LARGE_TILE: u64 = 128;

/// A position and its par.
pub fn find(
    player: &mut Player,
    goal: u64,
    (width, shortfall): (u8, u64),
    is_awkward: bool,
) -> (Board, usize) {
    loop {
        let mut boards = player
            .wander(&formation(goal, width), 100, usize::MAX)
            .into_iter();
        let found = boards.find(|board| sum_of_tiles(board) + shortfall >= goal);
        let Some(plain) = found.filter(|board| is_in_order(board, LEAST_ORDERED_TILE)) else {
            continue;
        };
        let candidates = if is_awkward {
            slips_from(player, &plain, goal)
        } else {
            vec![plain]
        };
        for board in candidates
            .into_iter()
            .filter(|board| next_tile(board) == goal)
        {
            if let Some(par) = par(player, &board, goal).filter(|par| PARS.contains(par)) {
                return (board, par);
            }
        }
    }
}

/// Boards whose order has been broken by a move or two at random.
fn slips_from(player: &mut Player, plain: &Board, goal: u64) -> Vec<Board> {
    // The last level has too little room to mend a break among its largest tiles.
    let least_tile = if goal == LAST_GOAL {
        LEAST_ORDERED_TILE
    } else {
        LEAST_LARGE_TILE
    };
    let mut boards = Vec::new();
    for _ in 0..SLIPS_TRIED {
        let mut slips = player.wander(plain, 2, 1).into_iter();
        boards.extend(slips.find(|board| !is_in_order(board, least_tile)));
    }
    boards
}

/// The largest tiles alone, winding from a corner. The coach plays on from there to fill in the rest.
fn formation(goal: u64, width: u8) -> Board {
    // The tiles of the last level fit only along a whole wall.
    let width = if goal == LAST_GOAL { 4 } else { width };
    let mut board = Board::empty(Size::default());
    let top = goal.ilog2() as u8 - 1;
    for (place, rank) in (0..).zip((LEAST_LAID_RANK.min(top)..=top).rev()) {
        let row = place / width;
        let along = place % width;
        let col = if row % 2 == 0 {
            along
        } else {
            width - 1 - along
        };
        board.set(Cell::new(3 - row, col), Tile::from_exponent(rank));
    }
    board.set(Cell::new(0, 3), Some(Tile::TWO));
    board
}

/// The top tile is in a corner, and each tile from that size up is beside the next larger. That is the snake, or one of its kin.
fn is_in_order(board: &Board, least_tile: u64) -> bool {
    let mut large: Vec<(u64, Cell)> = board
        .tiles()
        .map(|(cell, tile)| (tile.value(), cell))
        .collect();
    large.retain(|&(value, _)| value >= least_tile);
    large.sort_by_key(|&(value, _)| std::cmp::Reverse(value));
    let is_link = |pair: &[(u64, Cell)]| {
        let (_, one) = pair[0];
        let (_, other) = pair[1];
        one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
    };
    let is_cornered = |&(_, top): &(u64, Cell)| top.row % 3 == 0 && top.col % 3 == 0;
    large.first().is_some_and(is_cornered) && large.windows(2).all(is_link)
}

/// The median of the moves that the coach needs. `None` if it fails too often.
fn par(player: &mut Player, board: &Board, goal: u64) -> Option<usize> {
    // Play-outs are slow, so they are not spent on a position that looks hopeless.
    let chance = player.coach.explain(board, FOURS, Aim::Tile(goal)).chance?;
    if chance < WINS as f32 / MOST_TRIES as f32 {
        return None;
    }
    let mut lengths = Vec::new();
    let mut failures = 0;
    while lengths.len() < WINS {
        let game = player.game_from(board);
        match player.finish(game, goal, Aim::Tile(goal)) {
            Some(moves) => lengths.push(moves),
            None if failures == MOST_TRIES - WINS => return None,
            None => failures += 1,
        }
    }
    lengths.sort_unstable();
    Some(lengths[WINS / 2])
}
