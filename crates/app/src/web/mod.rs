//! The browser layer. It turns what happens in a page into messages, carries out effects, and draws screens.
//! It decides only whose an event is. The element classes in `www/element/` are its only callers.
//!
//! Start at [`host::Host`]. Each game adds a [`view::View`], in a folder of its own.

// A build of one game leaves some shared helpers unused. The build of all games checks for dead code.
#![cfg_attr(
    not(all(feature = "web-2048", feature = "web-snake")),
    allow(dead_code, unused_imports, unused_macros)
)]

mod browser;
mod catalog;
mod controls;
mod daily;
mod deferred;
mod dom;
mod exports;
mod figures;
mod frame;
#[cfg(feature = "web-2048")]
mod g2048;
mod handles;
mod host;
mod js;
mod look;
mod notices;
mod panels;
mod presenter;
mod saves;
mod sender;
mod shell;
#[cfg(feature = "web-snake")]
mod snake;
mod transfer;
mod view;
