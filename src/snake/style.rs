//! The choices that go beyond the reference game: the pace, how much fruit there is, and the mode.

/// Whether the snake speeds up.
///
/// **Frozen:** records number these in this order, and stored keys hold their names.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    /// Each fruit adds speed, and is worth more than the last.
    #[default]
    Rising,
    /// The snake starts three long, and a fruit is one point.
    Steady,
}

impl Pace {
    /// Its name in options and stored keys, which [`str::parse`] reads back.
    pub const fn name(self) -> &'static str {
        ["rising", "steady"][self as usize]
    }
}

/// What is on the field, and what ends the game.
///
/// **Frozen,** as [`Pace`] is.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// Only the walls and the snake itself are in the way.
    #[default]
    Classic,
    /// Every second fruit leaves a block.
    Obstacles,
    /// Fruit comes in pairs. Eating one brings the head out at the other.
    Portals,
    /// The walls wrap, and the snake may cross itself.
    Peaceful,
}

impl Mode {
    /// Its name in options and stored keys, which [`str::parse`] reads back.
    pub const fn name(self) -> &'static str {
        ["classic", "obstacles", "portals", "peaceful"][self as usize]
    }
}

/// The choices beyond the field and the speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    /// Whether the snake speeds up.
    pub pace: Pace,
    /// How many fruit, or pairs of them, are on the field at once.
    pub fruit: u8,
    /// What else is on the field.
    pub mode: Mode,
}

impl Style {
    /// The classic game.
    pub const REFERENCE: Self = Self {
        pace: Pace::Rising,
        fruit: 1,
        mode: Mode::Classic,
    };

    /// How long the snake starts.
    pub fn first_length(self) -> usize {
        if self.pace == Pace::Steady { 3 } else { 1 }
    }

    /// How many fruit come and go together.
    pub fn serving(self) -> usize {
        if self.mode == Mode::Portals { 2 } else { 1 }
    }

    /// How many fruit are on the field while there is room.
    pub fn most_fruit(self) -> usize {
        usize::from(self.fruit) * self.serving()
    }
}
