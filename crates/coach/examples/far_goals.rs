//! Checks the chance of 16384 from far off on 4×4, where 400 play-outs of each move would take hours. It plays whole
//! stages, and compares what the coach said on the way with how they ended.
//! Usage: `cargo xtask bench far_goals FOURS [TRIES]`. A try takes about four seconds.

mod support;

use std::error::Error;
use support::{Player, mean, sum_of_tiles};
use tilecade::g2048::Fours;
use tilecade_coach::{Aim, Effort};

/// Neither training nor the calibration used this seed.
const SEED: u64 = 0xfa3;

const GOAL: u64 = 16_384;
/// The sums of tiles at which the coach is asked. Each is just past a large merge.
const SUMS: [u64; 5] = [8_300, 12_400, 14_400, 15_400, 15_950];

/// What the coach said at one of the sums, and what came of it, in percent.
#[derive(Default)]
struct Forecasts {
    said: Vec<f64>,
    found: Vec<f64>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let percent = arguments.next().ok_or("give the percentage of fours")?;
    let tries = arguments.next().map_or(Ok(400), |it| it.parse())?;
    let mut player = Player::on_four_by_four(Fours::from_percent(percent.parse()?)?, SEED);

    let mut forecasts = SUMS.map(|_| Forecasts::default());
    for _ in 0..tries {
        let (chances, is_won) = play_stage(&mut player);
        for (forecasts, chance) in forecasts.iter_mut().zip(chances) {
            forecasts.said.push(100.0 * f64::from(chance));
            forecasts.found.push(if is_won { 100.0 } else { 0.0 });
        }
    }
    for (sum, Forecasts { said, found }) in SUMS.into_iter().zip(forecasts) {
        let count = said.len();
        let (said, _) = mean(&said);
        let (found, interval) = mean(&found);
        println!("From {sum}: said {said:.1}%, found {found:.1}% ± {interval:.1}, over {count}");
    }
    Ok(())
}

/// The best move's chance at each of the sums that it reached, and whether it made the goal.
fn play_stage(player: &mut Player) -> (Vec<f32>, bool) {
    let start = player.good_position(SUMS[0]);
    let mut game = player.game_from(&start);
    let fours = player.rules.fours;
    let aim = Aim::Tile(GOAL);
    let mut chances = Vec::new();
    while game.board().values().all(|value| value < GOAL) {
        let board = *game.board();
        let Some(best) = player.coach.best_move(&board, fours, aim) else {
            return (chances, false);
        };
        let next_sum = SUMS.get(chances.len());
        if next_sum.is_some_and(|&sum| sum_of_tiles(&board) >= sum) {
            let advice = player.coach.advise(&board, fours, aim, Effort::PLAY);
            chances.extend(advice.on(best).and_then(|it| it.chance));
        }
        game.play(best);
    }
    (chances, true)
}
