//! A sprint's times at each new top tile.

use crate::g2048::milestone::milestone;
use tilecade::g2048::{Game, Tile};

/// A new top tile from 128, and the milliseconds at which it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    pub tile: Tile,
    pub time: u64,
}

/// The splits up to the game's current move.
pub fn splits(game: &Game) -> Vec<Split> {
    let (mut replay, mut splits) = (game.clone(), Vec::new());
    replay.seek(0);
    for &time in game.times().iter().take(game.moves()) {
        let made = replay
            .redo()
            .and_then(|diff| replay.board().get(milestone(&diff, replay.board())?));
        splits.extend(made.map(|tile| Split { tile, time }));
    }
    splits
}
