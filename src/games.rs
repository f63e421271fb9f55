//! The one list of games. Backups, the build, the elements, the embed page and the iframe all follow it.
//!
//! The games' modules are declared here too, so that no other file has to name them.

use crate::session::GameInfo;

#[path = "g2048/mod.rs"]
pub mod g2048;
#[path = "snake/mod.rs"]
pub mod snake;

pub const ALL: &[&GameInfo] = &[GameInfo::of::<g2048::Game>(), GameInfo::of::<snake::Game>()];

/// Each game's part of `src/web/`. The site builds one at a time, by `--cfg program="…"`.
#[cfg(all(target_arch = "wasm32", feature = "dom"))]
#[path = "web"]
pub(crate) mod programs {
    #[cfg(any(feature = "web-2048", program = "2048"))]
    pub mod g2048;
    #[cfg(any(feature = "web-snake", program = "snake"))]
    pub mod snake;
}
