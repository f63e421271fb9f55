//! Both games for JavaScript, with no page. `www/engine/` wraps these classes, and `docs/engine.md` describes the result.
#![cfg(target_arch = "wasm32")]

mod g2048;
mod snake;

use tilecade::Seed;
use tilecade::message::{Message, Text, Value};
use tilecade::session::options::{Attributes, Kind, Variant};
use tilecade::session::{Config, Game};
use wasm_bindgen::JsError;

/// The game that an element with those attributes would deal. Unlike an element, it refuses a bad one.
fn deal<G: Game>(names: &[String], values: &[String]) -> Result<G, JsError> {
    let fields = G::Variant::FIELDS
        .iter()
        .filter(|field| !matches!(field.kind, Kind::Size(_)))
        .map(|field| field.name);
    let known: Vec<&str> = ["seed", "rows", "cols"]
        .into_iter()
        .chain(fields)
        .chain(G::START.map(|it| it.name))
        .collect();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(refuse(&[Text::BadChoice
            .with(Value::plain(name))
            .with(Value::Plain(known.join(", ")))
            .into()]));
    }
    let get = |name: &str| {
        values
            .get(names.iter().position(|given| given == name)?)
            .cloned()
    };
    let mut attributes = Attributes::new(&get);
    let config = Config::<G>::read(&mut attributes);
    match attributes.errors.pop() {
        // Its sentence says that an element has ignored the attribute. Its values are the name and the cause.
        Some(complaint) => Err(refuse(&Message::from(complaint).values)),
        None => {
            config.check_all_used(&attributes)?;
            Ok(config.described_game(Seed(0)))
        }
    }
}

fn refuse(parts: &[Value]) -> JsError {
    JsError::new(
        &parts
            .iter()
            .map(Value::to_string)
            .collect::<Vec<_>>()
            .join(": "),
    )
}
