//! Snake's rules, as attributes and forms give them.

use crate::session::options::{Choice, Kind, OptionField, Variant, read_size, read_value};
use tilecade::Cause;
use tilecade::snake::style::{Mode, Pace, Style};
use tilecade::snake::{Rules, Walls};
use tilecade_words::{Error, Text};

impl Variant for Rules {
    const FIELDS: &[OptionField] = &[
        OptionField {
            name: "mode",
            label: Text::Mode,
            kind: Kind::Choice,
            choices: &[
                Choice::new(Mode::Classic.name(), Text::ModeClassic),
                Choice::new(Mode::Obstacles.name(), Text::ModeObstacles),
                Choice::new(Mode::Portals.name(), Text::ModePortals),
                Choice::new(Mode::Peaceful.name(), Text::ModePeaceful),
            ],
        },
        OptionField {
            name: "field",
            label: Text::Field,
            kind: Kind::Size(Self::SIDES),
            choices: &[
                Choice::plain("9x10", "10×9").when_upright("10x9"),
                Choice::plain("15x17", "17×15").when_upright("17x15"),
                Choice::plain("21x21", "21×21"),
                Choice::plain("21x24", "24×21").when_upright("24x21"),
                Choice::plain("41x61", "61×41").when_upright("61x41"),
            ],
        },
        OptionField {
            name: "fruit",
            label: Text::FruitAtOnce,
            kind: Kind::Choice,
            choices: &[
                Choice::new("1", Text::Fruit1),
                Choice::new("3", Text::Fruit3),
                Choice::new("5", Text::Fruit5),
            ],
        },
        OptionField {
            name: "speed",
            label: Text::Speed,
            kind: Kind::Number(Self::SPEEDS),
            choices: &[
                Choice::new("6", Text::SpeedSlow),
                Choice::new("8", Text::SpeedEasy),
                Choice::new("10", Text::Normal),
                Choice::new("16", Text::Fast),
            ],
        },
        OptionField {
            name: "pace",
            label: Text::SnakePace,
            kind: Kind::Choice,
            choices: &[
                Choice::new(Pace::Rising.name(), Text::PaceRising),
                Choice::new(Pace::Steady.name(), Text::PaceSteady),
            ],
        },
        OptionField {
            name: "walls",
            label: Text::Walls,
            kind: Kind::Choice,
            choices: &[
                Choice::new("solid", Text::WallsSolid),
                Choice::new("wrap", Text::WallsWrap),
            ],
        },
    ];
    const ALWAYS_NAMED: &[&str] = &["field", "walls", "speed"];
    const RARE: &[&str] = &["fruit", "pace", "walls"];
    const PHONE_SIZE: Option<&str> = Some("21x21");

    fn values(self) -> Vec<String> {
        let Style { pace, fruit, mode } = self.style();
        let field = format!("{}x{}", self.rows(), self.cols());
        let walls = match self.walls() {
            Walls::Wrap => "wrap",
            Walls::Solid => "solid",
        };
        vec![
            mode.name().into(),
            field,
            fruit.to_string(),
            self.speed().to_string(),
            pace.name().into(),
            walls.into(),
        ]
    }

    fn from_values(values: &[String]) -> Result<Self, Error> {
        let [mode, field, fruit, speed, pace, walls] = values else {
            return Err(Cause::Damaged.into());
        };
        let (rows, cols) = read_size(field)?;
        let walls = if walls == "wrap" {
            Walls::Wrap
        } else {
            Walls::Solid
        };
        let style = Style {
            pace: read_value(pace)?,
            fruit: read_value(fruit)?,
            mode: read_value(mode)?,
        };
        Ok(Self::new(rows, cols, walls, read_value(speed)?)?.styled(style)?)
    }

    fn starter(is_upright: bool) -> Self {
        let name = if is_upright {
            "17x15-solid-8+pace=steady"
        } else {
            "15x17-solid-8+pace=steady"
        };
        Self::from_name(name).expect("these rules fit together")
    }
}
