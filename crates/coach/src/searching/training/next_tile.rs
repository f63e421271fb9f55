//! Trains a solved board's network of the chance of the next tile. It copies the exact solution, on the boards that
//! players come to.

use super::{Learner, Trainer};
use crate::searching::bitboard::Bitboard;
use crate::searching::exact::{Objective, Solution};
use crate::searching::judges::next_tile::{Ceilings, share_of_ceiling};
use crate::searching::layouts::Layout;
use tilecade::g2048::Board;

const RATE: f32 = 0.02;

/// An error counts as a share of the ceiling, or of this.
const LEAST_CEILING: f32 = 0.2;

/// A player makes one move in this many at random.
const SLIPS_EVERY: [usize; 4] = [4, 8, 20, 100];

/// Few games get far. So a player who gets stuck goes back by up to this many moves, this many times in a game.
const LONGEST_WAY_BACK: usize = 100;
const RETRIES: usize = 30;

pub struct NextTileTrainer<L> {
    learner: Learner<L>,
    solution: Solution,
    ceilings: Ceilings,
    /// The mean over recent boards whose chance was from 20% to 80%.
    error: f32,
}

impl<L: Layout> Trainer for NextTileTrainer<L> {
    fn practise(&mut self, pace: f32) -> usize {
        let first = self.learner.spawn(Bitboard(0));
        let mut path = vec![self.learner.spawn(first)];
        let mut moves = 0;
        for _ in 0..RETRIES {
            let slips_every = SLIPS_EVERY[self.learner.dice.below(SLIPS_EVERY.len())];
            while let Some(slid) = self.play_and_learn(path[path.len() - 1], slips_every, pace) {
                path.push(self.learner.spawn(slid));
                moves += 1;
            }
            let way_back = self.learner.dice.below(path.len().min(LONGEST_WAY_BACK));
            path.truncate(path.len() - way_back);
        }
        moves
    }

    fn report(&self) -> String {
        format!("a chance is off by {:.1} points", 100.0 * self.error)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.learner.to_bytes();
        bytes.extend(miniz_oxide::deflate::compress_to_vec(&self.ceilings.0, 10));
        bytes
    }
}

impl<L: Layout> NextTileTrainer<L> {
    pub(super) fn new(learner: Learner<L>) -> Option<Self> {
        let empty = Board::empty(L::size());
        let solution = Solution::of(&empty, learner.fours, Objective::NextTile)?;
        let mut ceilings = vec![0; Ceilings::COUNT];
        for (board, chance) in solution.boards() {
            let ceiling = &mut ceilings[Ceilings::index(board)];
            *ceiling = (*ceiling).max((255.0 * chance).ceil() as u8);
        }
        Some(Self {
            solution,
            ceilings: Ceilings(ceilings),
            learner,
            error: 0.0,
        })
    }

    /// Learns where each move leads, and makes one. `None` if the board is stuck.
    fn play_and_learn(
        &mut self,
        board: Bitboard,
        slips_every: usize,
        pace: f32,
    ) -> Option<Bitboard> {
        let mut choices = Vec::new();
        for slid in self.learner.slides.of(board).into_iter().flatten() {
            let truth = self.solution.after(slid)?;
            let ceiling = self.ceilings.of(slid);
            let estimate = ceiling * share_of_ceiling(self.learner.sum(slid));
            let error = truth - estimate;
            self.learner
                .nudge(slid, RATE * pace * error / ceiling.max(LEAST_CEILING));
            if (0.2..0.8).contains(&truth) {
                self.error += 0.0001 * (error.abs() - self.error);
            }
            // A search is drawn to the boards that the network overrates, so training goes there too.
            choices.push((slid, f32::from(slid.top_rank()) + estimate));
        }
        let &(best, _) = choices.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        if self.learner.dice.below(slips_every) > 0 {
            return Some(best);
        }
        Some(choices[self.learner.dice.below(choices.len())].0)
    }
}
