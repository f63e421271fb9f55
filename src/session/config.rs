//! The attributes that decide which game an element plays.

use super::options::{Attributes, Kind, Variant};
use super::settings::SEED;
use super::storage::keys::KeyKind;
use super::{Game, GameInfo, Platform};
use crate::message::Text;
use crate::{Error, Seed, rng};

#[derive(Clone, PartialEq)]
pub struct Config<G: Game> {
    variant: G::Variant,
    phone_variant: G::Variant,
    pub(super) seed: Option<Seed>,
    /// The `seed` attribute as it was written, since a seed cannot be turned back into its text.
    seed_text: Option<String>,
    start: Option<String>,
    /// Someone who has never played here gets [`Variant::starter`].
    has_starter: bool,
}

impl<G: Game> Config<G> {
    pub fn read(attributes: &mut Attributes) -> Self {
        let mut values = Vec::new();
        let mut phone_values = Vec::new();
        let mut is_sized = false;
        let defaults = G::Variant::default().values();
        for (field, default) in G::Variant::FIELDS.iter().zip(defaults) {
            let mut phone_value = None;
            let value = match (&field.kind, default.split_once('x')) {
                (Kind::Size(_), Some((default_rows, default_cols))) => {
                    let rows = attributes.checked("rows", field);
                    let cols = attributes.checked("cols", field);
                    is_sized = rows.is_some() || cols.is_some();
                    if !is_sized {
                        phone_value = G::Variant::PHONE_SIZE;
                    }
                    let rows = rows.as_deref().unwrap_or(default_rows);
                    let cols = cols.as_deref().unwrap_or(default_cols);
                    format!("{rows}x{cols}")
                }
                _ => attributes.checked(field.name, field).unwrap_or(default),
            };
            phone_values.push(phone_value.unwrap_or(&value).to_owned());
            values.push(value);
        }
        let has_starter = attributes.text("starter").is_some();
        let seed_text = attributes.text(SEED.name);
        // The start may be a record, which gives a position and the seed that goes with it.
        let written_start = G::START.and_then(|field| attributes.text(field.name));
        let recorded = written_start.and_then(|text| G::read(text.trim(), 0, None).ok());
        let recorded_start = recorded.as_ref().and_then(G::start);
        let recorded_seed = recorded_start.as_ref().and(recorded.as_ref()).map(G::seed);
        let seed = seed_text.as_deref().map(Seed::from).or(recorded_seed);
        let read_start = |written: &str| {
            let position = recorded_start.as_deref().unwrap_or(written);
            G::from_start(position, Variant::for_position(&values)?, is_sized, Seed(0))
        };
        if let Some(game) = G::START.and_then(|field| attributes.parsed(field.name, read_start)) {
            return Self {
                variant: game.variant(),
                phone_variant: game.variant(),
                seed,
                seed_text,
                start: game.start(),
                has_starter,
            };
        }
        let variant = G::Variant::from_values(&values).unwrap_or_else(|cause| {
            attributes
                .errors
                .push(Error::new(Text::BadAttributes).because(cause));
            G::Variant::default()
        });
        Self {
            variant,
            phone_variant: Variant::from_values(&phone_values).unwrap_or(variant),
            seed,
            seed_text,
            start: None,
            has_starter,
        }
    }

    /// Fails if an attribute was given that means nothing beside the others.
    pub fn check_all_used(&self, attributes: &Attributes) -> Result<(), Error> {
        for (field, value) in G::Variant::FIELDS.iter().zip(self.variant.values()) {
            if value.is_empty() && attributes.text(field.name).is_some() {
                return Err(Error::new(Text::UnusedOption).with(field.name));
            }
        }
        Ok(())
    }

    pub fn seed_text(&self) -> Option<&str> {
        self.seed_text.as_deref()
    }

    /// Whether the page starts from this game's position, and leaves the new tiles to chance.
    pub fn deals_freely(&self, game: &G) -> bool {
        self.seed.is_none() && self.start.is_some() && self.start == game.start()
    }

    pub(super) fn variant(&self, platform: &Platform) -> G::Variant {
        let games = platform.games_of(GameInfo::of::<G>());
        let has_any = |kind| !games.entries(kind).is_empty();
        let is_newcomer = !has_any(KeyKind::Slot) && !has_any(KeyKind::Best);
        if self.has_starter && is_newcomer {
            G::Variant::starter(platform.is_upright)
        } else if platform.is_phone {
            self.phone_variant
        } else {
            self.variant
        }
    }

    /// Changes when the attributes do, and not when the screen does. **Frozen:** bookmarks hold it.
    pub(super) fn signature(&self) -> u64 {
        let described = self.variant.name() + self.start.as_deref().unwrap_or_default();
        rng::hash(described.as_bytes()) ^ self.seed.map_or(0, |seed| seed.0)
    }

    /// The first game on any screen but a phone's. `seed` serves where the attributes give none.
    pub fn described_game(&self, seed: Seed) -> G {
        self.first_game(self.variant, self.seed.unwrap_or(seed))
    }

    /// The game that the attributes describe.
    pub(super) fn first_game(&self, variant: G::Variant, seed: Seed) -> G {
        self.game_from_start(variant, seed)
            .unwrap_or_else(|| G::new(variant, seed))
    }

    /// `None` unless the attributes give a position.
    pub(super) fn game_from_start(&self, variant: G::Variant, seed: Seed) -> Option<G> {
        G::from_start(self.start.as_ref()?, variant, true, seed).ok()
    }

    /// Whether `game` could be the one that the attributes describe.
    pub(super) fn allows(&self, game: &G) -> bool {
        self.seed.is_none_or(|seed| seed == game.seed())
            && (self.start.is_none() || self.start == game.start())
    }
}
