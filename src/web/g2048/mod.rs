//! 2048 in the browser.

mod corrections;
#[cfg(feature = "mount-2048")]
mod methods;
#[cfg(feature = "mount-2048")]
mod mount;
mod tiles;

#[cfg(feature = "mount-2048")]
pub use mount::{Game2048, mount2048};
pub use tiles::{Motion, Tiles};
