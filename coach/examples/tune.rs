//! Tunes the weights by self-play, and prints them for `src/weights.rs`.
//! Usage: `cargo xtask bench tune [GENERATIONS [PAIRS [NODES]]]`. With no generations, it only measures.
//!
//! Whole games say little for their cost, since they are nearly all lost just before a large merge.
//! So a trial starts on the way to 16384, and counts whether the coach gets through. Each generation tries pairs
//! of opposite random changes, and steps toward the ones that did better.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use std::time::Instant;
use tilecade::Seed;
use tilecade::g2048::{Board, Fours, Game};
use tilecade_coach::{Advice, Coach, Effort, Weights};

/// It leaves the coach to build its own rows. Weights tuned from a finished top row could not build one.
const START: &str = "8192 4096 . . / . . . . / . . . . / 2 . . .";

/// A trial is passed when the tiles add up to this: past the large merge, and tidied up after it.
const TRIAL_SUM: u64 = 16_384 + 160;
const TRIALS_A_CANDIDATE: u64 = 12;
const KNOBS: usize = 11;
const SPREAD: f32 = 0.5;
const STEP: f32 = 6.0;

/// The weights, each multiplied by e to its offset.
fn shifted(offsets: [f32; KNOBS]) -> Weights {
    let (old, scale) = (Weights::TUNED, offsets.map(f32::exp));
    let (bulk_change, order_change) = (offsets[4], offsets[6]);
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

fn sum(board: &Board) -> u64 {
    board.tiles().map(|(_, tile)| tile.value()).sum()
}

type Advise = fn(&mut Coach, &Board, Fours, Effort) -> Advice;

/// The share of trials that the weights get through, and the moves played.
fn try_out(weights: Weights, advise: Advise, effort: Effort, seeds: std::ops::Range<u64>) -> (f32, usize) {
    let (mut coach, mut passed, mut moves) = (Coach::new(weights), 0.0, 0);
    for seed in seeds.clone() {
        let start = START.parse().expect("the picture is valid");
        let mut game = Game::from_board(start, Fours::Tenth, Seed(seed)).expect("the board has tiles");
        while let Some(best) =
            advise(&mut coach, game.board(), Fours::Tenth, effort).best.filter(|_| sum(game.board()) < TRIAL_SUM)
        {
            game.play(best);
        }
        passed += f32::from(!game.is_over());
        moves += game.moves();
    }
    (passed / seeds.count() as f32, moves)
}

fn main() {
    let argument = |index, default| std::env::args().nth(index).map_or(default, |text| text.parse().expect("a number"));
    let (generations, pairs, effort) = (argument(1, 10), argument(2, 100), Effort(argument(3, 4000) as u32));
    let (mut random, mut centre) = (Xoshiro128PlusPlus::seed_from_u64(1), [0.0; KNOBS]);
    for generation in 0..generations {
        let (mut slope, mut mean) = ([0.0; KNOBS], 0.0);
        for pair in generation * pairs..(generation + 1) * pairs {
            let change: [f32; KNOBS] =
                std::array::from_fn(|_| if random.next_u32() % 2 == 0 { SPREAD } else { -SPREAD });
            let attempt = |sign: f32| {
                let weights = shifted(std::array::from_fn(|knob| centre[knob] + sign * change[knob]));
                try_out(
                    weights,
                    Coach::advise_by_search,
                    effort,
                    pair * TRIALS_A_CANDIDATE..(pair + 1) * TRIALS_A_CANDIDATE,
                )
                .0
            };
            let (more, less) = std::thread::scope(|scope| {
                let other = scope.spawn(|| attempt(-1.0));
                (attempt(1.0), other.join().expect("a trial does not panic"))
            });
            mean += (more + less) / 2.0 / pairs as f32;
            slope = std::array::from_fn(|knob| slope[knob] + (more - less) * change[knob] / pairs as f32);
        }
        centre = std::array::from_fn(|knob| centre[knob] + (STEP * slope[knob]).clamp(-SPREAD, SPREAD));
        println!("Generation {}: {:.1}% got through. {:?}", generation + 1, 100.0 * mean, shifted(centre));
    }
    let trials = pairs * 4;
    for (name, advise) in [("With tables", Coach::advise as Advise), ("By search alone", Coach::advise_by_search)] {
        let start = Instant::now();
        let (share, moves) = try_out(shifted(centre), advise, effort, 1 << 40..(1 << 40) + trials);
        let milliseconds = start.elapsed().as_secs_f64() * 1000.0 / moves as f64;
        println!("{name}, {:.1}% got through {trials} new trials, at {milliseconds:.3} ms a move.", 100.0 * share);
    }
}
