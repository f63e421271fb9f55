//! A newcomer's first moves: a short game whose every spawn is chosen.

use tilecade::g2048::{Game, Rules, Setup, Tile};
use tilecade::{Cell, Direction, Seed};
use tilecade_words::Text;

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
    let mut setup = Setup::new(Rules::default(), Seed(0));
    setup.start = START.parse().ok().map(|board| (board, 0));
    setup.spawns = STEPS.map(|(_, _, cell, tile)| (cell, tile)).into();
    // `expect` would put the name of every cause into the wasm, to print the error.
    let Ok(mut game) = Game::from_setup(setup) else {
        unreachable!("the lesson's board is legal");
    };
    for (direction, ..) in STEPS {
        game.play(direction);
    }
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
