//! Finds practice positions, in games that the coach plays in a hurry.

use super::rng::Dice;
use crate::reason::Fact;
use crate::{Coach, Effort, Opinion};
use tilecade::g2048::{Board, Game, Rules};
use tilecade::{Direction, Seed};

/// The second best move must lose this much.
const CLEAR_LOSS: f32 = 0.08;
/// The game must be worth saving.
const LEAST_CHANCE: f32 = 0.25;
const SLIPS_EVERY: usize = 12;
/// After this many games any late position will do, so that a coach with no network answers too.
const MOST_GAMES: u64 = 200;

pub fn find(coach: &mut Coach, seed: u64) -> Board {
    let mut dice = Dice::new(seed);
    let mut game = Game::new(Rules::default(), Seed(seed));
    for attempt in 0..MOST_GAMES {
        game = Game::new(Rules::default(), Seed(seed.wrapping_add(attempt << 32)));
        let fours = game.rules().fours;
        let first_candidate = 100 + dice.below(200);
        loop {
            let advice = coach.advise(game.board(), fours, Effort(0));
            let Some(best) = advice.best else { break };
            let looks_clear = advice
                .others()
                .iter()
                .all(|(_, assessment)| assessment.loss >= CLEAR_LOSS);
            if game.moves() >= first_candidate
                && looks_clear
                && is_clear(&coach.explain(game.board(), fours, None))
            {
                return *game.board();
            }
            let slip = (dice.below(SLIPS_EVERY) == 0).then(|| Direction::ALL[dice.below(4)]);
            game.play(slip.unwrap_or(best));
        }
    }
    game.seek(game.moves().saturating_sub(5));
    *game.board()
}

fn is_clear(opinion: &Opinion) -> bool {
    let others = opinion.advice.others();
    let has_reasons = opinion
        .reasons
        .iter()
        .flatten()
        .all(|reason| reason.fact != Fact::LooksWorse);
    others.len() >= 2
        && others.iter().all(|(_, it)| it.loss >= CLEAR_LOSS)
        && has_reasons
        && opinion.chance >= LEAST_CHANCE
}
