//! Prints the figures for `crates/coach/src/searching/judges/chances.rs`. Run it after training a 4×4 network.
//! Usage: `cargo xtask bench calibrate FOURS`.

mod support;

use std::error::Error;
use support::{Player, sum_of_tiles};
use tilecade::g2048::{Board, Fours};
use tilecade_coach::question::next_tile;
use tilecade_coach::{Aim, Effort, End, PlayOut, calibrate};

const SEED: u64 = 0xca1b;
const GAMES: usize = 120;

/// Each goal, and how many play-outs to it start from one game. The largest take longest.
const GOALS: [(u64, usize); 8] = [
    (256, 6),
    (512, 8),
    (1024, 10),
    (2048, 10),
    (4096, 8),
    (8192, 5),
    (16_384, 5),
    (32_768, 4),
];
const MOST_MOVES: usize = 120;

fn main() -> Result<(), Box<dyn Error>> {
    let percent = std::env::args()
        .nth(1)
        .ok_or("give the percentage of fours")?;
    let fours = Fours::from_percent(percent.parse()?)?;
    let mut player = Player::on_four_by_four(fours, SEED);
    // With so many fours, even a game that may go back seldom gets near 32768.
    let last_goal = if fours == Fours::Half { 16_384 } else { 32_768 };
    let mut play_outs = Vec::new();
    for number in 1..=GAMES {
        let game = player.good_game(last_goal);
        for (goal, count) in GOALS.into_iter().filter(|&(goal, _)| goal <= last_goal) {
            for _ in 0..count {
                let start = pick_start(&mut player, &game, goal);
                play_outs.extend(play_out(&mut player, &start));
            }
        }
        println!("{number}/{GAMES}");
    }
    let file = std::fs::read(format!("crates/coach/networks/4x4-{percent}.bin"))?;
    let fit = calibrate(&file, fours, &play_outs).ok_or("the network could not be read")?;
    println!("{fit:.2?}");
    Ok(())
}

/// Half of the starts are near the goal, where the board is fullest. Two in three are of a player who then slips.
fn pick_start(player: &mut Player, game: &[Board], goal: u64) -> Board {
    let reach = if player.below(2) == 0 {
        goal / 2
    } else {
        600.min(goal / 2)
    };
    let sum = goal - player.below(reach as usize) as u64;
    let start = game[game.partition_point(|board| sum_of_tiles(board) < sum)];
    if player.below(3) == 0 {
        return start;
    }
    let slips_every = 2 << player.below(4);
    let boards = player.wander(&start, 300, slips_every);
    let from_the_end = player.below(boards.len().min(40));
    boards[boards.len() - 1 - from_the_end]
}

/// The first move is made at a glance, as it is where a search stops. A move that had been searched would be safer than
/// it looks, and the figures would flatter the boards that only look the same.
fn play_out(player: &mut Player, start: &Board) -> Option<PlayOut> {
    let goal = next_tile(start);
    let fours = player.rules.fours;
    let direction = player.coach.choose(start, fours, Effort(0))?;
    let first = start.after_slide(direction)?;
    if next_tile(&first) > goal {
        return None;
    }
    let mut game = player.game_from(start);
    game.play(direction);
    let end = loop {
        let best = player.coach.best_move(game.board(), fours, Aim::Tile(goal));
        let Some(best) = best else { break End::Stuck };
        let slid = game.board().after_slide(best)?;
        if next_tile(&slid) > goal {
            break End::Won;
        }
        if game.moves() == MOST_MOVES {
            break End::CutOff(slid);
        }
        game.play(best);
    };
    Some(PlayOut { goal, first, end })
}
