//! The Play panel.

use super::control::Control;
use super::dialog::Dialog;
use crate::app::panels::choices::{ChoiceScreen, Group};
use crate::app::panels::message::PanelMessage;
use crate::web::dom::{Node, elements};

elements!(Elements {
    common: ".groups",
    rare: ".rare",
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

pub fn read(control: &Control) -> Option<PanelMessage> {
    if let Some(field) = control.0.inherited("data-field") {
        let value = control.value();
        return Some(PanelMessage::Tick { field, value });
    }
    let is_play = control.0.is("[data-do=play]");
    is_play.then_some(PanelMessage::Play)
}

pub fn draw(groups: &[Group], dialog: &Dialog) {
    let elements = Elements::of(&dialog.body);
    draw_groups(groups, false, &elements.common, dialog);
    draw_groups(groups, true, &elements.rare, dialog);
    if !dialog.is_fresh {
        return;
    }
    for picture in dialog.instantiate("pictures").find_all("[data-for]") {
        let choice = picture.get_attribute("data-for").unwrap_or_default();
        if let Some(radio) = dialog.body.try_find(&choice) {
            let _ = radio.insert_adjacent_element("afterend", &picture);
        }
    }
}

fn draw_groups(all: &[Group], is_rare: bool, list: &Node, dialog: &Dialog) {
    let groups: Vec<&Group> = all.iter().filter(|it| it.is_rare == is_rare).collect();
    let nodes = dialog.repeat("group", groups.len(), list);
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
