//! What a gamepad's buttons and stick mean. `web/controls/gamepad.rs` reads them.

use super::context::Context;
use super::effect::{Effect, Focus};
use super::input::{Input, OwnInput};
use super::playable::Playable;
use tilecade::Direction;

/// How far the stick must lean to steer, and how far back it must come before it steers that way again.
const LEAN: f64 = 0.6;
const RELEASE: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadPress {
    Steer(Direction),
    Confirm,
    Back,
    Undo,
    Redo,
    Hint,
    NewGame,
    Menu,
}

/// The buttons of the W3C's standard layout, by their numbers there.
const BUTTONS: [(usize, PadPress); 12] = [
    (0, PadPress::Confirm),
    (1, PadPress::Back),
    (2, PadPress::Undo),
    (3, PadPress::Hint),
    (4, PadPress::Undo),
    (5, PadPress::Redo),
    (8, PadPress::NewGame),
    (9, PadPress::Menu),
    (12, PadPress::Steer(Direction::Up)),
    (13, PadPress::Steer(Direction::Down)),
    (14, PadPress::Steer(Direction::Left)),
    (15, PadPress::Steer(Direction::Right)),
];

/// All the gamepads at one moment, taken as one.
#[derive(Default)]
pub struct PadReading {
    /// The numbers of the buttons that are down.
    pub buttons: Vec<usize>,
    /// How far the stick leans to the right, and down, from -1 to 1.
    pub stick: (f64, f64),
}

/// A browser raises no event for a press, so presses are found by comparing each reading with the last.
#[derive(Default)]
pub struct Gamepad {
    buttons: Vec<usize>,
    stick: Option<Direction>,
}

impl Gamepad {
    pub fn follow(&mut self, reading: PadReading) -> Vec<PadPress> {
        let mut presses = Vec::new();
        for (number, press) in BUTTONS {
            if reading.buttons.contains(&number) && !self.buttons.contains(&number) {
                presses.push(press);
            }
        }
        self.buttons = reading.buttons;

        let lean = |direction| lean_toward(direction, reading.stick);
        // A stick that is held near a diagonal must not flicker between two ways.
        if self.stick.is_none_or(|held| lean(held) < RELEASE) {
            let (right, down) = reading.stick;
            let most = right.abs().max(down.abs());
            let mut ways = Direction::ALL.into_iter();
            self.stick = ways.find(|&way| lean(way) == most && most >= LEAN);
            presses.extend(self.stick.map(PadPress::Steer));
        }
        presses
    }
}

fn lean_toward(direction: Direction, (right, down): (f64, f64)) -> f64 {
    match direction {
        Direction::Up => -down,
        Direction::Down => down,
        Direction::Left => -right,
        Direction::Right => right,
    }
}

/// In a modal panel and on the result, a gamepad goes from button to button. Returns whether that took the press.
pub(super) fn work_buttons<G: Playable>(
    press: PadPress,
    shows_result: bool,
    cx: &mut Context<G>,
) -> bool {
    let is_modal = cx.panels.is_modal();
    let is_choosing = is_modal || shows_result && !cx.panels.is_open();
    match press {
        PadPress::Steer(direction) if is_choosing => {
            cx.emit(Effect::Focus(Focus::Toward(direction)))
        }
        PadPress::Confirm if is_choosing => cx.emit(Effect::PressFocused),
        PadPress::Back if is_modal => cx.panels.close_down_to(cx.panels.depth() - 1),
        PadPress::Menu if is_modal => cx.close_panel(),
        // Nothing reaches the game behind a modal panel.
        _ => return is_modal,
    }
    true
}

/// What a press means anywhere else.
pub(super) fn input_of<G: Playable>(press: PadPress, cx: &Context<G>) -> Option<Input<G::Input>> {
    Some(match press {
        PadPress::Steer(direction) => Input::Steer(direction),
        PadPress::Confirm if cx.panels.is_staged() => Input::Confirm,
        PadPress::Confirm => Input::Pause,
        PadPress::Back => Input::Dismiss,
        PadPress::Undo => Input::Undo,
        PadPress::Redo => Input::Redo,
        PadPress::Hint => Input::Own(G::Input::HINT?),
        PadPress::NewGame if cx.session().slot().is_own() => Input::NewGame,
        PadPress::NewGame => Input::Leave,
        PadPress::Menu => Input::Menu,
    })
}
