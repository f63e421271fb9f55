//! Which way a key or a drag means. It needs no browser, so it is tested natively.

use crate::Direction;

/// Far enough that a shaky start does not decide the direction, in CSS pixels.
const SWIPE_DISTANCE: i32 = 24;

/// A key press, as the browser's `KeyboardEvent` describes it.
#[derive(Default)]
pub struct Key {
    /// What it types or does, in lower case, such as `w` or `arrowup`.
    pub key: String,
    /// Where it is on the keyboard, such as `KeyW`. On-screen keyboards leave it empty.
    pub code: String,
    /// Shift is down.
    pub shift: bool,
    /// Ctrl or Cmd is down.
    pub command: bool,
    /// Alt is down.
    pub alt: bool,
}

impl Key {
    /// The way that an arrow, the number pad, WASD or hjkl means. With Ctrl, Cmd or Alt, a key is the browser's.
    pub fn direction(&self) -> Option<Direction> {
        if self.command || self.alt {
            return None;
        }
        match self.code.strip_prefix("Numpad") {
            Some("8") => return Some(Direction::Up),
            Some("2") => return Some(Direction::Down),
            Some("4") => return Some(Direction::Left),
            Some("6") => return Some(Direction::Right),
            _ => {}
        }
        // WASD is a shape under the hand, so it goes by place on any layout. hjkl goes by letter, as in vi.
        let place = if self.code.is_empty() {
            self.letter()
        } else {
            self.letter_at_place()
        };
        match (self.key.as_str(), place) {
            ("arrowup", _) | (_, Some(b'w')) => return Some(Direction::Up),
            ("arrowdown", _) | (_, Some(b's')) => return Some(Direction::Down),
            ("arrowleft", _) | (_, Some(b'a')) => return Some(Direction::Left),
            ("arrowright", _) | (_, Some(b'd')) => return Some(Direction::Right),
            _ => {}
        }
        match self.letter()? {
            b'k' => Some(Direction::Up),
            b'j' => Some(Direction::Down),
            b'h' => Some(Direction::Left),
            b'l' => Some(Direction::Right),
            _ => None,
        }
    }

    /// The Latin letter that it types or, on a layout without them, would type on QWERTY.
    pub fn letter(&self) -> Option<u8> {
        match self.key.as_bytes() {
            &[letter] => Some(letter),
            _ => self.letter_at_place(),
        }
    }

    fn letter_at_place(&self) -> Option<u8> {
        let letter = self.code.strip_prefix("Key")?.bytes().next()?;
        Some(letter.to_ascii_lowercase())
    }
}

/// A finger or a mouse button that is down. Places are in CSS pixels.
#[derive(Clone, Copy)]
pub struct Drag {
    /// Where the current stroke began.
    origin: (i32, i32),
    last_stroke: Option<Direction>,
}

impl Drag {
    /// One that begins there.
    pub fn new(x: i32, y: i32) -> Self {
        Self {
            origin: (x, y),
            last_stroke: None,
        }
    }

    /// Whether the pointer has gone further than it would in a click.
    pub fn has_set_off(&self, x: i32, y: i32) -> bool {
        self.distance_to(x, y) >= SWIPE_DISTANCE / 3
    }

    /// Follows the pointer, and returns a direction each time that it makes a stroke a new way.
    pub fn move_to(&mut self, x: i32, y: i32) -> Option<Direction> {
        if self.distance_to(x, y) < SWIPE_DISTANCE {
            return None;
        }
        let right = x - self.origin.0;
        let down = y - self.origin.1;
        let direction = match (right.abs() > down.abs(), right > 0, down > 0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        let is_new = self.last_stroke != Some(direction);
        self.origin = (x, y);
        self.last_stroke = Some(direction);
        is_new.then_some(direction)
    }

    fn distance_to(&self, x: i32, y: i32) -> i32 {
        (x - self.origin.0).abs().max((y - self.origin.1).abs())
    }
}
