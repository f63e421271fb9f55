//! Picks the way to search a board.

use crate::bitboard::Bitboard;
use crate::evaluation::Evaluation;
use crate::general::Boards;
use crate::memo::Memo;
use crate::network::Network;
use crate::reason::reason;
use crate::search::search;
use crate::{Advice, Answer, Effort, Question, Weights, risk};
use std::cell::OnceCell;
use tilecade::g2048::{Board, Fours};
use tilecade::{Direction, Error};

/// The tables and the memory for searching: about 10 MB.
pub struct Coach {
    evaluation: Evaluation,
    /// Unpacked at the first 4×4 board.
    network: OnceCell<Network>,
    memo: Memo,
}

impl Default for Coach {
    fn default() -> Self {
        Self::new(Weights::TUNED)
    }
}

impl Coach {
    /// A coach with other weights for the boards that are not 4×4, for tuning them.
    pub fn new(weights: Weights) -> Self {
        Self { evaluation: Evaluation::new(weights), network: OnceCell::new(), memo: Memo::new() }
    }

    /// Answers the page.
    pub fn answer(&mut self, question: &Question) -> Result<Answer, Error> {
        let (board, fours) = question.position()?;
        let advice = self.advise(&board, fours, Effort::PLAY);
        let reason = advice.best.filter(|_| question.wants_reason).map(|best| {
            let risks = Direction::ALL.map(|direction| risk(&board, direction, fours).unwrap_or(0.0));
            (reason(&board, best, risks, advice.depth), risks)
        });
        Ok(Answer { advice, reason })
    }

    /// Judges every move.
    pub fn advise(&mut self, board: &Board, fours: Fours, effort: Effort) -> Advice {
        match Bitboard::pack(board) {
            Some(bits) => search(self.network.get_or_init(Network::shipped), &mut self.memo, bits, fours, effort),
            None => search(&Boards::new(&self.evaluation, *board), &mut self.memo, *board, fours, effort),
        }
    }
}
