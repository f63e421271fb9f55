//! The browser layer: it draws the cores' diffs, and turns keys and swipes into directions.
//!
//! `mount2048` and `mount_snake` join those parts into small games, which are what `wasm-pack build`
//! gives to JavaScript. `docs/walkthrough.md` follows a key press through them.

mod dom;
#[cfg(any(feature = "mount-2048", feature = "mount-snake"))]
mod frame;
pub mod g2048;
pub mod keys;
mod listener;
#[cfg(any(feature = "mount-2048", feature = "mount-snake"))]
mod listening;
pub mod snake;
pub mod swipes;
pub mod values;

#[cfg(feature = "mount-2048")]
pub use g2048::{Game2048, mount2048};
pub use listener::Listener;
#[cfg(feature = "mount-snake")]
pub use snake::{GameSnake, mount_snake};

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
