//! Positions and play-outs for the coach's tools.
#![allow(dead_code, reason = "each tool uses only some of these")]

pub mod endgames;
pub mod truth;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use std::collections::HashMap;
use tilecade::g2048::{Board, Fours, Game, Rules};
use tilecade::{Direction, Seed};
use tilecade_coach::{Aim, Coach, Effort};

pub const RULES: [Fours; 2] = [Fours::Half, Fours::Tenth];

const MOST_KNOWN: usize = 500_000;

pub fn sum_of_tiles(board: &Board) -> u64 {
    board.values().sum()
}

/// The mean, and half the width of its 95% interval.
pub fn mean(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, 1.96 * (squares / (count - 1.0) / count).sqrt())
}

/// The coach, with dice.
pub struct Player {
    pub coach: Coach,
    pub rules: Rules,
    dice: Xoshiro128PlusPlus,
    /// The coach always makes the same choice, and the tight boards that take it longest come up again and again.
    known: HashMap<(Board, Aim), Option<Direction>>,
}

impl Player {
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            coach: Coach::for_rules(rules),
            rules,
            known: HashMap::new(),
            dice: Xoshiro128PlusPlus::seed_from_u64(seed),
        }
    }

    pub fn on_four_by_four(fours: Fours, seed: u64) -> Self {
        let size = Default::default();
        Self::new(Rules { size, fours }, seed)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }

    /// A game from that board, with fresh luck.
    pub fn game_from(&mut self, board: &Board) -> Game {
        let seed = Seed(self.dice.next_u64());
        Game::from_board(*board, self.rules.fours, seed).expect("a board from play has tiles")
    }

    /// The coach's first impression, or one time in `slips_every` a move at random. `None` if the board is stuck.
    fn hasty_move(&mut self, board: &Board, slips_every: usize) -> Option<Direction> {
        let best = self.coach.choose(board, self.rules.fours, Effort(0))?;
        let slip = Direction::ALL[self.below(4)];
        let is_slip = self.below(slips_every) == 0 && board.after_slide(slip).is_some();
        Some(if is_slip { slip } else { best })
    }

    /// Each position of a game from that board, for up to that many moves. The last may be stuck.
    pub fn wander(&mut self, from: &Board, moves: usize, slips_every: usize) -> Vec<Board> {
        let mut game = self.game_from(from);
        let mut boards = vec![*from];
        while game.moves() < moves
            && let Some(direction) = self.hasty_move(game.board(), slips_every)
        {
            game.play(direction);
            boards.push(*game.board());
        }
        boards
    }

    pub fn opening(&mut self) -> Board {
        *Game::new(self.rules, Seed(self.dice.next_u64())).board()
    }

    /// Each position of a well-played game, until its tiles add up to `sum`. When it is lost, it goes back a way.
    pub fn good_game(&mut self, sum: u64) -> Vec<Board> {
        let mut boards = vec![self.opening()];
        while let Some(&last) = boards.last().filter(|&board| sum_of_tiles(board) < sum) {
            if last.is_stuck() {
                let way_back = self.below(boards.len().min(400));
                boards.truncate(boards.len() - way_back);
            } else {
                boards.extend(&self.wander(&last, 10, usize::MAX)[1..]);
            }
        }
        boards
    }

    /// The first position of such a game whose tiles add up to `sum`.
    pub fn good_position(&mut self, sum: u64) -> Board {
        loop {
            let game = self.good_game(sum);
            let found = game.into_iter().find(|board| sum_of_tiles(board) >= sum);
            if let Some(board) = found.filter(|board| !board.is_stuck()) {
                return board;
            }
        }
    }

    /// Plays on until the goal is made, and gives the game's number of moves. `None` if it gets stuck first.
    pub fn finish(&mut self, mut game: Game, goal: u64, aim: Aim) -> Option<usize> {
        if self.known.len() > MOST_KNOWN {
            self.known.clear();
        }
        let fours = self.rules.fours;
        while game.board().values().all(|value| value < goal) {
            let board = *game.board();
            let known = self.known.entry((board, aim));
            let best = known.or_insert_with(|| self.coach.best_move(&board, fours, aim));
            game.play((*best)?);
        }
        Some(game.moves())
    }
}
