//! The attributes of `<game-snake>` that decide which game it plays.

use crate::snake::{Game, Rules, Walls};
use crate::web::attributes::Attributes;
use crate::web::dom::matches_media;
use crate::web::fresh_seed;
use crate::{Seed, rng};

/// `www/element/game-snake.js` reserves its space by the same test and sizes.
const PHONE: &str = "(max-width:520px),(pointer:coarse) and (max-height:520px)";
const COMPACT_SIDE: usize = 21;

#[derive(Clone, Copy, PartialEq)]
pub struct Config {
    size: (Option<usize>, Option<usize>),
    walls: Walls,
    speed: Option<usize>,
    seed: Option<Seed>,
}

impl Config {
    pub fn read(attributes: &mut Attributes) -> Self {
        let wraps = attributes.one_of("walls", &["solid", "wrap"]) == Some("wrap");
        Self {
            size: (attributes.number("rows", Rules::SIDES), attributes.number("cols", Rules::SIDES)),
            walls: if wraps { Walls::Wrap } else { Walls::Solid },
            speed: attributes.number("speed", Rules::SPEEDS),
            seed: attributes.text("seed").map(|seed| Seed::from(&*seed)),
        }
    }

    /// The rules that the attributes give, on a screen of that kind.
    fn rules_on(&self, phone: bool) -> Rules {
        let classic = Rules::default();
        let (rows, cols) = match self.size {
            (None, None) if phone => (COMPACT_SIDE, COMPACT_SIDE),
            (rows, cols) => (rows.unwrap_or(classic.rows()), cols.unwrap_or(classic.cols())),
        };
        Rules::new(rows, cols, self.walls, self.speed.unwrap_or(classic.speed())).unwrap_or(classic)
    }

    pub fn rules(&self) -> Rules {
        self.rules_on(matches_media(PHONE))
    }

    /// Changes when the attributes do, and not when the screen does.
    pub fn signature(&self) -> u64 {
        rng::hash(rules_name(self.rules_on(false)).as_bytes()) ^ self.seed.map_or(0, |seed| seed.0)
    }

    pub fn new_game(&self, rules: Rules) -> Game {
        Game::new(rules, self.seed.unwrap_or_else(fresh_seed))
    }

    /// Whether `game` could be one that the attributes describe.
    pub fn allows(&self, game: &Game) -> bool {
        self.seed.is_none() || game.rewound() == self.new_game(game.rules())
    }
}

/// Such as `41x61-solid-10`. Stored keys contain it.
pub fn rules_name(rules: Rules) -> String {
    let walls = if rules.walls() == Walls::Wrap { "wrap" } else { "solid" };
    format!("{}x{}-{walls}-{}", rules.rows(), rules.cols(), rules.speed())
}

pub fn rules_from_name(name: &str) -> Option<Rules> {
    let [rows, cols, walls, speed] = name.split(['x', '-']).collect::<Vec<_>>()[..] else { return None };
    let walls = if walls == "wrap" { Walls::Wrap } else { Walls::Solid };
    Rules::new(rows.parse().ok()?, cols.parse().ok()?, walls, speed.parse().ok()?).ok()
}
