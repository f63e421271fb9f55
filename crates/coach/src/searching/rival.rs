//! The coach as a rival in a race. The seed deals its tiles, and it chooses from the board alone.

use super::rng::Dice;
use crate::{Coach, Effort};
use tilecade::g2048::{Game, Rules};
use tilecade::{Direction, Seed};

/// On a large board it would otherwise play for hours.
const MOST_MOVES: usize = 3000;

pub fn play(coach: &mut Coach, rules: Rules, seed: Seed, slips_in_100: usize) -> Game {
    let mut game = Game::new(rules, seed);
    let mut dice = Dice::new(!seed.0);
    while game.moves() < MOST_MOVES {
        let Some(best) = coach.advise(game.board(), rules.fours, Effort(0)).best else {
            break;
        };
        let slip = (dice.below(100) < slips_in_100).then(|| Direction::ALL[dice.below(4)]);
        game.play(slip.unwrap_or(best));
    }
    game
}
