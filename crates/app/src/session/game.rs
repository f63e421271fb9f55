//! What a game must be able to do for a session to keep it.

use super::backup::{self, SlotFormat, SlotText};
use super::options::{OptionField, Variant};
use super::settings::Settings;
use super::storage::StoredGame;
use super::storage::merge::{self, Relation};
use super::{ComputerRival, Cue, Help, Saved, Slot};
use std::cmp::Reverse;
use tilecade::options::Options;
use tilecade::{Cause, Seed};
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

    /// The same game before its first action.
    fn rewound(&self) -> Self;

    /// A puzzle has one start, which New Game returns to.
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

    /// Applies what [`Saving::Step`] has stored, as far as that can be read.
    fn apply_steps(_saved: &mut Saved<Self>, steps: &str) -> Result<(), Error> {
        if steps.is_empty() {
            Ok(())
        } else {
            Err(Cause::Damaged.into())
        }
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

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The moves or ticks that led here.
    pub moves: u64,
    pub score: u64,
    /// The game's own measure, such as its largest tile.
    pub peak: u64,
    pub is_won: bool,
    pub is_over: bool,
    pub is_assisted: bool,
    /// A timed game's milliseconds.
    pub time: Option<u64>,
}

impl Progress {
    /// Of two games of one variant, the better has more of this. Against the clock, any finish beats none,
    /// and the score counts only between two games that did not finish.
    pub fn merit(&self) -> impl Ord + use<> {
        let score = if self.finish().is_some() {
            0
        } else {
            self.score
        };
        (self.finish().map(Reverse), score)
    }

    /// Whether it is timed, and under way.
    pub fn is_on_the_clock(&self) -> bool {
        self.time.is_some() && self.moves > 0 && !self.is_over
    }

    /// How long a timed game took to win.
    pub fn finish(&self) -> Option<u64> {
        if self.is_won { self.time } else { None }
    }
}

/// How an action is saved.
#[derive(PartialEq)]
pub enum Saving {
    /// By adding this to the steps since the game was last written whole.
    Step(String),
    Whole,
    /// With a later action, or at the next pause.
    Later,
}

/// What can be done with a game without knowing its type.
pub struct GameInfo {
    pub id: &'static str,
    pub title: Text,
    pub rules: &'static [OptionField],
    /// A value for each of those.
    pub defaults: fn() -> Vec<String>,
    /// The same, for [`Variant::starter`].
    pub starters: fn() -> Vec<String>,
    pub start: Option<OptionField>,
    pub(super) computer_rivals: &'static [ComputerRival],
    pub(super) own_keys: &'static [&'static str],
    pub(super) slot_format: SlotFormat,
    pub(super) least_dated_peak: Option<u64>,
    /// The [category](Variant::category) of the rules with that name.
    pub(super) category: fn(&str) -> String,
    /// Checks every move, and gives the game as [`Saved::write`] does.
    pub(super) replay: fn(&StoredGame) -> Result<String, Error>,
    pub(super) compare: fn(&StoredGame, &StoredGame) -> Relation,
    pub(super) read_slot: fn(&Slot, &str, Option<&str>) -> SlotText,
}

impl GameInfo {
    pub const fn of<G: Game>() -> &'static Self {
        &const {
            Self {
                id: G::ID,
                title: G::TITLE,
                rules: G::Variant::FIELDS,
                defaults: || G::Variant::default().values(),
                starters: || G::Variant::starter(false).values(),
                start: G::START,
                computer_rivals: G::COMPUTER_RIVALS,
                own_keys: G::OWN_KEYS,
                slot_format: G::SLOT_FORMAT,
                least_dated_peak: G::LEAST_DATED_PEAK,
                category: |rules| match G::Variant::from_name(rules) {
                    Some(variant) => variant.category(),
                    None => rules.to_owned(),
                },
                replay: |stored| Ok(stored.load::<G>(None).whole()?.write()),
                compare: merge::compare::<G>,
                read_slot: backup::read_slot::<G>,
            }
        }
    }
}
