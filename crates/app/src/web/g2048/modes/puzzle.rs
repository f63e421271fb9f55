//! A puzzle's task, and the moves that are left.

use super::{ModeView, Piece};
use crate::g2048::modes::puzzle;
use crate::session::input::Input;
use crate::session::{Command, Verdict};
use crate::web::context::Context;
use tilecade::g2048::Game;
use tilecade_words::{Text, Value};

pub struct Task(Piece);

impl Task {
    pub fn new(cx: &Context<Game>) -> Self {
        let card = Piece::new("puzzle", ".strip", cx);
        card.fill(
            "task",
            &cx.words().say(puzzle::task(cx.game().mode_config())),
        );
        Self(card)
    }
}

impl ModeView for Task {
    fn input(&mut self, input: Input, cx: &mut Context<Game>) -> bool {
        if input == Input::Restart {
            cx.run(Command::Restart);
        }
        input == Input::Restart
    }

    fn draw(&mut self, cx: &Context<Game>) {
        let count = match cx.game().mode_config().max_moves() {
            Some(limit) => Text::MovesLeft.with(Value::Count((limit - cx.game().moves()) as u64)),
            None => Text::MovesCount.with(Value::Count(cx.game().moves() as u64)),
        };
        self.0.find("small").update_text(&cx.words().say(count));
    }

    fn verdict(&self, cx: &Context<Game>) -> Option<Verdict> {
        let cause = Text::MovesCount.with(Value::Count(cx.game().moves() as u64));
        let solved = Verdict {
            headline: Text::PuzzleSolved.into(),
            cause,
            is_triumph: true,
        };
        cx.game().is_won().then_some(solved)
    }
}
