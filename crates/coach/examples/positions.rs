//! Makes the test positions of `crates/coach/tests/positions/`, and finds the truth about them by play-outs.
//! Usage: `cargo xtask bench positions FOURS`. It takes most of an hour, so it goes on from the lines that the file has.
//! To start afresh, empty the file.
//!
//! Each line is a board code, and then how many play-outs made the next top tile after up, down, left and right.

mod support;

use std::error::Error;
use std::fs::File;
use std::io::Write;
use support::Player;
use support::truth::{self, PLAY_OUTS};
use tilecade::Direction;
use tilecade::g2048::formats::board_code;
use tilecade::g2048::{Board, Fours};
use tilecade_coach::question::next_tile;
use tilecade_coach::{Aim, Effort};

/// Nothing that shaped the coach used these seeds.
fn first_seed(fours: Fours) -> u64 {
    match fours {
        Fours::Half => 0x7e5800,
        Fours::Tenth => 0x7e5900,
    }
}

/// One round: each goal, and how far short of it the tiles may fall. A long way to a large goal would take hours.
const GOALS: [(u64, u64); 12] = [
    (256, 128),
    (512, 256),
    (1024, 512),
    (2048, 400),
    (4096, 400),
    (512, 256),
    (8192, 400),
    (1024, 512),
    (2048, 400),
    (16_384, 400),
    (2048, 1024),
    (4096, 400),
];
const ROUNDS: usize = 3;

/// This many play-outs tell whether a move is in doubt. They are not counted in its truth.
const SAMPLE: usize = 24;

fn main() -> Result<(), Box<dyn Error>> {
    let percent = std::env::args()
        .nth(1)
        .ok_or("give the percentage of fours")?;
    let fours = Fours::from_percent(percent.parse()?)?;
    let path = format!("crates/coach/tests/positions/{percent}.txt");
    let mut file = File::options().append(true).create(true).open(path)?;
    let known = truth::positions(fours).len();
    for (index, (goal, reach)) in GOALS.repeat(ROUNDS).into_iter().enumerate().skip(known) {
        // With few fours, even a careless player is hardly ever in doubt before 256.
        let goal = if fours == Fours::Tenth {
            goal.max(512)
        } else {
            goal
        };
        let mut player = Player::on_four_by_four(fours, first_seed(fours) + index as u64);
        let board = position_in_doubt(&mut player, goal, reach);
        let mut line = board_code::write(&board)?;
        for direction in Direction::ALL {
            line += &match board.after_slide(direction) {
                Some(_) => format!(" {}", count_wins(&mut player, &board, direction, PLAY_OUTS)),
                None => " -".into(),
            };
        }
        println!("{goal}: {line}");
        writeln!(file, "{line}")?;
    }
    Ok(())
}

/// Good play leads to a point of the stage, and then a player who slips gets into trouble.
fn position_in_doubt(player: &mut Player, goal: u64, reach: u64) -> Board {
    loop {
        let sum = goal - player.below(reach as usize) as u64;
        let start = player.good_position(sum);
        let slips_every = 2 << player.below(4);
        let mut boards = player.wander(&start, 300, slips_every);
        boards.retain(|board| next_tile(board) == goal && !risky_moves(player, board).is_empty());
        if boards.is_empty() {
            continue;
        }
        let board = boards[player.below(boards.len())];
        // Play-outs have the last word, so that the choice does not favour the moves which the coach judges well.
        for direction in risky_moves(player, &board) {
            let wins = count_wins(player, &board, direction, SAMPLE);
            if (SAMPLE / 4..=SAMPLE * 3 / 4).contains(&wins) {
                return board;
            }
        }
    }
}

/// By a glance, and within wide bounds.
fn risky_moves(player: &mut Player, board: &Board) -> Vec<Direction> {
    let fours = player.rules.fours;
    let advice = player.coach.advise(board, fours, Aim::NextTile, Effort(0));
    let is_risky = |&direction: &Direction| {
        let chance = advice.on(direction).and_then(|it| it.chance);
        chance.is_some_and(|chance| (0.11..0.89).contains(&chance))
    };
    Direction::ALL.into_iter().filter(is_risky).collect()
}

fn count_wins(player: &mut Player, board: &Board, direction: Direction, tries: usize) -> usize {
    let goal = next_tile(board);
    let mut wins = 0;
    for _ in 0..tries {
        let mut game = player.game_from(board);
        game.play(direction);
        wins += usize::from(player.finish(game, goal, Aim::Tile(goal)).is_some());
    }
    wins
}
