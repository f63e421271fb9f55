//! Both games for JavaScript, with no page. `www/engine/` wraps these classes, and `docs/engine.md` describes the result.
#![cfg(target_arch = "wasm32")]

mod g2048;
mod snake;

use tilecade::Seed;
use tilecade::message::{Text, Value};
use tilecade::session::options::{Attributes, Kind, Params};
use tilecade::session::{Config, Game};
use wasm_bindgen::JsError;

/// The game that an element with those attributes would deal. Unlike an element, it refuses a bad one.
fn deal<G: Game>(names: &[String], values: &[String]) -> Result<G, JsError> {
    let fields = G::Variant::FIELDS.iter().filter(|field| !matches!(field.kind, Kind::Size(_))).map(|field| field.name);
    let known: Vec<&str> =
        ["seed", "rows", "cols"].into_iter().chain(fields).chain(G::START.map(|it| it.name)).collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(refuse(Text::BadChoice.with(Value::plain(name)).with(Value::Plain(known.join(", ")))));
    }
    let get = |name: &str| values.get(names.iter().position(|given| given == name)?).cloned();
    let mut attributes = Attributes::new(&get);
    let config = Config::<G>::read(&mut attributes);
    // An element would go on to ignore it, and its message says so.
    let complaint = attributes.errors.pop().map(|error| error.to_string().replacen("ignored", "refused", 1));
    complaint.map_or_else(|| Ok(config.described_game(Seed(0))), |complaint| Err(JsError::new(&complaint)))
}

fn refuse(message: impl Into<Value>) -> JsError {
    JsError::new(&message.into().to_string())
}
