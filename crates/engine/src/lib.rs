//! Both games for JavaScript, with no page. `www/engine/` wraps these classes, and `docs/engine.md` describes the result.
#![cfg(target_arch = "wasm32")]

mod coach;
mod present;
mod record;
mod snake;

use tilecade::Seed;
use tilecade::link::holds_daily_link;
use tilecade::options::{Options, Problem};
use tilecade_words::{Error, Text};
use wasm_bindgen::JsError;

/// People paste such a link with the others that they have been sent, and it looks like one.
fn refuse_daily_link(input: &[u8]) -> Result<(), JsError> {
    if holds_daily_link(input) {
        return Err(JsError::new(
            "A link to the daily game holds no game. Share the game itself, from My games.",
        ));
    }
    Ok(())
}

/// The game that `read` makes of the options with those names. Unlike an element, it refuses a bad one.
fn deal<G>(
    known: &[&str],
    names: &[String],
    values: &[String],
    read: impl FnOnce(&mut Options, Seed) -> Result<G, tilecade::Error>,
) -> Result<G, JsError> {
    for name in names {
        // An option's name must be exact, where a choice may be in either letter case.
        if !known.contains(&name.as_str()) {
            let error = Error::new(Text::BadChoice).with(name);
            return Err(error.with(known.join(", ")).into());
        }
    }
    let get = |name: &str| {
        let index = names.iter().position(|given| given == name)?;
        values.get(index).cloned()
    };
    let mut options = Options::new(&get);
    let seed = options.seed().unwrap_or(Seed(0));
    let game = read(&mut options, seed);
    match options.problems.pop() {
        None => Ok(game?),
        Some(Problem { name: None, error }) => Err(error.into()),
        Some(Problem {
            name: Some(name),
            error,
        }) => Err(JsError::new(&format!("{name}: {error}"))),
    }
}
