//! Draws what each mode adds, from the templates in `modes.html`.

mod picker;
mod piece;
mod sprint;
pub mod strip;
