//! Snake in the browser.

mod art;
mod field;

pub use field::Field;
