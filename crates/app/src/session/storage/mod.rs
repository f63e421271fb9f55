//! What is stored, and how it reaches a database that answers late and may refuse. Only the player deletes a game.
//!
//! The session reads and writes a [`Store`], which is in memory and answers at once. [`Saves`] turns that into
//! [`Request`]s, which the browser layer or a test carries out.

mod exchange;
mod games;
mod header;
pub(super) mod keys;
mod left_tab;
pub(super) mod merge;
mod requests;
mod saves;
mod state;
mod store;
mod upgrade;
pub(super) mod values;

pub(super) use games::GameStore;
pub(super) use header::{Header, Loaded, Relation, StoredGame};
pub use keys::Entries;
pub use requests::{Answer, Change, Failure, Request};
pub use saves::Saves;
pub(super) use state::News;
pub use store::{Store, Unread};
pub(super) use values::SlotGame;
