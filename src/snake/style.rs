//! The choices that go beyond the reference game: the pace, how much fruit there is, and the mode.

/// **Frozen:** records number these in this order, and stored keys hold their names.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Pace {
    /// Each fruit adds speed, and is worth more than the last.
    #[default]
    Rising,
    /// The snake starts three long, and a fruit is one point.
    Steady,
}

/// **Frozen,** as [`Pace`] is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Mode {
    #[default]
    Classic,
    /// Every second fruit leaves a block.
    Obstacles,
    /// Fruit comes in pairs. Eating one brings the head out at the other.
    Portals,
    /// The walls wrap, and the snake may cross itself.
    Peaceful,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Style {
    pub pace: Pace,
    /// How many fruit, or pairs of them, are on the field at once.
    pub fruit: u8,
    pub mode: Mode,
}

impl Style {
    pub const REFERENCE: Self = Self {
        pace: Pace::Rising,
        fruit: 1,
        mode: Mode::Classic,
    };

    pub fn first_length(self) -> usize {
        if self.pace == Pace::Steady { 3 } else { 1 }
    }

    /// How many fruit come and go together.
    pub fn serving(self) -> usize {
        if self.mode == Mode::Portals { 2 } else { 1 }
    }

    pub fn most_fruit(self) -> usize {
        usize::from(self.fruit) * self.serving()
    }
}
