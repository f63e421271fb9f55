//! Holds the coach to the exact solution of a small board: its chances, its grades and its strength.
//! Usage: `cargo xtask bench grades [ROWSxCOLS [FOURS [GAMES]]]`. The default is 3x3 10 100.

mod support;

use std::error::Error;
use support::{Player, mean};
use tilecade::Direction;
use tilecade::g2048::{Board, Fours, Rules, Size};
use tilecade_coach::question::next_tile;
use tilecade_coach::{Aim, Effort, Objective, Solution};

/// No training uses this seed.
const SEED: u64 = 0x9ade;

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |index, default: &str| std::env::args().nth(index).unwrap_or(default.into());
    let size = argument(1, "3x3");
    let (rows, cols) = size.split_once('x').ok_or("write the size as 3x3")?;
    let rules = Rules {
        size: Size::new(rows.parse()?, cols.parse()?)?,
        fours: Fours::from_percent(argument(2, "10").parse()?)?,
    };
    if rules.size.cells().len() > 9 {
        return Err(
            "only boards of up to nine cells can be solved. For 4×4, use `bench goals`".into(),
        );
    }
    let games = argument(3, "100").parse()?;
    let solve = |objective| {
        let solution = Solution::of(&Board::empty(rules.size), rules.fours, objective);
        solution.ok_or("that size cannot be solved")
    };
    let mut player = Player::new(rules, SEED);
    check_chances(&mut player, games, &solve(Objective::NextTile)?);
    measure_strength(&mut player, games, &solve(Objective::Points)?);
    Ok(())
}

fn print(name: &str, values: &[f64]) {
    let (mean, interval) = mean(values);
    println!("{name}: {mean:.1} ± {interval:.1}, over {}", values.len());
}

/// In games by players who slip from one move in 8 to one in 1,024.
fn check_chances(player: &mut Player, games: usize, solution: &Solution) {
    let mut errors = Vec::new();
    let mut wronged = Vec::new();
    let mut missed = Vec::new();
    for game in 0..games {
        let opening = player.opening();
        for board in player.wander(&opening, usize::MAX, 8 << (game % 8)) {
            let aim = Aim::Tile(next_tile(&board));
            let advice = player
                .coach
                .advise(&board, player.rules.fours, aim, Effort::PLAY);
            let truths = solution.values(&board);
            let most = truths.into_iter().flatten().fold(0.0, f32::max);
            for direction in Direction::ALL {
                let Some((said, truth)) = advice.on(direction).zip(truths[direction as usize])
                else {
                    continue;
                };
                if let Some(chance) = said.chance.filter(|_| (0.2..=0.8).contains(&truth)) {
                    errors.push(100.0 * f64::from(chance - truth).abs());
                }
                if said.is_blamed() {
                    wronged.push(100.0 * f64::from(most - truth < 0.01 * most));
                }
                if most - truth > 0.1 {
                    missed.push(100.0 * f64::from(!said.is_blamed()));
                }
            }
        }
    }
    print(
        "A chance's error in points, where the truth is from 20% to 80%",
        &errors,
    );
    print(
        "Percent of blamed moves that lose under 1% of the chance",
        &wronged,
    );
    print(
        "Percent of moves that lose over 10 points, and go unblamed",
        &missed,
    );
}

/// A player's mean score is perfect play's less what its moves lose, which varies far less than scores do.
fn measure_strength(player: &mut Player, games: usize, solution: &Solution) {
    let perfect = solution.mean_value();
    println!(
        "Perfect play scores {perfect:.2}, over {} positions.",
        solution.positions()
    );
    let mut shares = Vec::new();
    for _ in 0..games {
        let opening = player.opening();
        let mut game = player.game_from(&opening);
        let mut lost = 0.0;
        while let Some(best) = player
            .coach
            .best_move(game.board(), player.rules.fours, Aim::Last)
        {
            let values = solution.values(game.board());
            let most = values.into_iter().flatten().fold(0.0, f32::max);
            lost += f64::from(most - values[best as usize].unwrap_or(0.0));
            game.play(best);
        }
        shares.push(100.0 * (1.0 - lost / perfect));
    }
    print(
        "Percent of that which the coach scores, playing to last",
        &shares,
    );
}
