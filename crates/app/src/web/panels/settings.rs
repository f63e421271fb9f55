//! The settings panel. A setting is a row of swatches, a switch or a list, by its choices.

use super::control::Control;
use super::dialog::Dialog;
use crate::app::panels::message::PanelMessage;
use crate::app::panels::settings::Setting;
use crate::session::options::{Chosen, Label};
use crate::session::settings::{LANGUAGE, Theme};
use crate::web::catalog::key_of;
use crate::web::dom::{Node, elements};

elements!(Elements {
    swatches: ".swatches",
    switches: ".switches",
    lists: ".lists",
    rare: ".rare",
});

elements!(RowElements {
    label: "span",
    control: "input,select",
});

pub fn read(control: &Control) -> Option<PanelMessage> {
    let name = control.0.get_attribute("name")?;
    let is_off = control.0.is("[role=switch]:not(:checked)");
    let value = if is_off {
        "off".into()
    } else {
        control.value()
    };
    Some(PanelMessage::Set { name, value })
}

pub fn draw(settings: &[Setting], dialog: &Dialog) {
    if dialog.is_fresh {
        for setting in settings {
            add_controls(setting, dialog);
        }
        dialog.words.translate(&dialog.body);
    }
    for Setting { field, value, .. } in settings {
        for control in dialog.body.find_all(&format!("[name={}]", field.name)) {
            if control.is("select") {
                control.update_value(value);
            } else {
                let input = control.input();
                input.set_checked(input.value() == *value);
            }
        }
    }
}

fn add_controls(setting: &Setting, dialog: &Dialog) {
    let field = setting.field;
    let elements = Elements::of(&dialog.body);
    let (switches, lists) = if setting.is_rare {
        (&elements.rare, &elements.rare)
    } else {
        (&elements.switches, &elements.lists)
    };
    let add_row = |group: &Node, template: &str, label: Label| {
        let row = group.add(dialog.instantiate(template));
        let elements = RowElements::of(&row);
        set_label(&elements.label, label);
        elements.control.set("name", field.name);
        (row, elements.control)
    };
    let mut values = field.choices.iter().map(|choice| choice.value);
    if field.name == Theme::FIELD.name {
        for choice in field.choices {
            let (row, radio) = add_row(&elements.swatches, "swatch", choice.label);
            row.set("data-swatch", choice.value);
            radio.set("value", choice.value);
        }
    } else if values.all(|value| matches!(value, "on" | "off")) {
        add_row(switches, "switch", Label::Text(field.label));
    } else {
        let (_, select) = add_row(lists, "setting", Label::Text(field.label));
        for choice in field.choices {
            let option = select.add(Node::create("option"));
            option.set("value", choice.value);
            set_label(&option, choice.label);
            // Each language is named in itself.
            if field.name == LANGUAGE.name && !choice.value.is_empty() {
                option.set("lang", choice.value);
            }
        }
    }
}

fn set_label(node: &Node, label: Label) {
    match label {
        Label::Text(text) => node.set("data-text", &key_of(text)),
        Label::Plain(text) => node.set_text(text),
    }
}
