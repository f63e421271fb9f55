//! The inputs that only 2048 has.

use crate::session::input::{Input, Tool};

pub const ALL: &[Tool] = &[
    Tool {
        name: "hint",
        letter: b'c',
    },
    Tool {
        name: "swap",
        letter: b'e',
    },
    Tool {
        name: "clear",
        letter: b'x',
    },
];

pub const HINT: Input = Input::Tool(&ALL[0]);
pub const SWAP: Input = Input::Tool(&ALL[1]);
pub const CLEAR: Input = Input::Tool(&ALL[2]);
