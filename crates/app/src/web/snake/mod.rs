//! Snake in the browser.

mod exports;
mod hud;
mod snapshots;
mod view;
