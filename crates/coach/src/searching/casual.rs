//! The *casual player*, whose chance of lasting is what the chart shows: one who takes the coach's first
//! impression, but slips and moves at random one time in three.

use super::rng::Dice;
use super::search::Space;
use crate::advice::HORIZON;
use tilecade::g2048::Fours;

const SLIPS_EVERY: usize = 3;

/// The share of that many play-outs that last, from a board that awaits its spawn. Every board gets the same dice.
pub fn chance_by_play_outs<S: Space>(space: &S, slid: S::Board, fours: Fours, count: u64) -> f32 {
    (0..count)
        .filter(|&seed| lasts(space, slid, fours, &mut Dice::new(seed)))
        .count() as f32
        / count as f32
}

fn lasts<S: Space>(space: &S, mut slid: S::Board, fours: Fours, dice: &mut Dice) -> bool {
    for moves_left in (0..HORIZON).rev() {
        let empty = space.empty_cells(slid);
        // Most moves merge, so a board fills at well under a cell in three moves.
        if empty.count_ones() > 6 + moves_left / 3 {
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
pub fn play<S: Space>(
    space: &S,
    slid: S::Board,
    fours: Fours,
    dice: &mut Dice,
) -> Option<S::Board> {
    let (cell, rank) = dice.spawn(space.empty_cells(slid), fours);
    let slides = space.slides(space.with_tile(slid, cell, rank));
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
