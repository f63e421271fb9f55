//! A game with all that undo must not rewind, and its stored form.
//!
//! **Stable:** every later release reads version 1. `docs/formats.md` has the layout.

use super::slot::{rules_from_name, rules_name};
use crate::g2048::formats::record;
use crate::g2048::{Diff, Game, Rules, Tile};
use crate::packing::damaged;
use crate::web::{fresh_seed, now};
use crate::{Direction, Error};

/// One thing that a player does to a game. The journal stores each as one letter.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Move(Direction),
    Undo,
    Redo,
    /// Close the message about the win or the end.
    Dismiss,
    /// Take help other than an undo.
    Assist,
}

impl Step {
    const LETTERS: [(Self, u8); 8] = [
        (Self::Move(Direction::Up), b'u'),
        (Self::Move(Direction::Down), b'd'),
        (Self::Move(Direction::Left), b'l'),
        (Self::Move(Direction::Right), b'r'),
        (Self::Undo, b'-'),
        (Self::Redo, b'+'),
        (Self::Dismiss, b'x'),
        (Self::Assist, b'a'),
    ];

    pub fn letter(self) -> char {
        Self::LETTERS.iter().find(|(step, _)| *step == self).map_or('?', |&(_, letter)| letter.into())
    }

    pub fn from_letter(letter: u8) -> Option<Self> {
        Self::LETTERS.iter().find(|(_, known)| *known == letter).map(|&(step, _)| step)
    }
}

/// What is true of a game as a whole.
#[derive(Clone, Default)]
pub struct Facts {
    /// Tells games apart in the history and across backups.
    pub id: u64,
    /// Milliseconds since 1970.
    pub started: u64,
    /// `YYYY-MM-DD` for a daily game, and otherwise empty.
    pub day: String,
    /// Someone else's game, or a set-up position: it sets no best score and is in no statistics.
    pub unranked: bool,
    /// The win has been counted, so undoing and winning again shows nothing.
    pub has_won: bool,
    pub shows_win: bool,
    pub end_dismissed: bool,
}

/// The start of a stored game: enough to list it without replaying it.
#[derive(Clone)]
pub struct Summary {
    pub facts: Facts,
    pub rules: Rules,
    pub moves: u64,
    pub score: u64,
    pub top_tile: u64,
    pub over: bool,
    pub assisted: bool,
}

impl Summary {
    pub fn write(&self) -> String {
        let Self { facts, rules, moves, score, top_tile, over, assisted } = self;
        let Facts { id, started, day, unranked, has_won, shows_win, end_dismissed } = facts;
        let marks = [unranked, has_won, shows_win, end_dismissed, over, assisted].into_iter().zip("uwsxoa".chars());
        let marks: String = marks.filter_map(|(set, letter)| set.then_some(letter)).collect();
        format!("1|{id}|{started}|{day}|{}|{marks}|{moves}|{score}|{top_tile}|", rules_name(*rules))
    }

    /// Returns the game's record too, still unread.
    pub fn read(text: &str) -> Result<(Self, &str), Error> {
        let fields: Vec<&str> = text.splitn(11, '|').collect();
        let number = |field: &str| field.parse::<u64>().map_err(|_| damaged());
        if number(fields[0])? != 1 {
            return Err(Error::new("newer-version").quoting(fields[0]));
        }
        let &[_, id, started, day, rules, marks, moves, score, top_tile, record] = &fields[..] else {
            return Err(damaged());
        };
        let marked = |letter| marks.as_bytes().contains(&letter);
        let facts = Facts {
            id: number(id)?,
            started: number(started)?,
            day: day.to_owned(),
            unranked: marked(b'u'),
            has_won: marked(b'w'),
            shows_win: marked(b's'),
            end_dismissed: marked(b'x'),
        };
        let summary = Self {
            facts,
            rules: rules_from_name(rules).ok_or_else(damaged)?,
            moves: number(moves)?,
            score: number(score)?,
            top_tile: number(top_tile)?,
            over: marked(b'o'),
            assisted: marked(b'a'),
        };
        Ok((summary, record))
    }
}

#[derive(Clone)]
pub struct Saved {
    pub facts: Facts,
    pub game: Game,
}

impl Saved {
    pub fn new(game: Game) -> Self {
        let facts = Facts { id: fresh_seed().0, started: now(), has_won: game.is_won(), ..Facts::default() };
        Self { facts, game }
    }

    /// Takes the step, if it changes anything. Steps that move no tile give an empty diff.
    pub fn apply(&mut self, step: Step) -> Option<Diff> {
        let Self { facts, game } = self;
        let diff = match step {
            Step::Move(direction) => game.play(direction)?,
            Step::Undo => game.undo()?,
            Step::Redo => game.redo()?,
            Step::Dismiss if facts.shows_win || game.is_over() && !facts.end_dismissed => Diff::default(),
            Step::Assist if !game.is_assisted() => {
                game.mark_assisted();
                return Some(Diff::default());
            }
            Step::Dismiss | Step::Assist => return None,
        };
        facts.shows_win = !facts.has_won && game.is_won();
        facts.has_won |= facts.shows_win;
        facts.end_dismissed = step == Step::Dismiss && game.is_over();
        Some(diff)
    }

    pub fn summary(&self) -> Summary {
        let game = &self.game;
        Summary {
            facts: self.facts.clone(),
            rules: game.rules(),
            moves: game.moves() as u64,
            score: game.score(),
            top_tile: game.board().top_tile().map_or(0, Tile::value),
            over: game.is_over(),
            assisted: game.is_assisted(),
        }
    }

    /// Whether there is anything to lose.
    pub fn is_worth_keeping(&self) -> bool {
        !self.game.line().is_empty() || self.game.score() > 0
    }

    pub fn write(&self) -> String {
        self.summary().write() + &record::write_moves(&self.game, self.game.line().len())
    }

    pub fn read(text: &str) -> Result<Self, Error> {
        let (summary, record) = Summary::read(text)?;
        let mut game = record::read(record)?;
        game.seek(summary.moves as usize);
        let played = (game.rules(), game.moves() as u64, game.score(), game.board().top_tile().map_or(0, Tile::value));
        if played != (summary.rules, summary.moves, summary.score, summary.top_tile) {
            return Err(damaged());
        }
        Ok(Self { facts: summary.facts, game })
    }
}
