//! The panel for choosing the rules, built from their table of fields.

use super::{Answer, Control, Panel, Reply, Sheet};
use crate::message::{Text, Value};
use crate::session::options::{Field, Label, Params};
use crate::session::{Command, Ledger};
use crate::web::playable::Playable;
use crate::web::words::Words;

pub struct Choices;

impl<G: Playable> Panel<G> for Choices {
    fn template(&self) -> (&'static str, Text) {
        ("choices", Text::PanelChoices)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        for (field, current) in G::Rules::FIELDS.iter().zip(sheet.session.game().rules().name().split('-')) {
            let group = sheet.body.find(".groups").add(sheet.dialog.instantiate("group"));
            group.find("legend").set_text(&sheet.words.say(field.label));
            let add = |value: &str, label: Value, note: Option<Label>| {
                let choice = group.find(".options").add(sheet.dialog.instantiate("choice"));
                choice.fill("label", &sheet.words.say(label));
                choice.fill("note", &note.map(|note| sheet.words.say(note)).unwrap_or_default());
                let radio = choice.find("input");
                radio.set("name", field.name);
                radio.set("value", value);
                radio.input().set_checked(value == current);
            };
            for choice in field.choices {
                add(choice.value, choice.label.into(), choice.note);
            }
            // A page or an import may have set a value that we do not offer.
            if field.choices.iter().all(|choice| choice.value != current) {
                add(current, short_label(field, current), None);
            }
        }
        show_bests(sheet);
        G::fill_extras(sheet);
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<G>) -> Answer<G> {
        show_bests(sheet);
        let chosen =
            G::Rules::from_name(&chosen_values(sheet).join("-")).filter(|_| control.0.has_attribute("data-do"));
        Ok(chosen.map_or(Reply::Stay, |rules| Reply::Run(Command::Choose(rules))))
    }
}

fn chosen_values<G: Playable>(sheet: &Sheet<G>) -> Vec<String> {
    sheet.body.find_all(":checked").iter().map(|radio| radio.input().value()).collect()
}

/// Each choice of the first field shows its best score, with the other fields as they are chosen.
fn show_bests<G: Playable>(sheet: &Sheet<G>) {
    let mut values = chosen_values(sheet);
    for choice in sheet.body.find_all("fieldset:first-child label") {
        values[0] = choice.find("input").input().value();
        let best =
            G::Rules::from_name(&values.join("-")).map_or(0, |rules| sheet.session.best_of(rules, Ledger::Unaided));
        choice.fill(
            "best",
            &if best > 0 { sheet.words.say(Text::BestIs.with(Value::Count(best))) } else { String::new() },
        );
    }
}

fn short_label(field: &Field, value: &str) -> Value {
    match field.choices.iter().find(|choice| choice.value == value) {
        Some(choice) => choice.note.filter(|note| matches!(note, Label::Plain(_))).unwrap_or(choice.label).into(),
        None => Value::Plain(value.replace('x', "×")),
    }
}

/// The rules of that name, in a few words.
pub fn describe<R: Params>(name: &str, words: &Words) -> String {
    words.say(Value::List(
        R::FIELDS.iter().zip(name.split('-')).map(|(field, value)| short_label(field, value)).collect(),
    ))
}
