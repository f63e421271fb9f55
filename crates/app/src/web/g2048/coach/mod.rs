//! The coach's bar, and the line to the coach's worker.

pub mod bar;
pub mod line;
