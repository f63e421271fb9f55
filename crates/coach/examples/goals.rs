//! Measures the coach's play for a goal on 4×4: its chances, its grades, its speed and its hints.
//! Usage: `cargo xtask bench goals`.

mod support;

use support::truth::{self, Trial};
use support::{Player, RULES, mean, sum_of_tiles};
use tilecade::g2048::{Board, Fours};
use tilecade_coach::Aim;

/// No training uses this seed.
const SEED: u64 = 0x60a1;

/// Tiles that add up to this are about 50 moves short of 2048.
const SHORT_OF_2048: u64 = 1940;
const STARTS: usize = 400;
const TRIES_A_START: usize = 5;

fn main() {
    for fours in RULES {
        println!("With {}% fours:", fours.percent());
        check_chances(fours);
        let mut player = Player::on_four_by_four(fours, SEED);
        check_hints(&mut player);
        check_speed(&mut player);
    }
}

fn print(name: &str, values: &[f64]) {
    let (mean, interval) = mean(values);
    println!("  {name}: {mean:.1} ± {interval:.1}, over {}", values.len());
}

fn percent(is_so: bool) -> f64 {
    if is_so { 100.0 } else { 0.0 }
}

fn check_chances(fours: Fours) {
    let trials = truth::trials(fours);
    for goals in [0..=16_384, 0..=2048, 4096..=16_384] {
        let chosen = trials.iter().filter(|trial| goals.contains(&trial.goal));
        let errors: Vec<f64> = chosen.filter_map(Trial::error).collect();
        print(
            &format!("A chance's error in points, for goals {goals:?}"),
            &errors,
        );
    }
    let blamed = trials.iter().filter(|trial| trial.is_blamed);
    let wronged: Vec<f64> = blamed
        .map(|trial| percent(trial.beats_the_best()))
        .collect();
    print(
        "Percent of blamed moves that do better than the best",
        &wronged,
    );
}

/// In games by players who slip from one move in 4 to one in 32.
fn check_hints(player: &mut Player) {
    let mut empty = Vec::new();
    for game in 0..20 {
        let opening = player.opening();
        for board in player.wander(&opening, 1000, 4 << (game % 4)) {
            let opinion = player
                .coach
                .explain(&board, player.rules.fours, Aim::NextTile);
            let has_reason = opinion.merit.is_some() || opinion.reasons.iter().any(Option::is_some);
            if !opinion.advice.others().is_empty() {
                empty.push(percent(!has_reason));
            }
        }
    }
    print(
        "Percent of hints that say only that no move does harm",
        &empty,
    );
}

fn check_speed(player: &mut Player) {
    let starts: Vec<Board> = (0..STARTS).map(|_| short_of_2048(player)).collect();
    for aim in [Aim::Last, Aim::Tile(2048)] {
        let mut lengths = Vec::new();
        let mut failures = Vec::new();
        for start in starts.repeat(TRIES_A_START) {
            let game = player.game_from(&start);
            let length = player.finish(game, 2048, aim);
            lengths.extend(length.map(|moves| moves as f64));
            failures.push(percent(length.is_none()));
        }
        print(&format!("Moves to make 2048, by {aim:?}"), &lengths);
        print("Percent of those tries that fail", &failures);
    }
}

/// From a player who slips one move in 20.
fn short_of_2048(player: &mut Player) -> Board {
    loop {
        let opening = player.opening();
        let mut boards = player.wander(&opening, 1000, 20).into_iter();
        if let Some(board) = boards.find(|board| sum_of_tiles(board) >= SHORT_OF_2048)
            && !board.is_stuck()
        {
            return board;
        }
    }
}
