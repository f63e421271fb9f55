//! The browser layer. The element classes in `www/element/` are its only callers.

// A build of one part leaves some shared helpers unused. The build of all parts checks for dead code.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports, unused_macros))]

/// A file of `www/markup/`, `www/styles/` or `style.css`, as `build.rs` squeezed it.
macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name))
    };
}

#[macro_use]
mod exports;

mod app;
mod attributes;
mod controls;
mod dom;
mod frame;
#[cfg(any(feature = "web-2048", feature = "web-panels"))]
mod g2048;
mod handles;
mod input;
mod notices;
#[cfg(any(feature = "web-panels", feature = "web-snake"))]
mod panels;
mod settings;
mod shell;
#[cfg(feature = "web-snake")]
mod snake;
mod speaker;
mod store;
mod theme;
mod words;

#[cfg(feature = "web")]
mod bare;
#[cfg(feature = "web")]
pub use bare::*;

use crate::Seed;

/// About 3 KB smaller, gzipped, than the standard allocator.
#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A seed for a game that nobody has asked to repeat.
fn fresh_seed() -> Seed {
    // Games need variety, not secrecy, so the clock will do if the browser refuses.
    Seed(getrandom::u64().unwrap_or_else(|_| now()))
}

/// Milliseconds since 1970.
fn now() -> u64 {
    js_sys::Date::now() as u64
}
