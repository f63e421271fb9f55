//! Puzzles: a position, a goal tile, and perhaps a limit on the moves.

use super::{CLASSIC, Mode, Ruleset, Terms, read_goal};
use crate::g2048::variant::MOVE_LIMIT;
use crate::g2048::{Game, Tile};
use crate::message::{Message, Text, Value};
use crate::session::Game as _;
use crate::{Error, Seed};

pub const RULESET: Ruleset = Ruleset {
    name: Text::ModePuzzle,
    has_goal: true,
    may_limit_moves: true,
    objection: |_| Some(Text::NoCoachInPuzzle),
    ..CLASSIC
};

/// The editor's puzzles have this seed, which an attribute can give too. So a page gets the tiles that its author tried.
pub const SEED: &str = "puzzle";

/// Reads the editor's two fields. Either may be empty.
pub fn read_terms(goal: &str, limit: &str) -> Result<Terms, Error> {
    let goal = (!goal.is_empty()).then(|| read_goal(goal)).transpose()?;
    let limit = (!limit.is_empty())
        .then(|| MOVE_LIMIT.check(limit))
        .transpose()?;
    Ok(Terms::new(
        Mode::Puzzle,
        goal,
        limit.and_then(|limit| limit.parse().ok()),
    ))
}

pub fn task(terms: Terms) -> Message {
    let goal = Value::plain(terms.goal().map_or(0, Tile::value));
    match terms.max_moves() {
        Some(limit) => Text::PuzzleTaskWithin
            .with(Value::Count(limit as u64))
            .with(goal),
        None => Text::PuzzleTask.with(goal),
    }
}

/// The element that sets this puzzle.
pub fn tag(puzzle: &Game) -> String {
    let (rules, terms) = (puzzle.rules(), puzzle.terms());
    let attributes = [
        ("board", puzzle.start()),
        ("rows", Some(rules.size.rows().to_string())),
        ("cols", Some(rules.size.cols().to_string())),
        ("fours", Some(rules.fours.percent().to_string())),
        ("goal", terms.goal().map(|goal| goal.value().to_string())),
        (
            "max-moves",
            terms.max_moves().map(|limit| limit.to_string()),
        ),
        (
            "seed",
            (puzzle.seed() == Seed::from(SEED)).then(|| SEED.to_owned()),
        ),
    ];
    let written = attributes
        .into_iter()
        .filter_map(|(name, value)| Some(format!(" {name}=\"{}\"", value?)));
    format!("<game-2048{}></game-2048>", written.collect::<String>())
}
