//! The options that choose a game of 2048. `docs/api.md` describes them, as attributes.

use super::formats::{board_code, record};
use super::modes::{self, Mode, ModeConfig};
use super::{Board, Fours, Game, MAX_MOVES, Rules, Size};
use crate::options::Options;
use crate::{Cause, Error, Seed};

/// The options that [`read`] looks at.
pub const NAMES: &[&str] = &[
    "seed",
    "rows",
    "cols",
    "mode",
    "goal",
    "max-moves",
    "fours",
    "board",
];

/// The game that the options describe, before its first move. `seed` serves where they give none.
pub fn read(options: &mut Options, seed: Seed) -> Game {
    let modes = [Mode::Classic, Mode::PowerUps, Mode::Sprint];
    let mode = options.choice("mode", &modes.map(|mode| mode.name()));
    let mode = mode.map_or(Mode::Classic, |index| modes[index]);
    let goal = options.parsed("goal", modes::read_goal);
    let max_moves = options.number("max-moves", 1..=MAX_MOVES);
    let size = read_size(options);
    let fours = read_fours(options);
    let seed = read_seed(options).unwrap_or(seed);

    let is_puzzle = mode == Mode::Classic && (goal.is_some() || max_moves.is_some());
    let mode_with_board = if is_puzzle { Mode::Puzzle } else { mode };
    let from_board = options.parsed("board", |text| {
        let game = Game::from_board(read_board(text, size)?, fours, seed)?;
        game.in_mode(ModeConfig::new(mode_with_board, goal, max_moves))
    });
    from_board.unwrap_or_else(|| {
        let size = size.unwrap_or_default();
        let mode_config = ModeConfig::new(mode, goal, max_moves);
        Game::deal(Rules { size, fours }, mode_config, seed)
    })
}

/// Fails if an option means nothing in the game that [`read`] has made of them.
pub fn check_all_used(options: &Options, game: &Game) -> Result<(), Error> {
    for (name, is_used) in [
        ("goal", game.mode_config().goal().is_some()),
        ("max-moves", game.mode_config().max_moves().is_some()),
    ] {
        if !is_used && options.text(name).is_some() {
            return Err(Error::new(Cause::UnusedOption).with(name));
        }
    }
    Ok(())
}

/// From `rows` and `cols`, or `None` if neither is given.
pub fn read_size(options: &mut Options) -> Option<Size> {
    let rows = options.number("rows", Size::SIDES);
    let cols = options.number("cols", Size::SIDES);
    if rows.is_none() && cols.is_none() {
        return None;
    }
    let usual = Size::default();
    Size::new(rows.unwrap_or(usual.rows()), cols.unwrap_or(usual.cols())).ok()
}

/// From `fours`.
pub fn read_fours(options: &mut Options) -> Fours {
    match options.choice("fours", &["50", "10"]) {
        Some(1) => Fours::Tenth,
        _ => Fours::Half,
    }
}

/// From `seed`, or else from a `board` that is a record.
pub fn read_seed(options: &Options) -> Option<Seed> {
    let recorded = || recorded_start(&options.text("board")?).map(|(_, seed)| seed);
    options.seed().or_else(recorded)
}

fn read_board(text: &str, size: Option<Size>) -> Result<Board, Error> {
    match recorded_start(text) {
        Some((board, _)) => board_code::read(&board_code::write(&board)?, size),
        None => board_code::read(text, size),
    }
}

/// The board and the seed, if the text is the record of a game that starts from a position.
fn recorded_start(text: &str) -> Option<(Board, Seed)> {
    let game = record::read(text.trim()).ok()?;
    let (board, _) = game.setup().start?;
    Some((board, game.setup().seed))
}
