//! The attributes that decide which game an element plays.

use super::options::{Kind, Variant};
use super::settings::SEED;
use super::storage::keys::KeyKind;
use super::{Game, GameInfo, Platform};
use crate::session::hash;
use tilecade::Seed;
use tilecade::options::Options;

#[derive(Clone, PartialEq)]
pub struct Config<G: Game> {
    variant: G::Variant,
    phone_variant: G::Variant,
    pub(super) seed: Option<Seed>,
    /// The `seed` attribute as it was written, since a seed cannot be turned back into its text.
    seed_text: Option<String>,
    start: Option<String>,
    /// The page has chosen no position, seed or rule, so someone who has never played here gets [`Variant::starter`].
    is_bare: bool,
}

impl<G: Game> Config<G> {
    pub fn read(attributes: &mut Options) -> Self {
        let game = G::read_options(attributes);
        Self {
            variant: game.variant(),
            phone_variant: phone_variant(game.variant(), attributes),
            seed: G::read_seed(attributes),
            seed_text: attributes.text(SEED.name),
            start: game.start(),
            is_bare: game.start().is_none() && is_bare::<G::Variant>(attributes),
        }
    }

    pub fn seed_text(&self) -> Option<&str> {
        self.seed_text.as_deref()
    }

    /// Whether the page starts from this game's position, and leaves the new tiles to chance.
    pub fn deals_freely(&self, game: &G) -> bool {
        self.seed.is_none() && self.start.is_some() && self.start == game.start()
    }

    /// The puzzle that the page has set, if it has.
    pub fn puzzle(&self) -> Option<G> {
        let game = self.game_from_start(self.variant, Seed(0))?;
        game.is_puzzle().then_some(game)
    }

    pub(super) fn variant(&self, platform: &Platform) -> G::Variant {
        let games = platform.games_of(GameInfo::of::<G>());
        let has_any = |kind| !games.entries(kind).is_empty();
        let is_newcomer = !has_any(KeyKind::Slot) && !has_any(KeyKind::Best);
        if self.is_bare && is_newcomer {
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
        hash(&described) ^ self.seed.map_or(0, |seed| seed.0)
    }

    /// The game that the attributes describe.
    pub(super) fn first_game(&self, variant: G::Variant, seed: Seed) -> G {
        self.game_from_start(variant, seed)
            .unwrap_or_else(|| G::new(variant, seed))
    }

    /// `None` unless the attributes give a position.
    pub(super) fn game_from_start(&self, variant: G::Variant, seed: Seed) -> Option<G> {
        G::from_start(self.start.as_ref()?, variant, seed).ok()
    }

    /// Whether `game` could be the one that the attributes describe.
    pub(super) fn allows(&self, game: &G) -> bool {
        self.seed.is_none_or(|seed| seed == game.seed())
            && (self.start.is_none() || self.start == game.start())
    }
}

fn is_bare<V: Variant>(attributes: &Options) -> bool {
    let is_given = |name| attributes.text(name).is_some();
    let has_rule = V::FIELDS.iter().any(|field| match field.kind {
        Kind::Size(_) => is_given("rows") || is_given("cols"),
        _ => is_given(field.name),
    });
    !has_rule && !is_given(SEED.name)
}

/// The same rules, at a size that suits a phone unless the attributes give one.
fn phone_variant<V: Variant>(variant: V, attributes: &Options) -> V {
    let mut values = variant.values();
    for (field, value) in V::FIELDS.iter().zip(&mut values) {
        let is_given = |name| {
            let side = attributes.text(name);
            side.is_some_and(|side| field.check(side.trim_ascii()).is_ok())
        };
        if let Some(size) = V::PHONE_SIZE
            && matches!(field.kind, Kind::Size(_))
            && !is_given("rows")
            && !is_given("cols")
        {
            *value = size.to_owned();
        }
    }
    V::from_values(&values).unwrap_or(variant)
}
