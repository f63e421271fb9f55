//! Prints `src/games.rs` and the tables of options as JSON. `www/site/manifest.d.ts` has its shape.

use serde_json::{Value, json};
use tilecade::message::Text;
use tilecade::session::options::{Field, Kind, Label};
use tilecade::session::settings::ATTRIBUTES;

fn main() {
    let games = tilecade::games::ALL.iter().map(|game| {
        let options: Vec<Value> = game.rules.iter().chain(&game.start).flat_map(attributes).collect();
        json!({ "id": game.id, "title": words(Label::Text(game.title)), "options": options })
    });
    let options: Vec<Value> = ATTRIBUTES.into_iter().flatten().flat_map(attributes).collect();
    println!("{}", json!({ "games": games.collect::<Vec<_>>(), "options": options }));
}

fn attributes(field: &Field) -> Vec<Value> {
    let (name, label) = (field.name, words(Label::Text(field.label)));
    match &field.kind {
        Kind::Text | Kind::Checked(_) => vec![json!({ "name": name, "label": label })],
        Kind::Number(range) => vec![json!({ "name": name, "label": label, "min": range.start(), "max": range.end() })],
        Kind::Size(range) => [("rows", Text::EmbedRows), ("cols", Text::EmbedCols)]
            .map(|(name, label)| json!({ "name": name, "label": words(Label::Text(label)), "min": range.start(), "max": range.end() }))
            .into(),
        Kind::Choice => {
            let choices = field.choices.iter().map(|choice| json!({ "value": choice.value, "label": words(choice.label) }));
            vec![json!({ "name": name, "label": label, "choices": choices.collect::<Vec<_>>() })]
        }
    }
}

fn words(label: Label) -> Value {
    match label {
        Label::Text(text) => json!({ "key": text.key(), "text": tilecade::message::Value::from(text).to_string() }),
        Label::Plain(text) => json!({ "text": text }),
    }
}
