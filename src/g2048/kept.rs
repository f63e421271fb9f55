//! 2048 as a session keeps it: its options, its actions, and its journal.

use super::formats::{self, board_code, record};
use super::{Diff, Fours, Game, Rules, Size, Tile};
use crate::message::Text;
use crate::packing::damaged;
use crate::session::options::{Choice, Chosen, Field, Kind, Label, Params, choices};
use crate::session::settings::Settings;
use crate::session::{self, Cue, Help, SaveFormat, Saved, Saving};
use crate::{Direction, Error, Seed};

choices! { SETTINGS:
    Undo("undo", SettingUndo) { On: On, Off: Off }
    Warn("warn", SettingWarn) { Off: Off, On: On }
}

impl Params for Rules {
    const FIELDS: &[Field] = &[
        Field {
            name: "size",
            label: Text::BoardSize,
            kind: Kind::Size(2..=8),
            choices: &[
                Choice::plain("3x3", "3×3"),
                Choice::plain("4x4", "4×4"),
                Choice::plain("5x5", "5×5"),
                Choice::plain("6x6", "6×6"),
                Choice::plain("7x7", "7×7"),
                Choice::plain("8x8", "8×8"),
                Choice::plain("2x4", "2×4"),
                Choice::plain("3x4", "3×4"),
            ],
        },
        Field {
            name: "fours",
            label: Text::Fours,
            kind: Kind::Choice,
            choices: &[
                Choice::new("50", Text::Fours50).noting(Label::Plain("50%")),
                Choice::new("10", Text::Fours10).noting(Label::Plain("10%")),
            ],
        },
    ];

    fn name(self) -> String {
        format!("{}x{}-{}", self.size.rows(), self.size.cols(), self.fours.percent())
    }

    fn from_name(name: &str) -> Option<Self> {
        let [rows, cols, fours] = name.split(['x', '-']).collect::<Vec<_>>()[..] else { return None };
        let size = Size::new(rows.parse().ok()?, cols.parse().ok()?).ok()?;
        Some(Self { size, fours: Fours::from_percent(fours.parse().ok()?).ok()? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Undo,
    Redo,
}

/// Each action's letter in the journal.
const LETTERS: [(Action, char); 6] = [
    (Action::Move(Direction::Up), 'u'),
    (Action::Move(Direction::Down), 'd'),
    (Action::Move(Direction::Left), 'l'),
    (Action::Move(Direction::Right), 'r'),
    (Action::Undo, '-'),
    (Action::Redo, '+'),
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

    fn read_note(saved: &mut Saved<Game>, letters: &str) -> Result<(), Error> {
        for letter in letters.chars() {
            match LETTERS.iter().find(|(_, known)| *known == letter) {
                Some(&(action, _)) => {
                    saved.apply(action).ok_or_else(damaged)?;
                }
                None if letter == 'x' && saved.close_message() => {}
                None if letter == 'a' => saved.game.mark_assisted(),
                None => return Err(damaged()),
            }
        }
        Ok(())
    }
}

impl session::Game for Game {
    const ID: &str = "2048";
    const TITLE: Text = Text::Title2048;
    const SETTINGS: &[Field] = SETTINGS;
    const START: Option<Field> = Some(Field::text("board", Text::ShareCode));

    type Rules = Rules;
    type Action = Action;
    type Diff = Diff;
    type Save = Journal;

    fn new(rules: Rules, seed: Seed) -> Self {
        Self::new(rules, seed)
    }

    fn apply(&mut self, action: Action) -> Option<Diff> {
        match action {
            Action::Move(direction) => self.play(direction),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
        }
    }

    fn rules(&self) -> Rules {
        self.rules()
    }

    fn seed(&self) -> Seed {
        self.setup().seed
    }

    fn progress(&self) -> session::Progress {
        let peak = self.board().top_tile().map_or(0, Tile::value);
        let (is_won, is_over, is_assisted) = (self.is_won(), self.is_over(), self.is_assisted());
        session::Progress { moves: self.moves() as u64, score: self.score(), peak, is_won, is_over, is_assisted }
    }

    fn extends(&self, other: &Self) -> bool {
        self.setup() == other.setup() && self.line().starts_with(other.line())
    }

    fn write(&self) -> String {
        record::write_moves(self, self.line().len())
    }

    fn write_so_far(&self) -> String {
        record::write(self)
    }

    fn read(record: &str, moves: usize, known: Option<&Self>) -> Result<Self, Error> {
        let mut game = record::read_after(record, known)?;
        game.seek(moves);
        Ok(game)
    }

    fn import(input: &[u8], rules: Rules, seed: Seed) -> Result<Self, Error> {
        formats::import(input, rules.fours, seed)
    }

    fn saving(action: Action, _: &Diff) -> Saving {
        LETTERS.iter().find(|(known, _)| *known == action).map_or(Saving::Whole, |&(_, letter)| Saving::Letter(letter))
    }

    fn is_worth_keeping(&self) -> bool {
        !self.line().is_empty() || self.score() > 0
    }

    fn can_go_on(&self) -> bool {
        !self.is_over() || self.moves() > 0
    }

    fn allows(action: Action, settings: Settings) -> bool {
        matches!(action, Action::Move(_)) || settings.get::<Undo>() == Undo::On
    }

    fn help_in(action: Action) -> Option<Help> {
        (action == Action::Undo).then_some(Help::Undo)
    }

    fn cue(&self, action: Action, diff: Option<&Diff>) -> Option<Cue> {
        let Some(diff) = diff else { return matches!(action, Action::Move(_)).then_some(Cue::Blocked) };
        Some(match diff.largest_merge().filter(|_| action != Action::Undo) {
            None => Cue::Slide,
            Some((_, tile)) if diff.milestone(self.board()).is_some() => Cue::Milestone(tile.exponent() - 2),
            Some((_, tile)) => Cue::Merge(tile.exponent() - 2),
        })
    }

    fn mark_assisted(&mut self) {
        self.mark_assisted();
    }

    fn from_start(code: &str, rules: Rules, is_sized: bool, seed: Seed) -> Result<Self, Error> {
        Self::from_board(board_code::read(code, is_sized.then_some(rules.size))?, rules.fours, seed)
    }

    fn start(&self) -> Option<String> {
        board_code::write(&self.setup().start?.0).ok()
    }
}
