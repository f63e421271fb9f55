//! The coach as a rival in a race. The seed deals its tiles, and it chooses from the board alone.

use super::rng::Dice;
use crate::question::Skill;
use crate::{Coach, Effort};
use tilecade::g2048::{Game, Rules};
use tilecade::{Direction, Seed};

/// On a large board it would otherwise play for hours.
const MOST_MOVES: usize = 3000;

/// A beginner's scores vary widely. The middle one of this many does not.
const BEGINNERS_GAMES: usize = 101;

pub fn play(coach: &mut Coach, rules: Rules, seed: Seed, skill: Skill) -> Game {
    let start = Game::new(rules, seed);
    let mut dice = Dice::new(!seed.0);
    match skill {
        Skill::Beginner => middle_game_of_a_beginner(&start, &mut dice),
        Skill::Slips(in_100) => play_with_slips(coach, start, in_100, &mut dice),
    }
}

fn play_with_slips(
    coach: &mut Coach,
    mut game: Game,
    slips_in_100: usize,
    dice: &mut Dice,
) -> Game {
    let fours = game.rules().fours;
    while game.moves() < MOST_MOVES
        && let Some(mut direction) = coach.choose(game.board(), fours, Effort(0))
    {
        if dice.below(100) < slips_in_100 {
            direction = Direction::ALL[dice.below(4)];
        }
        game.play(direction);
    }
    game
}

fn middle_game_of_a_beginner(start: &Game, dice: &mut Dice) -> Game {
    let play = |_| play_as_a_beginner(start.clone(), dice);
    let mut games: Vec<Game> = (0..BEGINNERS_GAMES).map(play).collect();
    games.sort_by_key(Game::score);
    games.swap_remove(BEGINNERS_GAMES / 2)
}

/// Takes the most points on one move, and plays at random on the next.
fn play_as_a_beginner(mut game: Game, dice: &mut Dice) -> Game {
    while game.moves() < MOST_MOVES && !game.is_over() {
        let mut choices = Direction::ALL.to_vec();
        if game.moves().is_multiple_of(2) {
            let points = Direction::ALL.map(|way| game.peek(way).map(|(_, points)| points));
            let most = points.into_iter().max().flatten();
            choices.retain(|&way| points[way as usize] == most);
        }
        game.play_without_diff(choices[dice.below(choices.len())]);
    }
    game
}
