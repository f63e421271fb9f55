//! Makes the ladder, `crates/coach/endgames.txt`. Usage: `cargo xtask bench endgames`.
//!
//! Players' stars are stored by board code. So a new ladder must keep every released position.

mod support;

use std::error::Error;
use support::Player;
use support::endgames::{KINDS, LAST_GOAL, find};
use tilecade::g2048::formats::board_code;
use tilecade_coach::endgame::FOURS;

const SEED: u64 = 0x1add;
const GOALS: [u64; 8] = [256, 512, 1024, 2048, 4096, 8192, 16384, LAST_GOAL];

fn main() -> Result<(), Box<dyn Error>> {
    let mut file = String::new();
    // The hardest level is the likeliest to need attention, so it comes first.
    for goal in GOALS.into_iter().rev() {
        let mut player = Player::on_four_by_four(FOURS, SEED + goal);
        let mut level = String::new();
        for is_awkward in [false, true] {
            for kind in KINDS {
                let (board, par) = find(&mut player, goal, kind, is_awkward);
                println!("Make {goal}, par {par}:\n{board}\n");
                level += &format!("{} {par}\n", board_code::write(&board)?);
            }
        }
        file.insert_str(0, &level);
    }
    Ok(std::fs::write("crates/coach/endgames.txt", file)?)
}
