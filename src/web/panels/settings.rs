//! The settings panel, built from the tables of settings.

use super::{Answer, Control, Panel, Reply, Sheet};
use crate::message::Text;
use crate::session::options::{Field, Label};
use crate::session::settings::{LANGUAGE, SETTINGS};
use crate::session::{Command, Event};
use crate::web::dom::Node;
use crate::web::playable::Playable;

pub struct Settings;

fn fields<G: Playable>() -> impl Iterator<Item = &'static Field> {
    [&[LANGUAGE], SETTINGS, G::SETTINGS].into_iter().flatten()
}

impl<G: Playable> Panel<G> for Settings {
    fn template(&self) -> (&'static str, Text) {
        ("settings", Text::PanelSettings)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        for field in fields::<G>() {
            let row = sheet.body.find(".settings").add(sheet.dialog.instantiate("setting"));
            row.find("span").set("data-text", field.label.key());
            row.find("select").set("name", field.name);
            for choice in field.choices {
                let option = row.find("select").add(Node::create("option"));
                option.set("value", choice.value);
                match choice.label {
                    Label::Text(text) => option.set("data-text", text.key()),
                    Label::Plain(text) => option.set_text(text),
                }
            }
        }
        for language in sheet.body.field(LANGUAGE.name).find_all(":not([data-text])") {
            language.set("lang", &language.input().value());
        }
        sheet.words.translate(sheet.body);
        self.follow(&Event::Refreshed, sheet);
        Ok(Reply::Stay)
    }

    fn act(&mut self, Control(select): &Control, _: &Sheet<G>) -> Answer<G> {
        Ok(Reply::Run(Command::Set { name: select.input().name(), value: select.input().value() }))
    }

    fn follow(&mut self, event: &Event<G>, sheet: &Sheet<G>) {
        if matches!(event, Event::Refreshed) {
            for field in fields::<G>() {
                sheet.body.field(field.name).input().set_value(sheet.session.settings().value_of(field));
            }
        }
    }
}
