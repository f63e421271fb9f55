//! The settings panel, built from the tables of settings.

use super::{Answer, Control, Panel, Reply, Sheet};
use crate::session::options::{Chosen, Label, OptionField};
use crate::session::settings::{LANGUAGE, SETTINGS, Theme, Vibration};
use crate::session::{Command, Event};
use crate::web::dom::{Node, matches_media};
use crate::web::feedback::can_vibrate;
use crate::web::playable::Playable;
use crate::web::words::key_of;
use tilecade_words::Text;

pub struct Settings;

fn fields<G: Playable>() -> impl Iterator<Item = &'static OptionField> {
    [SETTINGS, G::SETTINGS, &[LANGUAGE]].into_iter().flatten()
}

impl<G: Playable> Panel<G> for Settings {
    fn template(&self) -> (&'static str, Text) {
        ("settings", Text::PanelSettings)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        let vibrates = can_vibrate(sheet.shell) && matches_media("(pointer:coarse)");
        for field in fields::<G>().filter(|field| vibrates || field.name != Vibration::FIELD.name) {
            if field.name == Theme::FIELD.name {
                add_swatches(field, sheet);
            } else if field
                .choices
                .iter()
                .all(|choice| matches!(choice.value, "on" | "off"))
            {
                add_row(".switches", "switch", field, sheet);
            } else {
                add_list(field, sheet);
            }
        }
        for language in sheet
            .body
            .field(LANGUAGE.name)
            .find_all(":not([data-text])")
        {
            language.set("lang", &language.input().value());
        }
        sheet.words.translate(sheet.body);
        self.follow(&Event::Refreshed, sheet);
        Ok(Reply::Stay)
    }

    fn act(&mut self, Control(control): &Control, _: &Sheet<G>) -> Answer<G> {
        let is_off = control.is("[role=switch]:not(:checked)");
        let value = if is_off {
            "off".into()
        } else {
            control.input().value()
        };
        Ok(Reply::Run(Command::Set {
            name: control.input().name(),
            value,
        }))
    }

    fn follow(&mut self, event: &Event<G>, sheet: &Sheet<G>) {
        for field in fields::<G>().filter(|_| matches!(event, Event::Refreshed)) {
            let value = sheet.session.settings().value_of(field);
            for control in sheet.body.find_all(&format!("[name={}]", field.name)) {
                if control.is("select") {
                    control.input().set_value(value);
                } else {
                    control
                        .input()
                        .set_checked(control.input().value() == value);
                }
            }
        }
    }
}

/// Returns the row's control.
fn add_row<G: Playable>(
    group: &str,
    template: &str,
    field: &OptionField,
    sheet: &Sheet<G>,
) -> Node {
    let row = sheet
        .body
        .find(group)
        .add(sheet.dialog.instantiate(template));
    row.find("span").set("data-text", &key_of(field.label));
    row.find("input,select").set("name", field.name);
    row.find("input,select")
}

fn add_swatches<G: Playable>(field: &OptionField, sheet: &Sheet<G>) {
    for choice in field.choices {
        let radio = add_row(".swatches", "swatch", field, sheet);
        radio.set("value", choice.value);
        if let Some(swatch) = radio.within("label") {
            swatch.set("data-swatch", choice.value);
            set_label(&swatch.find("span"), choice.label);
        }
    }
}

fn add_list<G: Playable>(field: &OptionField, sheet: &Sheet<G>) {
    let select = add_row(".lists", "setting", field, sheet);
    for choice in field.choices {
        let option = select.add(Node::create("option"));
        option.set("value", choice.value);
        set_label(&option, choice.label);
    }
}

fn set_label(node: &Node, label: Label) {
    match label {
        Label::Text(text) => node.set("data-text", &key_of(text)),
        Label::Plain(text) => node.set_text(text),
    }
}
