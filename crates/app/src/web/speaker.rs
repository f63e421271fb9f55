//! Announcements for screen readers, which must not pile up under fast play.

use super::dom::Node;
use super::handles::Timer;
use js_sys::Date;

/// Announcements closer together than this are dropped, except the last.
const BREATH_MS: i32 = 250;

pub struct Speaker {
    region: Node,
    timer: Timer,
    held: Option<String>,
    last_asked: f64,
}

impl Speaker {
    /// `timer` must call [`Self::speak_held`].
    pub fn new(region: Node, timer: Timer) -> Self {
        Self {
            region,
            timer,
            held: None,
            last_asked: 0.0,
        }
    }

    pub fn say(&mut self, text: String) {
        let is_rushed = (0.0..BREATH_MS.into()).contains(&(Date::now() - self.last_asked));
        self.last_asked = Date::now();
        self.held = Some(text);
        if is_rushed {
            self.timer.start(BREATH_MS)
        } else {
            self.speak_held()
        }
    }

    pub fn speak_held(&mut self) {
        let Some(mut text) = self.held.take() else {
            return;
        };
        // Screen readers skip a text that has not changed, such as a second blocked move.
        if self.region.text_content().as_ref() == Some(&text) {
            text.push('\u{a0}');
        }
        self.region.set_text(&text);
    }
}
