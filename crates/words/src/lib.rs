//! What the app, the coach and the engine say: each line of `www/lang/en.txt` as a [`Text`].

mod causes;
mod error;
mod names;
mod phrase;

pub use error::Error;
pub use names::Named;
pub use phrase::{Phrase, Text, Value};
