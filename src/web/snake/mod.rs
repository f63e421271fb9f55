//! Snake in the browser.

mod art;
mod field;
#[cfg(feature = "mount-snake")]
mod methods;
#[cfg(feature = "mount-snake")]
mod mount;

pub use field::Field;
#[cfg(feature = "mount-snake")]
pub use mount::{GameSnake, mount_snake};
