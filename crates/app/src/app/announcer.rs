//! Announcements for screen readers, which must not pile up under fast play.

use tilecade_words::Value;

/// Announcements closer together than this are dropped, except the last.
pub const BREATH_MS: u32 = 250;

#[derive(Default)]
pub struct Announcer {
    held: Option<Value>,
    last_time: Option<u64>,
}

impl Announcer {
    /// Gives the text back if it is to be spoken now. If not, it is held for a breath.
    pub fn offer(&mut self, text: Value, now: u64) -> Option<Value> {
        let is_rushed = self
            .last_time
            .is_some_and(|last| now < last + u64::from(BREATH_MS));
        self.last_time = Some(now);
        self.held = Some(text);
        if is_rushed { None } else { self.take_held() }
    }

    pub fn take_held(&mut self) -> Option<Value> {
        self.held.take()
    }
}
