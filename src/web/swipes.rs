//! Swipes and mouse drags.

use crate::Direction;
use crate::input::Drag;
use std::cell::Cell;
use web_sys::{HtmlElement, PointerEvent};

/// The events that [`Swipes::follow`] needs.
pub const FOLLOWED_EVENTS: [&str; 3] = ["pointermove", "pointerup", "pointercancel"];

/// How many directions one drag can give.
#[derive(Clone, Copy, PartialEq)]
pub enum Strokes {
    /// The first only, as 2048 needs.
    One,
    /// Another at each change of direction, as Snake needs.
    Many,
}

/// Turns the pointer events on one element into directions.
pub struct Swipes {
    surface: HtmlElement,
    strokes: Strokes,
    /// The id of the pointer that is down, and how it has moved.
    drag: Cell<Option<(i32, Drag)>>,
}

impl Swipes {
    /// For the events of `surface`.
    pub fn new(surface: &HtmlElement, strokes: Strokes) -> Self {
        Self {
            surface: surface.clone(),
            strokes,
            drag: Cell::new(None),
        }
    }

    /// Takes a `pointerdown`. A second finger means a pinch, so it ends any swipe.
    pub fn begin(&self, event: &PointerEvent) {
        self.cancel();
        if event.is_primary() && event.button() == 0 {
            let drag = Drag::new(event.client_x(), event.client_y());
            self.drag.set(Some((event.pointer_id(), drag)));
        }
    }

    /// Forgets the swipe that is under way.
    pub fn cancel(&self) {
        self.drag.set(None);
    }

    /// Takes one of the [`FOLLOWED_EVENTS`], and returns the direction of a stroke that it completes.
    pub fn follow(&self, event: &PointerEvent) -> Option<Direction> {
        let (pointer, mut drag) = self.drag.get()?;
        if pointer != event.pointer_id() {
            return None;
        }
        self.cancel();
        let name = event.type_();
        if name == "pointercancel" {
            return None;
        }
        let is_still_down = name == "pointermove";
        // Capture takes the click from whatever was pressed, so it waits until this is no click.
        if is_still_down && drag.has_set_off(event.client_x(), event.client_y()) {
            let _ = self.surface.set_pointer_capture(pointer);
        }
        let stroke = drag.move_to(event.client_x(), event.client_y());
        if is_still_down && (stroke.is_none() || self.strokes == Strokes::Many) {
            self.drag.set(Some((pointer, drag)));
        }
        stroke
    }
}
