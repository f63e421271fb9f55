//! Endgames: puzzles to train on, in which the coach may help. The ladder is the ones that ship.

use tilecade::Seed;
use tilecade::g2048::formats::board_code;
use tilecade::g2048::modes::{Mode, ModeConfig};
use tilecade::g2048::{Board, Fours, Game, Tile};

/// A line for each endgame: its board code and its par. `cargo xtask bench endgames` made it.
///
/// **Frozen:** a player's stars are stored by the board code.
const LADDER: &str = include_str!("../endgames.txt");

/// Each level has this many endgames. The first half are plain, and the rest awkward.
pub const ENDGAMES_A_LEVEL: usize = 6;

pub const FOURS: Fours = Fours::Tenth;
pub const MOST_STARS: u8 = 3;

/// The high half of an endgame's seed. It goes wherever the game does, in a save or a link.
///
/// **Frozen.**
const MARK: u64 = 0x656e_6467;

pub fn is_endgame(game: &Game) -> bool {
    game.mode_config().mode() == Mode::Puzzle && game.setup().seed.0 >> 32 == MARK
}

/// The endgame of making the next top tile from that board. `seed` varies its new tiles.
pub fn deal(board: Board, fours: Fours, seed: Seed) -> Option<Game> {
    // A 4 could appear by itself, so it is no goal.
    let top = board.top_tile()?.max(Tile::FOUR);
    let goal = Tile::from_exponent(top.exponent() + 1)?;
    let seed = Seed(MARK << 32 | u64::from(seed.0 as u32));
    let game = Game::from_board(board, fours, seed).ok()?;
    game.in_mode(ModeConfig::new(Mode::Puzzle, Some(goal), None))
        .ok()
}

/// One of the ladder's endgames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Endgame {
    /// Its place in the ladder, from 0.
    pub index: usize,
    pub code: &'static str,
    /// The median number of moves that the coach needs.
    pub par: usize,
}

/// From the lowest goal to the highest.
pub fn ladder() -> Vec<Endgame> {
    let mut endgames = Vec::new();
    for (index, line) in LADDER.lines().enumerate() {
        let (code, par) = line.split_once(' ').unwrap_or_default();
        let par = par.parse().unwrap_or_default();
        endgames.push(Endgame { index, code, par });
    }
    endgames
}

impl Endgame {
    /// The one that the game is a try at.
    pub fn of(game: &Game) -> Option<Self> {
        if !is_endgame(game) || game.rules().fours != FOURS {
            return None;
        }
        let (start, _) = game.setup().start?;
        let code = board_code::write(&start).ok()?;
        ladder().into_iter().find(|endgame| endgame.code == code)
    }

    pub fn goal(self) -> u64 {
        256 << (self.index / ENDGAMES_A_LEVEL)
    }

    pub fn is_awkward(self) -> bool {
        self.index % ENDGAMES_A_LEVEL >= ENDGAMES_A_LEVEL / 2
    }

    pub fn deal(self, seed: Seed) -> Option<Game> {
        deal(board_code::read(self.code, None).ok()?, FOURS, seed)
    }
}

/// For making the goal in that many moves: three within par, and two within a fifth over it.
pub fn stars(moves: usize, par: usize) -> u8 {
    if moves <= par {
        3
    } else if 5 * moves <= 6 * par {
        2
    } else {
        1
    }
}
