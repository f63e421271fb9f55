//! Tells a double tap from two taps.

/// A second press that is this soon and this near is the rest of a double tap.
const DOUBLE_TAP_MS: f64 = 500.0;
const DOUBLE_TAP_DISTANCE: i32 = 48;

/// Where and when a pointer went down.
#[derive(Clone, Copy)]
pub struct Tap {
    pub time: f64,
    pub place: (i32, i32),
}

impl Tap {
    pub fn doubles(self, first: Self) -> bool {
        self.time - first.time < DOUBLE_TAP_MS
            && distance(self.place, first.place) < DOUBLE_TAP_DISTANCE
    }
}

fn distance(one: (i32, i32), other: (i32, i32)) -> i32 {
    (one.0 - other.0).abs().max((one.1 - other.1).abs())
}
