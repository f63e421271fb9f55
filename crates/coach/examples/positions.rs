//! Makes the test positions of `crates/coach/tests/positions/`, and finds the truth about them by play-outs.
//! Usage: `cargo xtask bench positions FOURS`. A round takes about a quarter of an hour, so it goes on from the lines that the file has. To start
//! afresh, empty the file.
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

/// No training uses this seed.
const SEED: u64 = 0x7e57;

/// One round: each goal, and how far short of it the tiles may fall. A long way to a large goal would take hours.
const GOALS: [(u64, u64); 12] = [
    (256, 128),
    (512, 256),
    (1024, 512),
    (2048, 400),
    (4096, 300),
    (512, 256),
    (8192, 200),
    (1024, 512),
    (2048, 400),
    (16_384, 200),
    (2048, 1024),
    (4096, 300),
];
const ROUNDS: usize = 3;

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
        let mut player = Player::on_four_by_four(fours, SEED + index as u64);
        let board = position_in_doubt(&mut player, goal, reach);
        let mut line = board_code::write(&board)?;
        for direction in Direction::ALL {
            line += &match board.after_slide(direction) {
                Some(_) => format!(" {}", count_wins(&mut player, &board, direction)),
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
        boards.retain(|board| next_tile(board) == goal && is_in_doubt(player, board));
        if !boards.is_empty() {
            return boards[player.below(boards.len())];
        }
    }
}

/// The bounds are wide, so that they let through positions which the coach has misjudged.
fn is_in_doubt(player: &mut Player, board: &Board) -> bool {
    let advice = player
        .coach
        .advise(board, player.rules.fours, Aim::NextTile, Effort(0));
    let chances = advice
        .assessments
        .iter()
        .flatten()
        .filter_map(|it| it.chance);
    let in_doubt = chances.filter(|chance| (0.15..0.85).contains(chance));
    // With few fours, most tight boards end one time in ten or nine in ten, so two such moves are too rare.
    let least = if player.rules.fours == Fours::Half {
        2
    } else {
        1
    };
    in_doubt.count() >= least
}

fn count_wins(player: &mut Player, board: &Board, direction: Direction) -> usize {
    let goal = next_tile(board);
    let mut wins = 0;
    for _ in 0..PLAY_OUTS {
        let mut game = player.game_from(board);
        game.play(direction);
        wins += usize::from(player.finish(game, goal, Aim::Tile(goal)).is_some());
    }
    wins
}
