//! 2048 as a session keeps it: its settings, its actions, and its journal.

use super::formats::{self, board_code, record};
use super::modes::Mode;
use super::modes::power_ups::Use;
use super::variant::Variant;
use super::{Diff, Game, Tile};
use crate::message::Text;
use crate::packing::damaged;
use crate::session::options::{Chosen, OptionField, choices};
use crate::session::settings::Settings;
use crate::session::{self, Cue, Help, SaveFormat, Saved, Saving};
use crate::{Direction, Error, Seed};

choices! { SETTINGS:
    Undo("undo", SettingUndo) { On: On, Off: Off }
    Warn("warn", SettingWarn) { Off: Off, On: On }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
    Use(Use),
    /// That many milliseconds pass in a sprint.
    Wait(u64),
}

impl Action {
    /// Whether its diff is to be played backward.
    pub fn is_undo(self) -> bool {
        matches!(self, Self::Undo | Self::Use(Use::Undo))
    }
}

/// Each action's letter in the journal. A wait is its milliseconds and a comma.
const LETTERS: [(Action, &str); 6] = [
    (Action::Move(Direction::Up), "u"),
    (Action::Move(Direction::Down), "d"),
    (Action::Move(Direction::Left), "l"),
    (Action::Move(Direction::Right), "r"),
    (Action::Undo, "-"),
    (Action::Redo, "+"),
];

/// The base is a whole saved game, and the note lists the actions since. So a move writes little,
/// however long the game is.
pub struct Journal;

impl SaveFormat<Game> for Journal {
    const NOTE: &str = "journal";

    fn write(saved: &Saved<Game>) -> (String, String) {
        (saved.write(), String::new())
    }

    fn read_base(base: &str, known: Option<&Game>) -> Result<Saved<Game>, Error> {
        Saved::read_after(base, known)
    }

    fn read_note(saved: &mut Saved<Game>, steps: &str) -> Result<(), Error> {
        for step in steps.split_inclusive(|letter: char| !letter.is_ascii_digit()) {
            let wait = step
                .strip_suffix(',')
                .and_then(|milliseconds| milliseconds.parse().ok())
                .map(Action::Wait);
            match LETTERS
                .iter()
                .find(|(_, known)| *known == step)
                .map(|&(action, _)| action)
                .or(wait)
            {
                Some(action) => {
                    saved.apply(action).ok_or_else(damaged)?;
                }
                None if step == "x" && saved.close_message() => {}
                None if step == "a" => saved.game.mark_assisted(),
                None => return Err(damaged()),
            }
        }
        Ok(())
    }
}

impl session::Game for Game {
    const ID: &str = "2048";
    const TITLE: Text = Text::Title2048;
    const SETTINGS: &[OptionField] = SETTINGS;
    const START: Option<OptionField> = Some(OptionField::text("board", Text::ShareCode));

    type Variant = Variant;
    type Action = Action;
    type Diff = Diff;
    type Save = Journal;

    fn new(Variant { rules, terms }: Variant, seed: Seed) -> Self {
        Self::deal(rules, terms, seed)
    }

    fn apply(&mut self, action: Action) -> Option<Diff> {
        match action {
            Action::Move(direction) => self.play(direction),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Use(used) => self.use_power_up(used),
            Action::Wait(milliseconds) => self.wait(milliseconds).then(Diff::default),
        }
    }

    fn variant(&self) -> Variant {
        Variant {
            rules: self.rules(),
            terms: self.terms(),
        }
    }

    fn seed(&self) -> Seed {
        self.setup().seed
    }

    fn progress(&self) -> session::Progress {
        let peak = self.board().top_tile().map_or(0, Tile::value);
        let (is_won, is_over, is_assisted) = (self.is_won(), self.is_over(), self.is_assisted());
        let (moves, score, time) = (self.moves() as u64, self.score(), self.time());
        session::Progress {
            moves,
            score,
            peak,
            is_won,
            is_over,
            is_assisted,
            time,
        }
    }

    fn extends(&self, other: &Self) -> bool {
        let first_new_use = self
            .uses
            .get(other.uses.len())
            .map_or(usize::MAX, |&(at, _)| at);
        let has_its_uses =
            self.uses.starts_with(&other.uses) && first_new_use >= other.line().len();
        let has_its_times =
            self.times().starts_with(other.times()) && self.timing.clock >= other.timing.clock;
        self.setup() == other.setup()
            && self.line().starts_with(other.line())
            && has_its_uses
            && has_its_times
    }

    fn write(&self) -> String {
        record::write_whole(self)
    }

    fn write_so_far(&self) -> String {
        record::write(self)
    }

    fn read(record: &str, moves: usize, known: Option<&Self>) -> Result<Self, Error> {
        let mut game = record::read_after(record, known)?;
        game.seek(moves);
        Ok(game)
    }

    fn import(input: &[u8], variant: Variant, seed: Seed) -> Result<Self, Error> {
        formats::import(input, variant.rules.fours, seed)
    }

    fn rewound(&self) -> Self {
        Self::begin(self.setup().clone())
    }

    fn is_puzzle(&self) -> bool {
        self.terms().mode() == Mode::Puzzle
    }

    fn waiting(milliseconds: u64) -> Option<Action> {
        Some(Action::Wait(milliseconds))
    }

    fn saving(action: Action, _: &Diff) -> Saving {
        match (action, LETTERS.iter().find(|(known, _)| *known == action)) {
            (Action::Wait(milliseconds), _) => Saving::Note(format!("{milliseconds},")),
            (_, Some(&(_, letter))) => Saving::Note(letter.into()),
            (_, None) => Saving::Whole,
        }
    }

    fn is_worth_keeping(&self) -> bool {
        !self.line().is_empty() || self.score() > 0 || !self.uses.is_empty()
    }

    fn can_go_on(&self) -> bool {
        !self.is_over() || self.moves() > 0 && self.ruleset().has_free_undo
    }

    fn has_position_of(&self, other: &Self) -> bool {
        self.board() == other.board()
    }

    fn allows(action: Action, settings: Settings) -> bool {
        !matches!(action, Action::Undo | Action::Redo) || settings.get::<Undo>() == Undo::On
    }

    fn help_in(action: Action) -> Option<Help> {
        (action == Action::Undo).then_some(Help::Undo)
    }

    fn cue(&self, action: Action, diff: Option<&Diff>) -> Option<Cue> {
        let Some(diff) = diff else {
            return matches!(action, Action::Move(_)).then_some(Cue::Blocked);
        };
        Some(match diff.largest_merge().filter(|_| !action.is_undo()) {
            None => Cue::Slide,
            Some((_, tile)) if diff.milestone(self.board()).is_some() => {
                Cue::Milestone(tile.exponent() - 2)
            }
            Some((_, tile)) => Cue::Merge(tile.exponent() - 2),
        })
    }

    fn mark_assisted(&mut self) {
        self.mark_assisted();
    }

    fn from_start(
        code: &str,
        Variant { rules, terms }: Variant,
        is_sized: bool,
        seed: Seed,
    ) -> Result<Self, Error> {
        Self::from_board(
            board_code::read(code, is_sized.then_some(rules.size))?,
            rules.fours,
            seed,
        )?
        .on_terms(terms)
    }

    fn start(&self) -> Option<String> {
        board_code::write(&self.setup().start?.0).ok()
    }
}
