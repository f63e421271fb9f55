//! Draws the choosing of tiles: a button lies over each cell, for a finger, a mouse, the arrow keys or a screen reader.

use super::piece::Piece;
use crate::g2048::message::Message2048;
use crate::g2048::modes::picker::Picker;
use crate::web::dom::Node;
use crate::web::g2048::cell_buttons;
use crate::web::handles::Listeners;
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use tilecade::Cell;
use tilecade::g2048::{Board, Game};
use web_sys::Event;

pub struct PickerView {
    layer: Piece,
    listeners: Option<Listeners>,
    /// Where the focus was last put.
    cursor: Option<Cell>,
}

impl PickerView {
    pub fn new() -> Self {
        Self {
            layer: Piece::over_board("picker"),
            listeners: None,
            cursor: None,
        }
    }

    pub fn remove(&mut self) {
        self.layer.remove();
        self.listeners = None;
        self.cursor = None;
    }

    pub fn draw(&mut self, picker: Picker, board: &Board, shell: &Shell, sender: &Sender<Game>) {
        let layer = self.layer.show(shell);
        self.listeners
            .get_or_insert_with(|| listen(layer, shell, sender));
        for (cell, button) in cell_buttons::draw(board, layer, &shell.words()) {
            button.set_state("aria-disabled", board.get(cell).is_none());
            button.set_state("aria-pressed", picker.first == Some(cell));
            if cell == picker.cursor && self.cursor != Some(cell) {
                button.focus_soon();
            }
        }
        self.cursor = Some(picker.cursor);
    }
}

fn listen(layer: &Node, shell: &Shell, sender: &Sender<Game>) -> Listeners {
    let mut listeners = Listeners::new(shell);
    let mut send_on = |name, message: fn(Cell) -> Message2048| {
        let sender = sender.clone();
        listeners.add(layer, name, move |event: Event| {
            if let Some(cell) = Node::origin_of(&event).and_then(|it| cell_buttons::cell_of(&it)) {
                sender.send_own(message(cell));
            }
        });
    };
    send_on("click", Message2048::Picked);
    send_on("focusin", Message2048::PickerAt);
    listeners
}
