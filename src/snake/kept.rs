//! Snake as a session keeps it: its options and its actions.

use super::{Diff, End, Game, Rules, Walls, record};
use crate::message::Text;
use crate::packing::damaged;
use crate::session::options::{Choice, Field, Kind, Label, Params, read_size, read_value};
use crate::session::{self, Cue, Progress, Saving, WholeRecord};
use crate::{Direction, Error, Seed, text};

impl Params for Rules {
    const FIELDS: &[Field] = &[
        Field {
            name: "field",
            label: Text::Field,
            kind: Kind::Size(Self::SIDES),
            choices: &[
                Choice::new("41x61", Text::FieldLarge).noting(Label::Plain("61×41")),
                Choice::new("21x21", Text::FieldSmall).noting(Label::Plain("21×21")),
            ],
        },
        Field {
            name: "walls",
            label: Text::Walls,
            kind: Kind::Choice,
            choices: &[Choice::new("solid", Text::WallsSolid), Choice::new("wrap", Text::WallsWrap)],
        },
        Field {
            name: "speed",
            label: Text::Speed,
            kind: Kind::Number(Self::SPEEDS),
            choices: &[
                Choice::new("6", Text::SpeedSlow),
                Choice::new("10", Text::Normal),
                Choice::new("16", Text::Fast),
            ],
        },
    ];
    const PHONE_SIZE: Option<&str> = Some("21x21");

    const ALWAYS_NAMED: &[&str] = &["field", "walls", "speed"];

    fn values(self) -> Vec<String> {
        let walls = if self.walls() == Walls::Wrap { "wrap" } else { "solid" };
        vec![format!("{}x{}", self.rows(), self.cols()), walls.into(), self.speed().to_string()]
    }

    fn from_values(values: &[String]) -> Result<Self, Error> {
        let [field, walls, speed] = values else { return Err(damaged()) };
        let ((rows, cols), walls) = (read_size(field)?, if walls == "wrap" { Walls::Wrap } else { Walls::Solid });
        Self::new(rows, cols, walls, read_value(speed)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A player's turn. The first may go any way.
    Steer(Direction),
    /// A program's turn, which never goes straight back.
    Turn(Direction),
    Tick,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    TurnQueued,
    Moved(Diff),
    Crashed,
}

impl session::Game for Game {
    const ID: &str = "snake";
    const TITLE: Text = Text::Snake;

    type Variant = Rules;
    type Action = Action;
    type Diff = Outcome;
    type Save = WholeRecord;

    fn new(rules: Rules, seed: Seed) -> Self {
        Self::new(rules, seed)
    }

    fn apply(&mut self, action: Action) -> Option<Outcome> {
        match action {
            _ if self.end().is_some() => None,
            Action::Steer(direction) => self.steer(direction).then_some(Outcome::TurnQueued),
            Action::Turn(direction) => self.turn(direction).then_some(Outcome::TurnQueued),
            Action::Tick => Some(self.tick().map_or(Outcome::Crashed, Outcome::Moved)),
        }
    }

    fn variant(&self) -> Rules {
        self.rules()
    }

    fn seed(&self) -> Seed {
        self.history().0
    }

    fn progress(&self) -> Progress {
        let (is_won, is_over) = (self.end() == Some(End::Full), self.end().is_some());
        let (moves, peak) = (self.ticks() as u64, self.body().len() as u64);
        Progress { moves, score: self.score(), peak, is_won, is_over, is_assisted: false, time: None }
    }

    fn extends(&self, other: &Self) -> bool {
        let ((seed, turns), (other_seed, other_turns)) = (self.history(), other.history());
        let shared = &turns[..turns.partition_point(|&(tick, _)| tick < other.ticks())];
        (self.rules(), seed, shared) == (other.rules(), other_seed, other_turns) && self.ticks() >= other.ticks()
    }

    fn write(&self) -> String {
        record::write(self)
    }

    fn read(record: &str, _: usize, _: Option<&Self>) -> Result<Self, Error> {
        record::read(record)
    }

    fn import(input: &[u8], _: Rules, _: Seed) -> Result<Self, Error> {
        record::read(&text::decode(input)?)
    }

    fn rewound(&self) -> Self {
        self.rewound()
    }

    fn cue(&self, _: Action, outcome: Option<&Outcome>) -> Option<Cue> {
        match outcome? {
            Outcome::Moved(Diff { vacated: None, .. }) => Some(Cue::Bite),
            Outcome::Crashed => Some(Cue::Crash),
            _ => None,
        }
    }

    /// Each food is saved. The ticks between them wait for the next, or for a pause.
    fn saving(_: Action, outcome: &Outcome) -> Saving {
        match outcome {
            Outcome::Moved(Diff { vacated: None, .. }) => Saving::Whole,
            _ => Saving::Later,
        }
    }
}
