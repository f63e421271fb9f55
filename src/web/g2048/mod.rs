//! 2048 in the browser.

mod corrections;
#[cfg(feature = "web-2048")]
mod methods;
#[cfg(feature = "web-2048")]
mod mount;
mod tiles;

#[cfg(feature = "web-2048")]
pub use mount::{Game2048, mount2048};
pub use tiles::{Motion, Tiles};
