//! The tray of power-ups, and choosing the tiles to use one on.

use super::super::Button;
use super::picker::Picker;
use super::{ModeView, Piece, callback};
use crate::g2048::save::Action;
use crate::g2048::tools;
use crate::session::input::Input;
use crate::session::{Event, Session};
use crate::web::context::Context;
use crate::web::notices::Notice;
use strum::VariantArray;
use tilecade::Cell;
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::{MOST_HELD, PowerUp, Use};
use tilecade::web::values::object;
use tilecade_words::{Named, Text, Value};
use wasm_bindgen::JsValue;

pub struct Tray {
    buttons: Piece,
    choice: Option<Choice>,
}

struct Choice {
    kind: PowerUp,
    /// The first tile of a swap.
    first: Option<Cell>,
    picker: Picker,
}

pub fn withdraw_notices(cx: &mut Context<Game>) {
    for text in [Text::AsksForTiles, Text::NoneLeft, Text::Stuck] {
        cx.notices.withdraw(text);
    }
}

fn ask(what: Text, cx: &mut Context<Game>) {
    cx.notices
        .add(Notice::new(Text::AsksForTiles.with(what)).closing(Input::Dismiss));
}

pub fn offer_way_out(cx: &mut Context<Game>) {
    if cx.game().board().is_stuck() && !cx.session().saved().progress().is_over {
        cx.notices
            .ask(Notice::new(Text::Stuck).button(Text::GiveUp, Button::GiveUp));
    }
}

impl Tray {
    pub fn new(cx: &Context<Game>) -> Self {
        Self {
            buttons: Piece::new("power-ups", ".strip", cx),
            choice: None,
        }
    }

    /// Asking again for the one that is being used cancels it.
    fn take(&mut self, kind: PowerUp, cx: &mut Context<Game>) {
        let was_chosen = self
            .choice
            .as_ref()
            .is_some_and(|choice| choice.kind == kind);
        self.cancel(cx);
        if cx
            .game()
            .stock()
            .is_some_and(|stock| stock.count(kind) == 0)
            && !cx.session().saved().progress().is_over
        {
            cx.notices.add(
                Notice::new(
                    Text::NoneLeft
                        .with(kind.text())
                        .with(Value::plain(kind.price())),
                )
                .passing(),
            );
        } else if kind == PowerUp::Undo {
            cx.play(Action::Use(Use::Undo));
        } else if !was_chosen && cx.game().can_use(kind) {
            self.choice = Some(Choice {
                kind,
                first: None,
                picker: Picker::new(cx, callback(cx, Self::pick)),
            });
            ask(
                if kind == PowerUp::Swap {
                    Text::PickSwap
                } else {
                    Text::PickClear
                },
                cx,
            );
        }
    }

    fn cancel(&mut self, cx: &mut Context<Game>) {
        self.choice = None;
        withdraw_notices(cx);
        offer_way_out(cx);
    }

    fn pick(&mut self, cell: Cell, cx: &mut Context<Game>) {
        let (Some(choice), Some(tile)) = (&mut self.choice, cx.game().board().get(cell)) else {
            return;
        };
        match (choice.kind, choice.first) {
            (PowerUp::Clear, _) => _ = cx.play(Action::Use(Use::Clear(tile))),
            (_, Some(first)) if cx.game().board().get(first) != Some(tile) => {
                cx.play(Action::Use(Use::Swap(first, cell)));
            }
            _ => {
                choice.first = Some(cell).filter(|_| choice.first != Some(cell));
                choice.picker.mark(choice.first);
                ask(
                    if choice.first.is_some() {
                        Text::PickSecond
                    } else {
                        Text::PickSwap
                    },
                    cx,
                );
            }
        }
    }
}

impl ModeView for Tray {
    fn input(&mut self, input: Input, cx: &mut Context<Game>) -> bool {
        match (input, &self.choice) {
            (Input::Undo, _) => self.take(PowerUp::Undo, cx),
            (tools::SWAP, _) => self.take(PowerUp::Swap, cx),
            (tools::CLEAR, _) => self.take(PowerUp::Clear, cx),
            (Input::Steer(direction), Some(choice)) => choice.picker.steer(direction),
            (Input::Dismiss, Some(_)) => self.cancel(cx),
            _ => return false,
        }
        true
    }

    fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        if matches!(
            event,
            Event::Played(..)
                | Event::Blocked(Action::Move(_))
                | Event::SyncedFromTab(_)
                | Event::GameChanged
        ) {
            self.cancel(cx);
        }
    }

    fn draw(&mut self, cx: &Context<Game>) {
        let (Some(stock), words) = (cx.game().stock(), cx.words()) else {
            return;
        };
        for (button, &kind) in self
            .buttons
            .find_all("button")
            .iter()
            .zip(PowerUp::VARIANTS)
        {
            let (count, price) = (stock.count(kind), Value::plain(kind.price()));
            let next = if count < MOST_HELD {
                Text::EarnedBy.with(price)
            } else {
                Text::Full.into()
            };
            button.find("b").update_text(&count.to_string());
            button.find("small").update_text(&words.say(next));
            button.update("aria-disabled", &(!cx.game().can_use(kind)).to_string());
            if kind != PowerUp::Undo {
                button.update(
                    "aria-pressed",
                    &self
                        .choice
                        .as_ref()
                        .is_some_and(|it| it.kind == kind)
                        .to_string(),
                );
            }
        }
    }

    fn state(&self, session: &Session<Game>) -> Option<(&'static str, JsValue)> {
        let stock = session.game().stock()?;
        let counts: Vec<_> = PowerUp::VARIANTS
            .iter()
            .map(|&kind| (kind.into(), stock.count(kind).into()))
            .collect();
        Some(("powerUps", object(&counts)))
    }
}
