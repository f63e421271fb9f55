//! The browser layer: all that needs a page. The element classes in `www/element/` are its only callers.
//!
//! A [`host::Host`] joins a session to the page. Each game adds a view, in a folder of its own.

// A build of one game leaves some shared helpers unused. The build of all games checks for dead code.
#![cfg_attr(
    not(all(feature = "web-2048", feature = "web-snake")),
    allow(dead_code, unused_imports, unused_macros)
)]

pub(crate) mod app;
pub(crate) mod browser;
pub(crate) mod context;
pub(crate) mod controls;
pub(crate) mod dom;
pub(crate) mod exports;
mod feedback;
pub(crate) mod frame;
#[cfg(feature = "web-2048")]
mod g2048;
pub(crate) mod handles;
pub(crate) mod host;
mod import;
mod look;
pub(crate) mod notices;
mod notifying;
pub(crate) mod panels;
pub(crate) mod playable;
pub(crate) mod saves;
pub(crate) mod shell;
#[cfg(feature = "web-snake")]
mod snake;
mod speaker;
pub(crate) mod words;

/// Markup or styles, by their paths in the checkout. A release build gets minified copies.
macro_rules! asset {
    ($($path:literal),+) => {
        concat!($(include_str!(concat!(env!("TILECADE_ASSETS"), "/", $path))),+)
    };
}
pub(crate) use asset;
