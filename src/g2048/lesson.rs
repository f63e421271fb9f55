//! A newcomer's first moves: a short game whose every spawn is chosen.

use super::position::Setup;
use super::{Game, Rules, Tile};
use crate::message::Text;
use crate::{Cell, Direction, Seed};

const START: &str = ". . . . / . 2 . . / . . . . / . . . 2";

/// Each move, what it is there to teach, and the tile that follows it.
const STEPS: [(Direction, Text, Cell, Tile); 5] = [
    (
        Direction::Left,
        Text::LessonSlide,
        Cell::new(0, 2),
        Tile::FOUR,
    ),
    (
        Direction::Down,
        Text::LessonMerge,
        Cell::new(1, 3),
        Tile::FOUR,
    ),
    (
        Direction::Left,
        Text::LessonSpawn,
        Cell::new(0, 0),
        Tile::FOUR,
    ),
    (
        Direction::Down,
        Text::LessonOnce,
        Cell::new(1, 2),
        Tile::TWO,
    ),
    (
        Direction::Down,
        Text::LessonBuild,
        Cell::new(1, 1),
        Tile::TWO,
    ),
];

/// The lesson's game before its first move. Redo plays each step.
pub fn game() -> Game {
    let start = START.parse().ok().map(|board| (board, 0));
    let spawns = STEPS
        .iter()
        .map(|&(_, _, cell, tile)| (cell, tile))
        .collect();
    let game = Game::open(Setup {
        start,
        spawns,
        ..Setup::new(Rules::default(), Seed(0))
    });
    let moves = STEPS.map(|(direction, ..)| direction);
    // `expect` would put the name of every message into the wasm, to print the error.
    let Ok(mut game) = game.and_then(|game| game.with_line(&moves, &[])) else {
        unreachable!("the lesson's moves are legal");
    };
    game.seek(0);
    game
}

/// What to say now, and the move to ask for unless the lesson is over.
pub fn step(game: &Game) -> (Text, Option<Direction>) {
    STEPS
        .get(game.moves())
        .map_or((Text::LessonCorner, None), |&(direction, text, ..)| {
            (text, Some(direction))
        })
}
