//! Prints `crates/app/src/games.rs` and the tables of options as JSON, with the types of the coach's answers.
//! `www/site/manifest.d.ts` has the shape of the site's part.

use serde_json::{Value, json};
use tilecade_app::session::options::{Kind, Label, OptionField};
use tilecade_app::session::settings::ATTRIBUTES;
use tilecade_words::Text;

fn main() {
    let games = tilecade_app::games::ALL.iter().map(|game| {
        let rules = game
            .rules
            .iter()
            .zip((game.defaults)())
            .zip((game.starters)());
        let rules =
            rules.flat_map(|((field, default), starter)| attributes(field, &default, &starter));
        let options: Vec<Value> = rules
            .chain(
                game.start
                    .iter()
                    .flat_map(|field| attributes(field, "", "")),
            )
            .collect();
        json!({ "id": game.id, "title": words(Label::Text(game.title)), "options": options })
    });
    let options: Vec<Value> = ATTRIBUTES
        .into_iter()
        .flatten()
        .flat_map(|field| attributes(field, "", ""))
        .collect();
    let site = json!({ "games": games.collect::<Vec<_>>(), "options": options });
    let answer_types = tilecade_coach::answers::typescript();
    println!("{}", json!({ "site": site, "answerTypes": answer_types }));
}

fn attributes(field: &OptionField, default: &str, starter: &str) -> Vec<Value> {
    let attribute = |name: &str, label: Text, default: &str, starter: &str| {
        let mut json = json!({ "name": name, "label": words(Label::Text(label)), "about": about(name), "default": default, "starter": starter });
        match &field.kind {
            Kind::Text => {}
            Kind::Checked(_) => json["example"] = json!(field.choices.last().map(|it| it.value)),
            Kind::Number(range) | Kind::Size(range) => {
                json["min"] = json!(range.start());
                json["max"] = json!(range.end());
            }
            Kind::Choice => {
                let choices = field
                    .choices
                    .iter()
                    .map(|choice| json!({ "value": choice.value, "label": words(choice.label) }));
                json["choices"] = choices.collect();
            }
        }
        json
    };
    if let Kind::Size(_) = field.kind
        && let Some((rows, cols)) = default.split_once('x')
        && let Some((first_rows, first_cols)) = starter.split_once('x')
    {
        return vec![
            attribute("rows", Text::EmbedRows, rows, first_rows),
            attribute("cols", Text::EmbedCols, cols, first_cols),
        ];
    }
    vec![attribute(field.name, field.label, default, starter)]
}

/// The sentence that explains an attribute, if it has one.
fn about(name: &str) -> Option<Value> {
    let key = format!("about-{name}");
    let mut lines = include_str!("../../../www/lang/en.txt")
        .lines()
        .filter_map(|line| line.split_once(" = "));
    lines
        .find(|(known, _)| *known == key)
        .map(|(key, text)| json!({ "key": key, "text": text }))
}

fn words(label: Label) -> Value {
    match label {
        Label::Text(text) => {
            json!({ "key": text.key(), "text": tilecade_words::Value::from(text).to_string() })
        }
        Label::Plain(text) => json!({ "text": text }),
    }
}
