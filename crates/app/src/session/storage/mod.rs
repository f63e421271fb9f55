//! What is stored, and how it reaches a database that answers late and may refuse. Only the player deletes a game.
//!
//! The session reads and writes a [`Store`], which is in memory and answers at once. [`Saves`] turns that into
//! [`Request`]s, which the browser layer or a test carries out.

mod games;
mod header;
pub(super) mod keys;
pub(super) mod merge;
mod requests;
mod saves;
mod store;
mod upgrade;

pub(super) use games::{GameStore, SlotGame};
pub(super) use header::{Header, Loaded, StoredGame};
pub use requests::{Answer, Change, Failure, Request};
pub use saves::Saves;
pub(super) use store::News;
pub use store::{Entries, Store, Unread};
