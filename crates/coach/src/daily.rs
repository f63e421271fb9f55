//! The list of daily endgames. **Frozen:** everyone gets the same game on a date, in every release.

use crate::endgame::{FOURS, deal};
use tilecade::g2048::formats::board_code;
use tilecade::g2048::{Board, Game};
use tilecade::{Cell, Seed};

/// A line for each position: its board code, its par, and a hex digit for each round, which chooses that day's seed.
/// `cargo xtask bench daily` made it.
const LIST: &str = include_str!("../daily.txt");

/// The positions last for 26 weeks. Then each comes back, turned or mirrored, and with other new tiles.
pub const POSITIONS: usize = 182;
pub const ROUNDS: usize = 6;
pub const DAYS: usize = POSITIONS * ROUNDS;

/// How many seeds a day may choose from.
pub const SEEDS_A_DAY: u32 = 16;

/// One day of the list.
#[derive(Clone, Debug, PartialEq)]
pub struct DailyEndgame {
    pub game: Game,
    /// The median number of moves that the coach needs.
    pub par: usize,
}

impl DailyEndgame {
    /// The game with that number. Number 1 is the list's first, and after the last it begins again.
    pub fn numbered(number: i32) -> Option<Self> {
        let day = (number - 1).rem_euclid(DAYS as i32) as usize;
        let line = LIST.lines().nth(day % POSITIONS)?;
        let (code, rest) = line.split_once(' ')?;
        let (par, choices) = rest.split_once(' ')?;
        let choice = choices.chars().nth(day / POSITIONS)?;
        let position = board_code::read(code, None).ok()?;
        Some(Self {
            game: deal_day(day, &position, choice.to_digit(SEEDS_A_DAY)?)?,
            par: par.parse().ok()?,
        })
    }
}

/// The game of that day of the list, which counts from 0, if it had that position and that choice of seed.
pub fn deal_day(day: usize, position: &Board, choice: u32) -> Option<Game> {
    let view = day % POSITIONS + day / POSITIONS;
    let seed = Seed(day as u64 * u64::from(SEEDS_A_DAY) + u64::from(choice));
    deal(turned(position, view), FOURS, seed)
}

/// A 4×4 board can be seen in eight ways. Each of the three lowest bits of `view` flips it about one line.
fn turned(board: &Board, view: usize) -> Board {
    let mut turned = Board::empty(board.size());
    for (Cell { mut row, mut col }, tile) in board.tiles() {
        if view & 1 != 0 {
            col = 3 - col;
        }
        if view & 2 != 0 {
            row = 3 - row;
        }
        if view & 4 != 0 {
            std::mem::swap(&mut row, &mut col);
        }
        turned.set(Cell::new(row, col), Some(tile));
    }
    turned
}
