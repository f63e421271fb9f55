//! Tunes the weights for boards that have no network by self-play, and prints them for `src/searching/weights.rs`.
//! Usage: `cargo xtask bench tune [GENERATIONS [PAIRS [NODES]]]`. With 0 generations, it only measures.
//!
//! Each generation tries pairs of opposite random changes on the same seeds, and steps toward the
//! ones that did better. The games are on 3×4, where they are short.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use tilecade::Seed;
use tilecade::g2048::{Fours, Game, Rules, Size};
use tilecade_coach::{Coach, Effort, Weights};

const GAMES_A_CANDIDATE: u64 = 4;
const KNOBS: usize = 11;
const SPREAD: f32 = 0.5;
const STEP: f32 = 3.0;

/// The weights, each multiplied by e to its offset.
fn shifted(offsets: [f32; KNOBS]) -> Weights {
    let old = Weights::TUNED;
    let scale = offsets.map(f32::exp);
    let bulk_change = offsets[4];
    let order_change = offsets[6];
    // A change of power alone must leave the cost of a middling tile as it was.
    let steady = |power_change: f32| 7f32.powf(-power_change);
    Weights {
        empty: old.empty * scale[0],
        pair: old.pair * scale[1],
        roughness: old.roughness * scale[2],
        bulk: old.bulk * scale[3] * steady(bulk_change),
        bulk_power: old.bulk_power + bulk_change,
        order: old.order * scale[5] * steady(order_change),
        order_power: old.order_power + order_change,
        agreement: old.agreement * scale[7] * steady(order_change),
        centre: old.centre * scale[8] * steady(order_change),
        ladder: old.ladder * scale[10] * steady(order_change),
        stuck: old.stuck * scale[9],
    }
}

/// The mean of the scores' logarithms, so that no one lucky game decides.
fn try_out(weights: Weights, effort: Effort, seeds: std::ops::Range<u64>) -> f32 {
    let mut coach = Coach::new(weights);
    let rules = Rules {
        size: Size::new(3, 4).expect("this is a valid size"),
        fours: Fours::Tenth,
    };
    let play = |seed| {
        let mut game = Game::new(rules, Seed(seed));
        while let Some(best) = coach.choose(game.board(), rules.fours, effort) {
            game.play(best);
        }
        (game.score() as f32).ln()
    };
    seeds.clone().map(play).sum::<f32>() / seeds.count() as f32
}

fn main() {
    let argument = |index, default| {
        std::env::args()
            .nth(index)
            .map_or(default, |text| text.parse().expect("a number"))
    };
    let generations = argument(1, 10);
    let pairs = argument(2, 40);
    let effort = Effort(argument(3, 150) as u32);
    let mut random = Xoshiro128PlusPlus::seed_from_u64(1);
    let mut centre = [0.0; KNOBS];
    for generation in 0..generations {
        let mut slope = [0.0; KNOBS];
        let mut mean = 0.0;
        for pair in generation * pairs..(generation + 1) * pairs {
            let change: [f32; KNOBS] = std::array::from_fn(|_| {
                if random.next_u32() % 2 == 0 {
                    SPREAD
                } else {
                    -SPREAD
                }
            });
            let attempt = |sign: f32| {
                let weights = shifted(std::array::from_fn(|knob| {
                    centre[knob] + sign * change[knob]
                }));
                try_out(
                    weights,
                    effort,
                    pair * GAMES_A_CANDIDATE..(pair + 1) * GAMES_A_CANDIDATE,
                )
            };
            let (more, less) = std::thread::scope(|scope| {
                let other = scope.spawn(|| attempt(-1.0));
                (attempt(1.0), other.join().expect("a trial does not panic"))
            });
            mean += (more + less) / 2.0 / pairs as f32;
            slope = std::array::from_fn(|knob| {
                slope[knob] + (more - less) * change[knob] / pairs as f32
            });
        }
        centre =
            std::array::from_fn(|knob| centre[knob] + (STEP * slope[knob]).clamp(-SPREAD, SPREAD));
        println!(
            "Generation {}: a typical score of {:.0}. {:?}",
            generation + 1,
            mean.exp(),
            shifted(centre)
        );
    }
    let games = pairs * GAMES_A_CANDIDATE;
    let typical = try_out(shifted(centre), effort, 1 << 40..(1 << 40) + games).exp();
    println!("Over {games} new games, a typical score is {typical:.0}.");
}
