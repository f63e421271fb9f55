//! The *casual player*, whose chance of lasting grades the moves on a board with no network: one who takes the coach's
//! first impression, but slips and moves at random one time in three.

use crate::searching::rng::Dice;
use crate::searching::search::{Moves, Space};
use tilecade::g2048::Fours;

const SLIPS_EVERY: usize = 3;
/// How many moves a play-out must last.
const HORIZON: u32 = 50;
/// That puts a chance within about six points.
const PLAY_OUTS: u64 = 64;

/// Whether a board with that many empty cells will last, whatever is played.
pub fn has_room_to_spare(empty_cells: u32) -> bool {
    is_safe_for(HORIZON, empty_cells)
}

/// Most moves merge, so a board fills at well under a cell in three moves.
fn is_safe_for(moves: u32, empty_cells: u32) -> bool {
    empty_cells > 6 + moves / 3
}

/// The share of play-outs that last, from a board that awaits its spawn. Every board gets the same dice.
pub fn chance_by_play_outs<S: Space>(space: &S, slid: S::Board, fours: Fours) -> f32 {
    (0..PLAY_OUTS)
        .filter(|&seed| lasts(space, slid, fours, &mut Dice::new(seed)))
        .count() as f32
        / PLAY_OUTS as f32
}

fn lasts<S: Space>(space: &S, mut slid: S::Board, fours: Fours, dice: &mut Dice) -> bool {
    for moves_left in (0..HORIZON).rev() {
        if is_safe_for(moves_left, space.moves().empty_cells(slid).count_ones()) {
            return true;
        }
        let Some(next) = play(space, slid, fours, dice) else {
            return false;
        };
        slid = next;
    }
    true
}

/// Spawns a tile, and slides. `None` if there is no move.
fn play<S: Space>(space: &S, slid: S::Board, fours: Fours, dice: &mut Dice) -> Option<S::Board> {
    let (cell, rank) = dice.spawn(space.moves().empty_cells(slid), fours);
    let slides = space
        .moves()
        .slides(space.moves().with_tile(slid, cell, rank));
    let mut legal = slides.into_iter().flatten();
    if dice.below(SLIPS_EVERY) == 0 {
        return legal.clone().nth(dice.below(legal.count().max(1)));
    }
    let first = legal.next()?;
    let judge = |slid| (slid, space.evaluate(slid));
    Some(
        legal
            .map(judge)
            .fold(
                judge(first),
                |best, other| if other.1 > best.1 { other } else { best },
            )
            .0,
    )
}
