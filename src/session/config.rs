//! The attributes that decide which game an element plays.

use super::Game;
use super::options::{Attributes, Kind, Params};
use super::settings::SEED;
use crate::{Seed, rng};

#[derive(Clone, PartialEq)]
pub struct Config<G: Game> {
    rules: G::Rules,
    phone_rules: G::Rules,
    pub(super) seed: Option<Seed>,
    start: Option<String>,
}

impl<G: Game> Config<G> {
    pub fn read(attributes: &mut Attributes) -> Self {
        let (mut values, mut phone_values, mut is_sized) = (Vec::new(), Vec::new(), false);
        for (field, default) in G::Rules::FIELDS.iter().zip(G::Rules::default().name().split('-')) {
            let (value, phone_value) = match (&field.kind, default.split_once('x')) {
                (Kind::Size(_), Some((default_rows, default_cols))) => {
                    let (rows, cols) = (attributes.checked("rows", field), attributes.checked("cols", field));
                    is_sized = rows.is_some() || cols.is_some();
                    let sides = [rows.as_deref().unwrap_or(default_rows), cols.as_deref().unwrap_or(default_cols)];
                    (sides.join("x"), G::Rules::PHONE_SIZE.filter(|_| !is_sized))
                }
                _ => (attributes.checked(field.name, field).unwrap_or_else(|| default.to_owned()), None),
            };
            phone_values.push(phone_value.unwrap_or(&value).to_owned());
            values.push(value);
        }
        let [rules, phone_rules] =
            [values, phone_values].map(|it| G::Rules::from_name(&it.join("-")).unwrap_or_default());
        let seed = attributes.text(SEED.name).map(|seed| Seed::from(&*seed));
        let read_start = |position: &str| G::from_start(position, rules, is_sized, Seed(0));
        match G::START.and_then(|field| attributes.parsed(field.name, read_start)) {
            Some(game) => Self { rules: game.rules(), phone_rules: game.rules(), seed, start: game.start() },
            None => Self { rules, phone_rules, seed, start: None },
        }
    }

    pub(super) fn rules(&self, is_phone: bool) -> G::Rules {
        if is_phone { self.phone_rules } else { self.rules }
    }

    /// Changes when the attributes do, and not when the screen does. **Frozen:** bookmarks hold it.
    pub(super) fn signature(&self) -> u64 {
        let described = self.rules.name() + self.start.as_deref().unwrap_or_default();
        rng::hash(described.as_bytes()) ^ self.seed.map_or(0, |seed| seed.0)
    }

    /// The game that the attributes describe.
    pub(super) fn first_game(&self, rules: G::Rules, seed: Seed) -> G {
        let started = self.start.as_ref().and_then(|position| G::from_start(position, rules, true, seed).ok());
        started.unwrap_or_else(|| G::new(rules, seed))
    }

    /// Whether `game` could be the one that the attributes describe.
    pub(super) fn allows(&self, game: &G) -> bool {
        self.seed.is_none_or(|seed| seed == game.seed()) && (self.start.is_none() || self.start == game.start())
    }
}
