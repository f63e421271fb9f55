//! The last stretch before a goal on 4×4, where time counts as well as danger.
//!
//! New tiles come at a steady rate, so no play brings their sum to the goal any sooner. What play decides is the
//! *delay*: the moves that are then still needed to join them all. A second network gives that.

use super::danger::Danger;
use crate::searching::bitboard::{Bitboard, Target};
use crate::searching::layouts::Pace;
use crate::searching::network::{Network, chance_from};
use crate::searching::search::{Moves, Space, chance_of_four};
use tilecade::g2048::Fours;

/// The last stretch begins when the tiles add up to within this much of the goal.
pub const LAST_STRETCH: u32 = 256;

/// One move of delay is as bad as this much danger.
pub fn danger_of_a_move(fours: Fours) -> f32 {
    match fours {
        Fours::Tenth => 0.0007,
        Fours::Half => 0.002,
    }
}

const USUAL_DELAY: f32 = 13.0;

/// The moves of delay still to come, for that sum of the network's weights.
pub fn delay_to_come(sum: f32) -> f32 {
    8.0 * sum.exp()
}

/// The moves that have been made since the tiles added up to the goal.
pub fn delay_so_far(board: Bitboard, target: Target, fours: Fours) -> f32 {
    target.surplus(board) as f32 / mean_new_tile(fours)
}

fn mean_new_tile(fours: Fours) -> f32 {
    2.0 + 2.0 * chance_of_four(fours)
}

/// Roughly, the chance that a goal which is made at all is made within that many more moves.
pub fn chance_in_time(
    network: &Network<Pace>,
    slid: Bitboard,
    fours: Fours,
    goal: u64,
    moves: usize,
) -> f32 {
    let shortfall = goal.saturating_sub(slid.sum_of_tiles().into());
    let filling = shortfall as f32 / mean_new_tile(fours);
    let delay = if shortfall > LAST_STRETCH.into() {
        USUAL_DELAY
    } else {
        network.judge(slid)
    };
    // Both the new tiles and the delay vary.
    let spread = 0.15 * filling.sqrt() + 0.12 * delay;
    chance_from((moves as f32 + 0.5 - filling - delay) / spread)
}

pub fn read_network(file: &mut &[u8]) -> Option<Network<Pace>> {
    Network::read(file, delay_to_come)
}

/// A board's value is minus its danger, less what its delay costs.
pub struct Haste<'a> {
    pub danger: Danger<'a>,
    pub network: &'a Network<Pace>,
    pub target: Target,
}

impl Space for Haste<'_> {
    type Board = Bitboard;

    fn moves(&self) -> &impl Moves<Board = Bitboard> {
        &self.network.slides
    }

    fn is_won(&self, board: Bitboard) -> bool {
        self.target.is_made(board)
    }

    fn evaluate(&self, board: Bitboard) -> f32 {
        let mut delay = delay_so_far(board, self.target, self.danger.fours);
        if !self.is_won(board) {
            delay += self.network.judge(board);
        }
        self.danger.evaluate(board) - danger_of_a_move(self.danger.fours) * delay
    }

    /// Worse than any danger with any likely delay.
    fn stuck(&self, _: Bitboard) -> f32 {
        -1.5
    }

    fn shortfall(&self, best: f32, value: f32) -> f32 {
        self.danger.shortfall(best, value)
    }

    /// Much of the value is delay, which needs no deep search.
    fn share_of_budget(&self, value: f32) -> f32 {
        self.danger.share_of_budget(value / 3.0)
    }

    fn key(&self, board: Bitboard) -> u64 {
        self.danger.key(board)
    }
}
