//! A newcomer's first moves: a short game whose every spawn is chosen.

use super::message::Input2048;
use super::picture::{Picture, Slide};
use crate::app::context::Context;
use crate::app::input::Input;
use tilecade::g2048::{Game, Rules, Setup, Tile};
use tilecade::{Cell, Direction, Seed};
use tilecade_words::{Named, Text, Value};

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

pub struct Lesson {
    game: Game,
    last_step: Option<Slide>,
    /// The player's last try went another way than the one that is asked for.
    has_strayed: bool,
}

pub struct LessonScreen {
    pub picture: Picture,
    pub teaching: Text,
    pub task: Value,
    /// The label of the main button.
    pub next: Text,
    pub steps_done: usize,
    pub steps: usize,
}

impl Default for Lesson {
    fn default() -> Self {
        Self {
            game: game(),
            last_step: None,
            has_strayed: false,
        }
    }
}

impl Lesson {
    pub fn is_finished(&self) -> bool {
        self.game.moves() == STEPS.len()
    }

    /// The player has come back to it, and has tried nothing yet.
    pub fn resume(&mut self) {
        self.has_strayed = false;
    }

    pub fn input(&mut self, input: Input<Input2048>, cx: &mut Context<Game>) {
        let (_, wanted) = step(&self.game);
        match (input, wanted) {
            (Input::Steer(way), Some(wanted)) if way != wanted => self.has_strayed = true,
            (Input::Steer(_), Some(_)) | (Input::Confirm, _) => self.advance(cx),
            _ => {}
        }
    }

    /// Plays the move that is asked for, or ends the lesson.
    pub fn advance(&mut self, cx: &mut Context<Game>) {
        let from = *self.game.board();
        let Some(diff) = self.game.redo() else {
            return cx.return_to_board();
        };
        self.has_strayed = false;
        self.last_step = Some(Slide {
            from,
            diff,
            is_backward: false,
        });
    }

    pub fn screen(&self) -> LessonScreen {
        let (teaching, wanted) = step(&self.game);
        let task = match wanted {
            Some(way) if self.has_strayed => Text::LessonOtherWay.with(way.text()).into(),
            Some(way) => Text::LessonTask.with(way.text()).into(),
            None => Value::default(),
        };
        let mut picture = Picture::of(&self.game);
        picture.step = self.last_step.clone();
        LessonScreen {
            picture,
            teaching,
            task,
            next: wanted.map_or(Text::Play, Direction::text),
            steps_done: self.game.moves(),
            steps: STEPS.len(),
        }
    }
}
