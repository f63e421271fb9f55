//! What the movements of a finger or a mouse amount to: swipes, and double taps.

use crate::Direction;

/// Far enough that a shaky start does not decide the direction, in CSS pixels.
const SWIPE_DISTANCE: i32 = 24;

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

/// A finger or mouse button that is down.
#[derive(Clone, Copy)]
pub struct Drag {
    pub pointer: i32,
    /// Where the current stroke began.
    pub origin: (i32, i32),
    pub last_stroke: Option<Direction>,
}

impl Drag {
    /// Whether the pointer has gone further than it would in a click.
    pub fn has_set_off(&self, x: i32, y: i32) -> bool {
        distance((x, y), self.origin) >= SWIPE_DISTANCE / 3
    }

    /// Follows the pointer, and returns a direction each time that it makes a stroke a new way.
    pub fn move_to(&mut self, x: i32, y: i32) -> Option<Direction> {
        let right = x - self.origin.0;
        let down = y - self.origin.1;
        let direction = match (right.abs() > down.abs(), right > 0, down > 0) {
            _ if right.abs().max(down.abs()) < SWIPE_DISTANCE => return None,
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        self.origin = (x, y);
        (self.last_stroke.replace(direction) != Some(direction)).then_some(direction)
    }
}
