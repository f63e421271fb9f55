//! Draws 2048's own panels, and what it adds to those that every game has.

mod editor;
mod extras;
mod ladder;
pub mod own;
mod quiz;
mod review;
