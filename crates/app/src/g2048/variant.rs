//! All that is chosen before a game of 2048, as attributes and forms give it.

use crate::session::options::{self, Choice, Kind, Label, OptionField, read_size, read_value};
use tilecade::Cause;
use tilecade::g2048::modes::{self, Mode, ModeConfig};
use tilecade::g2048::{Fours, MAX_MOVES, Rules, Size};
use tilecade_words::{Error, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    pub rules: Rules,
    pub mode_config: ModeConfig,
}

/// The classic game.
impl From<Rules> for Variant {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            mode_config: ModeConfig::default(),
        }
    }
}

pub const MOVE_LIMIT: OptionField = OptionField {
    name: "max-moves",
    label: Text::MaxMoves,
    kind: Kind::Number(1..=MAX_MOVES),
    choices: &[],
};

const fn offer(mode: Mode, name: Text, note: Text) -> Choice {
    Choice::new(mode.name(), name).noting(Label::Text(note))
}

impl options::Variant for Variant {
    const FIELDS: &[OptionField] = &[
        OptionField {
            name: "mode",
            label: Text::Mode,
            kind: Kind::Choice,
            choices: &[
                offer(Mode::Classic, Text::ModeClassic, Text::ModeClassicNote),
                offer(Mode::PowerUps, Text::ModePowerUps, Text::ModePowerUpsNote),
                offer(Mode::Sprint, Text::ModeSprint, Text::ModeSprintNote),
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
            kind: Kind::Size(Size::SIDES),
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
    const RARE: &[&str] = &["fours"];

    fn values(self) -> Vec<String> {
        let Self {
            rules: Rules { size, fours },
            mode_config,
        } = self;
        vec![
            mode_config.mode().name().into(),
            mode_config
                .goal()
                .map(|goal| goal.value().to_string())
                .unwrap_or_default(),
            mode_config
                .max_moves()
                .map(|moves| moves.to_string())
                .unwrap_or_default(),
            format!("{}x{}", size.rows(), size.cols()),
            fours.percent().to_string(),
        ]
    }

    fn from_values(values: &[String]) -> Result<Self, Error> {
        let [mode, goal, max_moves, size, fours] = values else {
            return Err(Cause::Damaged.into());
        };
        let (rows, cols) = read_size(size)?;
        let rules = Rules {
            size: Size::new(rows, cols)?,
            fours: Fours::from_percent(read_value(fours)?)?,
        };
        let goal = modes::read_goal(goal).ok();
        let mode_config = ModeConfig::new(read_value(mode)?, goal, max_moves.parse().ok());
        Ok(Self { rules, mode_config })
    }

    fn check_winnable(self) -> Result<(), Error> {
        let size = self.rules.size;
        match self.mode_config.goal() {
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
        self.mode_config.mode().ruleset().is_timed
    }
}
