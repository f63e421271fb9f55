//! Puzzles: a position, a goal tile, and perhaps a limit on the moves.

use crate::app::daily;
use crate::g2048::endgames;
use crate::g2048::variant::MOVE_LIMIT;
use crate::session::{Config, Game as _, Session, Verdict};
use tilecade::Seed;
use tilecade::g2048::formats::record;
use tilecade::g2048::modes::{Mode, ModeConfig, read_goal};
use tilecade::g2048::{Board, Fours, Game, Tile};
use tilecade_coach::endgame::is_endgame;
use tilecade_words::{Error, Phrase, Text, Value};

/// The editor's puzzles have this seed, which an attribute can give too. So a page gets the tiles that its author tried.
const SEED: &str = "puzzle";

/// The editor's game, from its board and its two fields. With both empty it is no puzzle, and has `seed`.
pub fn from_editor(
    board: Board,
    fours: Fours,
    goal: &str,
    limit: &str,
    seed: Seed,
) -> Result<Game, Error> {
    let position = Game::from_board(board, fours, seed)?;
    if board.is_stuck() {
        return Err(Error::new(Text::NoMoves));
    }
    if goal.is_empty() {
        return if limit.is_empty() {
            Ok(position)
        } else {
            Err(Error::new(Text::LimitNeedsGoal))
        };
    }
    let max_moves = if limit.is_empty() {
        None
    } else {
        MOVE_LIMIT.check(limit)?.parse().ok()
    };
    let mode_config = ModeConfig::new(Mode::Puzzle, Some(read_goal(goal)?), max_moves);
    Ok(Game::from_board(board, fours, Seed::from(SEED))?.in_mode(mode_config)?)
}

pub fn task(mode_config: ModeConfig) -> Phrase {
    let goal = Value::Tile(mode_config.goal().map_or(0, Tile::value));
    match mode_config.max_moves() {
        Some(limit) => Text::PuzzleTaskWithin
            .with(Value::Count(limit as u64))
            .with(goal),
        None => Text::PuzzleTask.with(goal),
    }
}

pub struct PuzzleScreen {
    pub task: Value,
    /// The moves that are left or, with no limit, those that have been made. An endgame adds its par.
    pub count: Value,
}

/// Gives `None` unless the game is a puzzle.
pub(super) fn screen(session: &Session<Game>) -> Option<PuzzleScreen> {
    let game = session.game();
    if !game.is_puzzle() {
        return None;
    }
    let count = match game.mode_config().max_moves() {
        Some(limit) => Text::MovesLeft
            .with(Value::Count((limit - game.moves()) as u64))
            .into(),
        None => moves_made(session),
    };
    let name = match session.saved().meta.origin.day() {
        Some(day) => daily::name(day),
        None if is_endgame(game) => Text::Endgame.into(),
        None => Value::default(),
    };
    let task = task(game.mode_config()).into();
    Some(PuzzleScreen {
        task: Value::Joined(" · ", vec![name, task]),
        count,
    })
}

/// Gives `None` unless the game is a puzzle that has been solved.
pub(super) fn verdict(session: &Session<Game>) -> Option<Verdict> {
    let game = session.game();
    if !game.is_puzzle() || !game.is_won() {
        return None;
    }
    let mut parts = vec![moves_made(session)];
    if game.is_assisted() {
        parts.push(Text::Assisted.into());
    }
    Some(Verdict {
        headline: Text::PuzzleSolved.into(),
        cause: Text::AsIs.with(Value::Joined(" · ", parts)),
        is_triumph: true,
        stars: endgames::par(session).map(|par| Game::stars(game.moves() as u64, par)),
    })
}

fn moves_made(session: &Session<Game>) -> Value {
    let moves = session.game().moves() as u64;
    match endgames::par(session) {
        Some(par) => daily::moves_against_par(moves, par),
        None => Text::MovesCount.with(Value::Count(moves)).into(),
    }
}

/// The element that sets this puzzle, with the same new tiles. `page` has the attributes of the one that shows it.
pub fn tag(puzzle: &Game, page: &Config<Game>) -> String {
    let mut known_texts = [Some(SEED), page.seed_text()].into_iter().flatten();
    let seed = known_texts.find(|&text| Seed::from(text) == puzzle.seed());
    // A link holds a seed but not its text, so there the record stands in for the board code.
    let board = if seed.is_some() || page.deals_freely(puzzle) {
        puzzle.start()
    } else {
        Some(record::write(&puzzle.rewound()))
    };
    let rules = puzzle.rules();
    let mode_config = puzzle.mode_config();
    let attributes = [
        ("board", board),
        ("rows", Some(rules.size.rows().to_string())),
        ("cols", Some(rules.size.cols().to_string())),
        ("fours", Some(rules.fours.percent().to_string())),
        (
            "goal",
            mode_config.goal().map(|goal| goal.value().to_string()),
        ),
        (
            "max-moves",
            mode_config.max_moves().map(|limit| limit.to_string()),
        ),
        ("seed", seed.map(escape)),
    ];
    let written = attributes
        .into_iter()
        .filter_map(|(name, value)| Some(format!(" {name}=\"{}\"", value?)));
    format!("<game-2048{}></game-2048>", written.collect::<String>())
}

/// A seed is any text, and must stay text in the page that the tag is pasted into.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('"', "&quot;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
