//! Choosing tiles: a button lies over each cell, for a finger, a mouse, the arrow keys or a screen reader.

use super::Piece;
use crate::g2048::speech;
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::handles::Listeners;
use tilecade::g2048::Game;
use tilecade::{Cell, Direction};

pub struct Picker {
    buttons: Vec<(Cell, Node)>,
    _layer: Piece,
    _listeners: Listeners,
}

impl Picker {
    pub fn new(cx: &Context<Game>, pick: impl Fn(Cell) + 'static) -> Self {
        let (layer, board) = (
            Piece::new("picker", ".stage > .field", cx),
            cx.game().board(),
        );
        let add_button = |cell| {
            let button = layer.add(Node::create("button"));
            button.set("aria-label", &cx.words().say(speech::place(board, cell)));
            button.set("aria-disabled", &board.get(cell).is_none().to_string());
            (cell, button)
        };
        let buttons: Vec<_> = board.size().cells().map(add_button).collect();
        if let Some((_, first)) = buttons.iter().find(|&&(cell, _)| board.get(cell).is_some()) {
            first.focus_soon();
        }
        let (mut listeners, targets) = (Listeners::new(&cx.shell), buttons.clone());
        listeners.add(&layer, "click", move |click: web_sys::Event| {
            let pressed = Node::origin_of(&click);
            targets
                .iter()
                .filter(|(_, button)| Some(button) == pressed.as_ref())
                .for_each(|&(cell, _)| pick(cell));
        });
        Self {
            buttons,
            _layer: layer,
            _listeners: listeners,
        }
    }

    pub fn mark(&self, chosen: Option<Cell>) {
        for (cell, button) in &self.buttons {
            button.set("aria-pressed", &(Some(*cell) == chosen).to_string());
        }
    }

    /// Moves the focus by a cell.
    pub fn steer(&self, direction: Direction) {
        let (here, stay) = self
            .buttons
            .iter()
            .find(|(_, button)| button.holds_focus())
            .unwrap_or(&self.buttons[0]);
        let (down, right) = direction.offset();
        let beside = Cell::new(
            here.row.wrapping_add_signed(down),
            here.col.wrapping_add_signed(right),
        );
        let next = self.buttons.iter().find(|(cell, _)| *cell == beside);
        next.map_or(stay, |(_, button)| button).focus_soon();
    }
}
