//! The one list of games. Backups, the build, the elements, the builder and the iframe all follow it.

use crate::session::GameInfo;
use tilecade::{g2048, snake};

pub const ALL: &[&GameInfo] = &[GameInfo::of::<g2048::Game>(), GameInfo::of::<snake::Game>()];
