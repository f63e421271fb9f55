//! The options that choose a game of Snake. `docs/api.md` describes them, as attributes.

use super::style::{Mode, Pace, Style};
use super::{Rules, Walls};
use crate::options::{Options, Problem};
use strum::VariantArray;

/// The options that choose a game.
pub const NAMES: &[&str] = &[
    "seed", "rows", "cols", "mode", "fruit", "speed", "pace", "walls",
];

/// The rules that the options describe, or the default ones if the options do not fit together.
pub fn read_rules(options: &mut Options) -> Rules {
    let usual = Rules::default();
    let modes: Vec<&str> = Mode::VARIANTS.iter().map(|mode| mode.name()).collect();
    let paces: Vec<&str> = Pace::VARIANTS.iter().map(|pace| pace.name()).collect();
    let mode = options.choice("mode", &modes).unwrap_or(0);
    let rows = options.number("rows", Rules::SIDES).unwrap_or(usual.rows());
    let cols = options.number("cols", Rules::SIDES).unwrap_or(usual.cols());
    let fruit = options.choice("fruit", &["1", "3", "5"]).unwrap_or(0);
    let speed = options
        .number("speed", Rules::SPEEDS)
        .unwrap_or(usual.speed());
    let pace = options.choice("pace", &paces).unwrap_or(0);
    let walls = options.choice("walls", &["solid", "wrap"]).unwrap_or(0);

    let style = Style {
        pace: Pace::VARIANTS[pace],
        fruit: [1, 3, 5][fruit],
        mode: Mode::VARIANTS[mode],
    };
    let walls = [Walls::Solid, Walls::Wrap][walls];
    let rules = Rules::new(rows, cols, walls, speed).and_then(|rules| rules.styled(style));
    rules.unwrap_or_else(|error| {
        options.problems.push(Problem { name: None, error });
        usual
    })
}
