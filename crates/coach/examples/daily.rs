//! Makes the list of daily endgames, `crates/coach/daily.txt`. Usage: `cargo xtask bench daily`.
//!
//! The list is frozen, so this only shows how it was made. A changed coach would give another.

mod support;

use std::error::Error;
use support::Player;
use support::endgames::{KINDS, find};
use tilecade::g2048::Board;
use tilecade::g2048::formats::board_code;
use tilecade_coach::Aim;
use tilecade_coach::daily::{POSITIONS, ROUNDS, SEEDS_A_DAY, deal_day};
use tilecade_coach::endgame::FOURS;

const SEED: u64 = 0xda11;

/// From Monday, each day's goal, and whether its position is awkward.
const WEEK: [(u64, bool); 7] = [
    (256, false),
    (512, false),
    (1024, false),
    (2048, false),
    (2048, true),
    (4096, false),
    (4096, true),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut player = Player::on_four_by_four(FOURS, SEED);
    let mut file = String::new();
    let mut line = 0;
    while line < POSITIONS {
        let (goal, is_awkward) = WEEK[line % WEEK.len()];
        let kind = KINDS[line % KINDS.len()];
        let (position, par) = find(&mut player, goal, kind, is_awkward);
        let code = board_code::write(&position)?;
        if !file.contains(&code)
            && let Some(choices) = choose_seeds(&mut player, line, &position, goal, par)
        {
            println!("No. {}: make {goal}, par {par}", line + 1);
            file += &format!("{code} {par} {choices}\n");
            line += 1;
        }
    }
    Ok(std::fs::write("crates/coach/daily.txt", file)?)
}

/// For each round, the first seed with which the coach makes the goal within par.
fn choose_seeds(
    player: &mut Player,
    line: usize,
    position: &Board,
    goal: u64,
    par: usize,
) -> Option<String> {
    let mut choices = String::new();
    for round in 0..ROUNDS {
        let is_within_par = |choice: &u32| {
            let game = deal_day(round * POSITIONS + line, position, *choice);
            let moves = game.and_then(|game| player.finish(game, goal, Aim::Tile(goal)));
            moves.is_some_and(|moves| moves <= par)
        };
        let choice = (0..SEEDS_A_DAY).find(is_within_par)?;
        choices.push(char::from_digit(choice, SEEDS_A_DAY)?);
    }
    Some(choices)
}
