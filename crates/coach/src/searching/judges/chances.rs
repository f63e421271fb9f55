//! A 4×4 board's chance of making a goal, with the coach's play. It has two parts:
//!
//! - The *risk* of getting stuck soon is searched for. Where a line of play is cut off, it follows from the danger,
//!   which is that of a weaker player.
//! - Further on lie the *squeezes*. Just before the tiles add up to a multiple of 256, every size below that is on the
//!   board at once. The more large tiles there are then, the likelier the game is to end.

use super::danger::Danger;
use crate::searching::bitboard::{BEYOND_REACH, Bitboard};
use crate::searching::network::chance_from;
use crate::searching::search::{Moves, Space};
use tilecade::g2048::Fours;

const SQUEEZE: u32 = 256;
/// Large tiles are counted from this many.
const USUAL_TILES: f32 = 4.0;

/// The risk is about this share of the danger, and a search's budget follows it.
const SHARE_OF_DANGER: f32 = 1.0 / 6.0;

/// `cargo xtask bench calibrate` fits the first three figures to the coach's play-outs. The other two are set so that
/// the chances of 16384 and 32768 are those of its whole stages, as short play-outs see too few squeezes.
/// `cargo xtask bench far_goals` checks that of 16384.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// The log-odds of the risk are a line in those of the danger, which rises with each large tile.
    pub shift: f32,
    pub slope: f32,
    pub shift_a_tile: f32,
    /// The logarithm of the share of games that end in a squeeze is a line in its number of large tiles.
    pub squeeze: f32,
    pub squeeze_a_tile: f32,
}

impl Calibration {
    pub fn of(fours: Fours) -> Self {
        match fours {
            Fours::Tenth => Self {
                shift: -0.61,
                slope: 1.25,
                shift_a_tile: 0.11,
                squeeze: -8.7,
                squeeze_a_tile: 2.5,
            },
            Fours::Half => Self {
                shift: -1.67,
                slope: 1.43,
                shift_a_tile: 0.08,
                squeeze: -6.2,
                squeeze_a_tile: 2.4,
            },
        }
    }

    /// For a board whose tiles add up to `sum`, and whose danger has those log-odds.
    pub fn risk(self, log_odds: f32, sum: u32, goal: u64) -> f32 {
        // Tiles that add up to the goal are still apart.
        let large_tiles = ((u64::from(sum).min(goal - 1)) as u32 / SQUEEZE).count_ones();
        let extra_tiles = large_tiles as f32 - USUAL_TILES;
        chance_from(self.shift + self.slope * log_odds + self.shift_a_tile * extra_tiles)
    }

    /// The chance of getting through the squeezes from that sum to the goal. The nearest is part of the risk, so it
    /// counts less and less as it comes closer.
    pub fn chance_onward(self, sum: u32, goal: u64) -> f32 {
        // Sixteen cells cannot make any more than this.
        if goal > 2 * BEYOND_REACH {
            return 0.0;
        }
        let mut endings = 0.0;
        for number in sum / SQUEEZE..goal as u32 / SQUEEZE {
            let distance = ((number + 1) * SQUEEZE - sum) as f32 / SQUEEZE as f32;
            let extra_tiles = number.count_ones() as f32 - USUAL_TILES;
            let ending = (self.squeeze + self.squeeze_a_tile * extra_tiles).exp();
            endings += ending * (distance - 1.0).clamp(0.0, 1.0);
        }
        (-endings).exp()
    }
}

/// A board's value is minus its risk.
pub struct Risk<'a> {
    pub danger: Danger<'a>,
    pub calibration: Calibration,
    /// Of the tiles where the search starts.
    pub sum: u32,
    pub goal: u64,
}

impl Space for Risk<'_> {
    type Board = Bitboard;

    fn moves(&self) -> &impl Moves<Board = Bitboard> {
        &self.danger.network.slides
    }

    fn is_won(&self, board: Bitboard) -> bool {
        self.danger.is_won(board)
    }

    fn evaluate(&self, board: Bitboard) -> f32 {
        if self.is_won(board) {
            return 0.0;
        }
        let log_odds = self.danger.network.sum(board);
        -self.calibration.risk(log_odds, self.sum, self.goal)
    }

    fn stuck(&self, _: Bitboard) -> f32 {
        -1.0
    }

    fn shortfall(&self, best: f32, value: f32) -> f32 {
        self.danger
            .shortfall(best / SHARE_OF_DANGER, value / SHARE_OF_DANGER)
    }

    fn share_of_budget(&self, value: f32) -> f32 {
        self.danger.share_of_budget(value / SHARE_OF_DANGER)
    }

    fn key(&self, board: Bitboard) -> u64 {
        self.danger.key(board)
    }
}
