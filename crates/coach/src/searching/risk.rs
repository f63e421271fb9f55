//! The exact chance of getting stuck soon. No evaluation is involved, so a hint can quote it.

use super::search::chance_of_four;
use tilecade::Direction;
use tilecade::g2048::{Board, Fours, Tile};

/// How many moves ahead the chance looks, counting the one being judged.
const HORIZON: usize = 3;

/// The chance of being stuck within three moves, of which that is the first, for a player who then
/// does the best to avoid it. `None` if the move is blocked.
pub fn risk(board: &Board, direction: Direction, fours: Fours) -> Option<f32> {
    Some(chance_of_stuck(
        &board.after_slide(direction)?,
        chance_of_four(fours),
        HORIZON,
    ))
}

/// `slid` is the board after the first of the `moves`, before its spawn.
fn chance_of_stuck(slid: &Board, chance_of_four: f32, moves: usize) -> f32 {
    let empty = || slid.size().cells().filter(|&cell| slid.get(cell).is_none());
    let count = empty().count();
    // Each move fills one cell at most.
    if count > moves {
        return 0.0;
    }
    let mut total = 0.0;
    for cell in empty() {
        for (tile, chance) in [
            (Tile::TWO, 1.0 - chance_of_four),
            (Tile::FOUR, chance_of_four),
        ] {
            let mut board = *slid;
            board.set(cell, Some(tile));
            let replies = Direction::ALL
                .into_iter()
                .filter_map(|direction| board.after_slide(direction));
            total += chance
                * replies
                    .map(|next| chance_of_stuck(&next, chance_of_four, moves - 1))
                    .fold(1.0, f32::min);
        }
    }
    total / count as f32
}
