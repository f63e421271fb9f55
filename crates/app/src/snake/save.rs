//! Snake as a session keeps it: its settings and its actions.

use crate::session::options::{Chosen, OptionField, Variant, choices};
use crate::session::{self, Cue, Day, Progress, Saving, Session};
use tilecade::options::Options;
use tilecade::snake::style::Mode;
use tilecade::snake::{Diff, End, Game, Rules, options, record};
use tilecade::{Direction, Seed, text};
use tilecade_words::{Error, Text};

choices! { SETTINGS:
    Colour("snake-colour", SettingColour) { Blue: Blue, Green: Green, Purple: Purple, Orange: Orange }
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
    const SETTINGS: &[OptionField] = SETTINGS;

    type Variant = Rules;
    type Action = Action;
    type Diff = Outcome;

    fn new(rules: Rules, seed: Seed) -> Self {
        Self::new(rules, seed)
    }

    fn read_options(options: &mut Options) -> Self {
        Self::new(options::read_rules(options), Seed(0))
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
        self.seed()
    }

    fn progress(&self) -> Progress {
        Progress {
            counts_moves: false,
            moves: self.ticks() as u64,
            score: self.score(),
            peak: self.body().len() as u64,
            is_won: self.end() == Some(End::Full),
            is_over: self.end().is_some(),
            is_assisted: false,
            time: None,
        }
    }

    fn extends(&self, other: &Self) -> bool {
        let turns = self.turns();
        let shared = &turns[..turns.partition_point(|&(tick, _)| tick < other.ticks())];
        self.rules() == other.rules()
            && self.seed() == other.seed()
            && shared == other.turns()
            && self.ticks() >= other.ticks()
    }

    fn write(&self) -> String {
        record::write(self)
    }

    fn read(record: &str, _: usize, _: Option<&Self>) -> Result<Self, Error> {
        Ok(record::read_exactly(record)?)
    }

    fn import(input: &[u8], _: Rules, _: Seed) -> Result<Self, Error> {
        Ok(record::read(&text::decode(input)?)?)
    }

    fn daily(day: Day) -> Self {
        Self::new(Rules::starter(false), Seed::from(&*format!("daily-{day}")))
    }

    fn rewound(&self) -> Self {
        self.rewound()
    }

    fn can_be_lost(&self) -> bool {
        self.rules().style().mode != Mode::Peaceful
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

/// Someone else's game cannot be played on, as its turns are all that makes it theirs.
pub fn is_playable(session: &Session<Game>) -> bool {
    let saved = session.saved();
    let is_players = saved.standing().score_category.is_some() || saved.meta.origin.is_raced();
    is_players && !saved.progress().is_over
}
