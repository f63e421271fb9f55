//! Draws the position editor.

use crate::g2048::editor::EditorScreen;
use crate::g2048::message::{EditorMessage, PanelMessage2048};
use crate::g2048::picture::Picture;
use crate::web::dom::{Node, elements};
use crate::web::g2048::cell_buttons;
use crate::web::g2048::viewer::Viewer;
use crate::web::panels::chart;
use crate::web::panels::control::Control;
use crate::web::panels::dialog::Dialog;
use tilecade::g2048::Tile;
use tilecade_words::Value;

/// The palette ends at 32768.
const LARGEST_EXPONENT: u8 = 15;

/// The least goal on offer is 8.
const LEAST_GOAL_EXPONENT: u8 = 3;

elements!(Elements {
    palette: ".palette",
    puzzle: "details",
    goal: "[name=goal]",
    limit: "[name=max-moves]",
    clear: "[data-do=clear]",
});

#[derive(strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Action {
    Tile,
    Cell,
    Goal,
    MaxMoves,
    Clear,
    Analyse,
    Play,
    Share,
}

pub fn read(control: &Control) -> Option<PanelMessage2048> {
    Some(PanelMessage2048::Editor(match control.action()? {
        Action::Tile => EditorMessage::Brush(Tile::from_exponent(control.value().parse().ok()?)?),
        Action::Cell => EditorMessage::Paint(cell_buttons::cell_of(&control.0)?),
        Action::Goal => EditorMessage::Goal(control.value()),
        Action::MaxMoves => EditorMessage::Limit(control.value()),
        Action::Clear => EditorMessage::Clear,
        Action::Analyse => EditorMessage::Analyse,
        Action::Play => EditorMessage::Play,
        Action::Share => EditorMessage::Share,
    }))
}

pub fn draw(editor: &EditorScreen, viewer: &mut Viewer, dialog: &Dialog) {
    let elements = Elements::of(&dialog.body);
    if dialog.is_fresh {
        fill_fields(editor, &elements, dialog);
        // The buttons over the cells say what each holds.
        viewer.node.find(".board").set("aria-hidden", "true");
        let targets = viewer.node.find(".field").add(Node::create("div"));
        targets.set_class_name("targets");
    }
    dialog.words.put_text(&elements.clear, editor.clear);
    let picture = Picture {
        board: editor.board,
        description: Value::default(),
        step: None,
        marks: None,
    };
    viewer.draw(&picture, dialog);
    let targets = viewer.node.find(".targets");
    for (_, button) in cell_buttons::draw(&editor.board, &targets, &dialog.words) {
        button.update("data-do", "cell");
    }
}

/// From here on only the player changes the fields.
fn fill_fields(editor: &EditorScreen, elements: &Elements, dialog: &Dialog) {
    for exponent in 1..=LARGEST_EXPONENT {
        let choice = elements.palette.add(dialog.instantiate("paint"));
        let radio = choice.find("input");
        radio.set("value", &exponent.to_string());
        radio
            .input()
            .set_checked(exponent == editor.brush.exponent());
        chart::draw_chip(1 << exponent, &choice);
    }
    for exponent in LEAST_GOAL_EXPONENT..=LARGEST_EXPONENT + 1 {
        let option = elements.goal.add(Node::create("option"));
        option.set_text(&(1_u64 << exponent).to_string());
    }
    elements.goal.update_value(&editor.goal);
    elements.limit.update_value(&editor.limit);
    let is_puzzle = !editor.goal.is_empty() || !editor.limit.is_empty();
    elements.puzzle.flag("open", is_puzzle);
}
