//! Snake in the browser.

mod art;
mod field;
#[cfg(feature = "web-snake")]
mod methods;
#[cfg(feature = "web-snake")]
mod mount;

pub use field::Field;
#[cfg(feature = "web-snake")]
pub use mount::{GameSnake, mount_snake};
