//! What a game must be able to do for a session to keep it.

use super::backup::{self, Entries, Restorer};
use super::options::{OptionField, Variant};
use super::settings::Settings;
use super::{Cue, GameMeta, Help, Saved, Store, Summary};
use crate::message::Text;
use crate::{Error, Seed, rng};
use std::cmp::Reverse;

pub trait Game: Clone + PartialEq + 'static {
    /// Names the element, the storage keys and the wasm file.
    const ID: &str;
    const TITLE: Text;
    /// The settings that only this game has.
    const SETTINGS: &[OptionField] = &[];
    /// An attribute that gives a position to start from.
    const START: Option<OptionField> = None;

    type Variant: Variant;
    /// One thing that a player or a clock does.
    type Action: Copy;
    /// What an action changed, for a view to follow.
    type Diff;
    type Save: SaveFormat<Self>;

    fn new(variant: Self::Variant, seed: Seed) -> Self;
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

    /// Reads [`Self::START`]. Unless `is_sized`, the position decides the size.
    fn from_start(
        _position: &str,
        _variant: Self::Variant,
        _is_sized: bool,
        _seed: Seed,
    ) -> Result<Self, Error> {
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
        self.time.filter(|_| self.is_won)
    }
}

/// How an action is saved.
pub enum Saving {
    /// By adding this to the note.
    Note(String),
    Whole,
    /// With a later action, or at the next pause.
    Later,
}

/// How a game in progress is stored: as a *base*, and a short *note* on that base.
pub trait SaveFormat<G: Game> {
    /// What the notes are called in storage keys.
    const NOTE: &str;

    /// The base and the note.
    fn write(saved: &Saved<G>) -> (String, String);
    fn read_base(base: &str, known: Option<&G>) -> Result<Saved<G>, Error>;
    /// Applies as much of the note as can be read.
    fn read_note(saved: &mut Saved<G>, note: &str) -> Result<(), Error>;
}

/// The base is the game's record, and the note holds its meta.
pub struct WholeRecord;

impl<G: Game> SaveFormat<G> for WholeRecord {
    const NOTE: &str = "facts";

    fn write(saved: &Saved<G>) -> (String, String) {
        (saved.game.write(), saved.summary().write())
    }

    fn read_base(record: &str, known: Option<&G>) -> Result<Saved<G>, Error> {
        // A record may have no note. Every tab must then give it the same id.
        let game = G::read(record, usize::MAX, known)?;
        Ok(Saved {
            meta: GameMeta {
                id: rng::hash(record.as_bytes()),
                has_won: game.progress().is_won,
                ..GameMeta::default()
            },
            game,
        })
    }

    fn read_note(saved: &mut Saved<G>, note: &str) -> Result<(), Error> {
        saved.meta = Summary::read(note)?.0.meta;
        Ok(())
    }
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
    pub(super) export: fn(&Store, &mut Entries),
    pub(super) check: fn(&Entries) -> Result<Restorer, Error>,
}

impl GameInfo {
    pub const fn of<G: Game>() -> Self {
        let (export, check) = (backup::export::<G>, backup::check::<G>);
        Self {
            id: G::ID,
            title: G::TITLE,
            rules: G::Variant::FIELDS,
            defaults: || G::Variant::default().values(),
            starters: || G::Variant::starter(false).values(),
            start: G::START,
            export,
            check,
        }
    }
}
