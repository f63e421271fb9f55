//! The Play panel.

use super::control::Control;
use super::dialog::Dialog;
use crate::app::panels::choices::{ChoiceScreen, Group};
use crate::app::panels::message::PanelMessage;
use crate::web::dom::{Node, elements};
use tilecade_words::Value;

elements!(Elements {
    daily_note: "[data-fill=daily]",
    groups: ".groups",
});

elements!(GroupElements {
    label: "legend",
    choices: ".options",
});

elements!(ChoiceElements {
    radio: "input",
    label: "[data-fill=label]",
    note: "[data-fill=note]",
    best: "[data-fill=best]",
});

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Play,
    Daily,
}

pub fn read(control: &Control) -> Option<PanelMessage> {
    if let Some(field) = control.0.inherited("data-field") {
        let value = control.value();
        return Some(PanelMessage::Tick { field, value });
    }
    Some(match control.action()? {
        Action::Play => PanelMessage::Play,
        Action::Daily => PanelMessage::ChooseDaily,
    })
}

pub fn draw(groups: &[Group], daily_note: &Value, dialog: &Dialog) {
    let elements = Elements::of(&dialog.body);
    dialog.words.put(&elements.daily_note, daily_note);
    let nodes = dialog.repeat("group", groups.len(), &elements.groups);
    for (group, node) in groups.iter().zip(&nodes) {
        let elements = GroupElements::of(node);
        node.update("data-field", &group.field.to_string());
        node.show(group.is_shown);
        dialog.words.put_text(&elements.label, group.label);
        let nodes = dialog.repeat("choice", group.choices.len(), &elements.choices);
        for (choice, node) in group.choices.iter().zip(&nodes) {
            draw_choice(choice, group.name, node, dialog);
        }
    }
}

fn draw_choice(choice: &ChoiceScreen, name: &str, node: &Node, dialog: &Dialog) {
    let elements = ChoiceElements::of(node);
    node.show(choice.is_shown);
    elements.radio.update("name", name);
    elements.radio.update("value", &choice.value);
    elements.radio.input().set_checked(choice.is_ticked);
    dialog.words.put(&elements.label, &choice.label);
    dialog.words.put(&elements.note, &choice.note);
    dialog.words.put(&elements.best, &choice.best);
}
