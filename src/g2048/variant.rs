//! All that is chosen before a game of 2048, as attributes and forms give it.

use super::modes::{self, Mode, Terms};
use super::{Fours, MAX_MOVES, Rules, Size};
use crate::Error;
use crate::message::Text;
use crate::packing::damaged;
use crate::session::options::{self, Choice, Kind, Label, OptionField, read_size, read_value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    pub rules: Rules,
    pub terms: Terms,
}

/// The classic game.
impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            terms: Terms::default(),
        }
    }
}

pub const MOVE_LIMIT: OptionField = OptionField {
    name: "max-moves",
    label: Text::MaxMoves,
    kind: Kind::Number(1..=MAX_MOVES),
    choices: &[],
};

const fn offer(mode: Mode, note: Text) -> Choice {
    Choice::new(mode.into_str(), mode.ruleset().name).noting(Label::Text(note))
}

impl options::Variant for Variant {
    const FIELDS: &[OptionField] = &[
        OptionField {
            name: "mode",
            label: Text::Mode,
            kind: Kind::Choice,
            choices: &[
                offer(Mode::Classic, Text::ModeClassicNote),
                offer(Mode::PowerUps, Text::ModePowerUpsNote),
                offer(Mode::Sprint, Text::ModeSprintNote),
            ],
        },
        OptionField {
            name: "goal",
            label: Text::Goal,
            kind: Kind::Checked(|text| modes::read_goal(text).map(|goal| goal.value().to_string())),
            choices: &[
                Choice::plain("512", "512"),
                Choice::plain("1024", "1024"),
                Choice::plain("2048", "2048"),
            ],
        },
        MOVE_LIMIT,
        OptionField {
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
        OptionField {
            name: "fours",
            label: Text::Fours,
            kind: Kind::Choice,
            choices: &[
                Choice::new("50", Text::Fours50).noting(Label::Plain("50%")),
                Choice::new("10", Text::Fours10).noting(Label::Plain("10%")),
            ],
        },
    ];
    const ALWAYS_NAMED: &[&str] = &["size", "fours"];

    fn values(self) -> Vec<String> {
        let Self {
            rules: Rules { size, fours },
            terms,
        } = self;
        vec![
            terms.mode().into_str().into(),
            terms
                .goal()
                .map(|goal| goal.value().to_string())
                .unwrap_or_default(),
            terms
                .max_moves()
                .map(|moves| moves.to_string())
                .unwrap_or_default(),
            format!("{}x{}", size.rows(), size.cols()),
            fours.percent().to_string(),
        ]
    }

    fn from_values(values: &[String]) -> Result<Self, Error> {
        read(values, false)
    }

    fn for_position(values: &[String]) -> Result<Self, Error> {
        read(values, true)
    }

    fn check_winnable(self) -> Result<(), Error> {
        let size = self.rules.size;
        match self.terms.goal() {
            // A puzzle may start with larger tiles than play can make.
            Some(goal) if self.is_timed() && goal > size.largest_tile() => {
                Err(Error::new(Text::GoalTooLarge)
                    .with(size.rows())
                    .with(size.cols())
                    .with(goal.value()))
            }
            _ => Ok(()),
        }
    }

    fn is_timed(self) -> bool {
        self.terms.mode().ruleset().is_timed
    }
}

fn read(values: &[String], has_position: bool) -> Result<Variant, Error> {
    let [mode, goal, max_moves, size, fours] = values else {
        return Err(damaged());
    };
    let (goal, max_moves, (rows, cols)) = (
        modes::read_goal(goal).ok(),
        max_moves.parse().ok(),
        read_size(size)?,
    );
    let mode = match read_value(mode)? {
        Mode::Classic if has_position && (goal.is_some() || max_moves.is_some()) => Mode::Puzzle,
        mode => mode,
    };
    let rules = Rules {
        size: Size::new(rows, cols)?,
        fours: Fours::from_percent(read_value(fours)?)?,
    };
    Ok(Variant {
        rules,
        terms: Terms::new(mode, goal, max_moves),
    })
}
