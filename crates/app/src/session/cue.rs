//! What an event sounds and feels like. `www/element/sound.js` makes the sounds.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Cue {
    Slide,
    /// With its step on the scale.
    Merge(u8),
    /// A merge that makes a new top tile.
    Milestone(u8),
    Blocked,
    Bite,
    Crash,
    Win,
    End,
}

impl Cue {
    pub fn step(self) -> u8 {
        match self {
            Self::Merge(step) | Self::Milestone(step) => step,
            _ => 0,
        }
    }

    /// Milliseconds of vibration and of rest, in turn.
    pub fn vibration(self) -> &'static [u32] {
        match self {
            Self::Slide => &[],
            Self::Merge(_) | Self::Bite => &[8],
            Self::Blocked => &[20],
            Self::Milestone(_) => &[12, 50, 12],
            Self::Crash | Self::End => &[70],
            Self::Win => &[20, 60, 20, 60, 80],
        }
    }
}
