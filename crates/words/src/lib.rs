//! What the app, the coach and the engine say: each line of `www/lang/en.txt` as a [`Text`].

mod causes;
mod error;
mod message;
mod names;

pub use error::Error;
pub use message::{Message, Text, Value};
pub use names::Named;
