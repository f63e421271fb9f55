//! What a game must be able to do for a session to keep it.

use super::options::{OptionField, Variant};
use super::settings::Settings;
use super::{Cue, Day, Progress};
use tilecade::Seed;
use tilecade::options::Options;
use tilecade_words::{Error, Text};

pub trait Game: Clone + PartialEq + 'static {
    /// Names the element, the storage keys and the wasm file.
    const ID: &str;
    const TITLE: Text;
    /// The settings that only this game has.
    const SETTINGS: &[OptionField] = &[];
    /// An attribute that gives a position to start from.
    const START: Option<OptionField> = None;
    const COMPUTER_RIVALS: &[ComputerRival] = &[];
    /// The kinds of key under which it stores values of its own, by [`Command::Keep`](super::Command::Keep).
    const OWN_KEYS: &[&str] = &[];
    const SLOT_FORMAT: SlotFormat = SlotFormat::BareRecord;
    /// The date is kept on which each peak from this one up was first reached.
    const LEAST_DATED_PEAK: Option<u64> = None;

    type Variant: Variant;
    /// One thing that a player or a clock does.
    type Action: Copy;
    /// What an action changed, for a view to follow.
    type Diff;

    fn new(variant: Self::Variant, seed: Seed) -> Self;
    /// The game that an element's attributes describe, with any seed.
    fn read_options(options: &mut Options) -> Self;
    /// The seed that they give.
    fn read_seed(options: &Options) -> Option<Seed> {
        options.seed()
    }
    /// Returns `None` if nothing changed.
    fn apply(&mut self, action: Self::Action) -> Option<Self::Diff>;

    fn variant(&self) -> Self::Variant;
    fn seed(&self) -> Seed;
    fn progress(&self) -> Progress;
    /// Whether this is `other`, or `other` played further.
    fn extends(&self, other: &Self) -> bool;

    /// All of the game as text.
    fn write(&self) -> String;
    /// The same without anything that has been undone, for a link.
    fn write_so_far(&self) -> String {
        self.write()
    }
    /// Reads that text, and goes to the position after `moves` if the game has a cursor.
    /// `known` may be an earlier state of the same game, whose moves need not be replayed.
    fn read(record: &str, moves: usize, known: Option<&Self>) -> Result<Self, Error>;
    /// Reads a link, a file or a paste. `variant` and `seed` serve where it gives none.
    fn import(input: &[u8], variant: Self::Variant, seed: Seed) -> Result<Self, Error>;

    /// That day's game. **Frozen:** players on different releases must get the same.
    fn daily(day: Day) -> Self;

    /// Its par, if it is a puzzle.
    fn daily_par(_day: Day) -> Option<u64> {
        None
    }

    /// What a puzzle with that par earns when it is solved in that many moves.
    fn stars(_moves: u64, _par: u64) -> u8 {
        0
    }

    /// The same game before its first action.
    fn rewound(&self) -> Self;

    /// A puzzle has one start, which New game returns to.
    fn is_puzzle(&self) -> bool {
        false
    }

    /// The action that adds to a timed game's clock.
    fn waiting(_milliseconds: u64) -> Option<Self::Action> {
        None
    }

    fn saving(_action: Self::Action, _diff: &Self::Diff) -> Saving {
        Saving::Whole
    }

    /// Reads one thing that [`Saving::Step`] has stored.
    fn read_step(_text: &str) -> Option<Step<Self::Action>> {
        None
    }

    /// Whether there is anything to lose.
    fn is_worth_keeping(&self) -> bool {
        self.progress().moves > 0
    }

    /// Whether any action, such as an undo, could still change it.
    fn can_go_on(&self) -> bool {
        !self.progress().is_over
    }

    /// Whether play can end in any way but a win.
    fn can_be_lost(&self) -> bool {
        true
    }

    /// Whether advice on `other`'s position would be advice on this one's.
    fn has_position_of(&self, _other: &Self) -> bool {
        false
    }

    fn allows(_action: Self::Action, _settings: Settings) -> bool {
        true
    }

    fn help_in(_action: Self::Action) -> Option<Help> {
        None
    }

    /// How the action that led here sounds. It has no diff if it was blocked.
    fn cue(&self, _action: Self::Action, _diff: Option<&Self::Diff>) -> Option<Cue> {
        None
    }

    /// A record carries this mark, so that a link does too.
    fn mark_assisted(&mut self) {}

    /// Reads what [`Self::start`] gives.
    fn from_start(_position: &str, _variant: Self::Variant, _seed: Seed) -> Result<Self, Error> {
        Err(Error::new(Text::NotARecord))
    }

    /// The position that it started from, as [`Self::from_start`] reads it.
    fn start(&self) -> Option<String> {
        None
    }
}

/// How an action is saved.
#[derive(PartialEq)]
pub enum Saving {
    /// By adding this to the steps since the game was last written whole. It is any digits, and one other character.
    Step(String),
    Whole,
    /// With a later action, or at the next pause.
    Later,
}

/// One change since a game was last written whole. Only format version 1 wrote any but actions.
pub enum Step<Action> {
    Action(Action),
    CloseResult,
    MarkAssisted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Undo,
    Hint,
    Autoplay,
    Warning,
}

/// One of the strengths at which a game can play itself.
#[derive(Debug, PartialEq, Eq)]
pub struct ComputerRival {
    pub name: &'static str,
    pub text: Text,
}

/// How a backup holds a game that is in a slot. `backup/slot_format.rs` reads and writes both.
#[derive(Clone, Copy, PartialEq)]
pub enum SlotFormat {
    /// The base is a whole saved game, and the note lists the actions since.
    Journal,
    /// The base is the game's bare record, and the note has the rest of the saved game.
    BareRecord,
}

impl SlotFormat {
    /// What the notes are called in keys.
    pub fn note(self) -> &'static str {
        match self {
            Self::Journal => "journal",
            Self::BareRecord => "facts",
        }
    }
}
