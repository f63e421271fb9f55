//! The tray of power-ups.

use super::picker::Picker;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::notices::Notice;
use crate::g2048::message::Input2048;
use crate::g2048::save::Action;
use strum::VariantArray;
use tilecade::Cell;
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::{MOST_HELD, PowerUp, Use};
use tilecade_words::{Named, Text, Value};

#[derive(Default)]
pub struct Tray {
    picker: Option<Picker>,
}

pub struct TrayScreen {
    /// One for each [`PowerUp`], in its order.
    pub buttons: Vec<TrayButton>,
    pub picker: Option<Picker>,
}

pub struct TrayButton {
    pub kind: PowerUp,
    pub count: u8,
    /// How the next is earned.
    pub note: Value,
    pub can_use: bool,
}

impl Tray {
    /// Returns whether it took the input.
    pub fn input(&mut self, input: Input<Input2048>, cx: &mut Context<Game>) -> bool {
        if cx.game().stock().is_none() {
            return false;
        }
        match (input, &mut self.picker) {
            (Input::Undo, _) => self.take(PowerUp::Undo, cx),
            (Input::Own(Input2048::Swap), _) => self.take(PowerUp::Swap, cx),
            (Input::Own(Input2048::Clear), _) => self.take(PowerUp::Clear, cx),
            (Input::Own(Input2048::GiveUp), _) => _ = cx.play(Action::Use(Use::GiveUp)),
            (Input::Steer(direction), Some(picker)) => picker.steer(direction, cx.game().board()),
            (Input::Dismiss, Some(_)) => self.start_afresh(cx),
            _ => return false,
        }
        true
    }

    /// Asking again for the one that is being used cancels it.
    fn take(&mut self, kind: PowerUp, cx: &mut Context<Game>) {
        let was_chosen = self.picker.is_some_and(|picker| picker.kind == kind);
        self.start_afresh(cx);
        let has_none = cx.game().stock().is_some_and(|it| it.count(kind) == 0);
        if has_none && !cx.session().saved().progress().is_over {
            let news = Text::NoneLeft.with(kind.text());
            let news = news.with(Value::Tile(kind.price()));
            cx.notices.add(Notice::new(news).passing());
        } else if kind == PowerUp::Undo {
            cx.play(Action::Use(Use::Undo));
        } else if !was_chosen && cx.game().can_use(kind) {
            let picker = Picker::new(kind, cx.game().board());
            ask_for_tiles(picker, cx);
            self.picker = Some(picker);
        }
    }

    /// Cancels any choosing, and offers a way out of a board that only a power-up can save.
    pub fn start_afresh(&mut self, cx: &mut Context<Game>) {
        self.picker = None;
        cx.withdraw(&[Text::AsksForTiles, Text::NoneLeft, Text::Stuck]);
        let has_stock = cx.game().stock().is_some();
        if has_stock && cx.game().board().is_stuck() && !cx.session().saved().progress().is_over {
            let give_up = Input::Own(Input2048::GiveUp);
            cx.ask(Notice::new(Text::Stuck).button(Text::GiveUp, give_up));
        }
    }

    pub fn pick(&mut self, cell: Cell, cx: &mut Context<Game>) {
        let Some(picker) = &mut self.picker else {
            return;
        };
        match picker.pick(cell, cx.game().board()) {
            Some(chosen) => _ = cx.play(Action::Use(chosen)),
            None => ask_for_tiles(*picker, cx),
        }
    }

    pub fn follow_focus(&mut self, cell: Cell, game: &Game) {
        if let Some(picker) = &mut self.picker {
            picker.move_to(cell, game.board());
        }
    }

    pub fn screen(&self, game: &Game) -> Option<TrayScreen> {
        let stock = game.stock()?;
        let mut buttons = Vec::new();
        for &kind in PowerUp::VARIANTS {
            let count = stock.count(kind);
            let note = if count < MOST_HELD {
                Text::EarnedBy.with(Value::plain(kind.price())).into()
            } else {
                Text::Full.into()
            };
            buttons.push(TrayButton {
                kind,
                count,
                note,
                can_use: game.can_use(kind),
            });
        }
        Some(TrayScreen {
            buttons,
            picker: self.picker,
        })
    }
}

fn ask_for_tiles(picker: Picker, cx: &mut Context<Game>) {
    let request = Notice::new(Text::AsksForTiles.with(picker.task()));
    cx.notices.add(request.on_close(Input::Dismiss));
}
