//! Questions to the coach's wasm, and its answers. `coach/src/wasm.rs` has their layout.

use crate::Direction;
use crate::g2048::{Board, Fours, Tile};
use crate::web::g2048::menu::Menu;
use js_sys::{Float32Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

#[wasm_bindgen]
extern "C" {
    /// `www/coach/engine.js`. It rejects with a sentence for the player.
    pub type Engine;

    #[wasm_bindgen(method)]
    fn ask(this: &Engine, question: &[u8]) -> Promise;
    #[wasm_bindgen(method)]
    pub fn close(this: &Engine);
}

/// All that the coach is told. The seed is not part of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    pub board: Board,
    pub fours: Fours,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Grade {
    Best,
    Fine,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Fine, Self::Mistake, Self::Blunder];

    pub fn name(self) -> &'static str {
        ["best", "fine", "mistake", "blunder"][self as usize]
    }

    pub fn key(self) -> String {
        format!("grade-{}", self.name())
    }
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub grade: Grade,
    pub loss: f32,
    pub credit: f32,
    /// The exact chance of being stuck within three moves. Only a hint has it.
    pub risk: f32,
}

#[derive(Clone, Copy)]
pub struct Advice {
    pub best: Option<Direction>,
    pub standing: f32,
    pub depth: u8,
    pub verdicts: [Option<Verdict>; 4],
}

impl Advice {
    fn read(answer: &[f32]) -> Self {
        let index = |number: f32| (number >= 0.0).then_some(number as usize);
        let verdict = |direction: Direction| {
            let &[grade, loss, credit, risk] = answer[3 + 4 * direction as usize..].first_chunk()?;
            Some(Verdict { grade: Grade::ALL[index(grade)?], loss, credit, risk })
        };
        let best = index(answer[0]).map(|best| Direction::ALL[best]);
        Self { best, standing: answer[1], depth: answer[2] as u8, verdicts: Direction::ALL.map(verdict) }
    }

    /// `None` if that move is blocked.
    pub fn on(&self, direction: Direction) -> Option<Verdict> {
        self.verdicts[direction as usize]
    }
}

impl Menu {
    /// Calls `then` later, with the advice or with why there is none. By then the game may have
    /// moved on, so `then` must check.
    pub(super) fn ask(
        &self,
        Position { board, fours }: Position,
        is_hint: bool,
        then: impl FnOnce(&mut Self, Result<Advice, String>) + 'static,
    ) {
        let mut question =
            [board.size().rows(), board.size().cols(), fours.percent(), is_hint.into()].map(|n| n as u8).to_vec();
        question.extend(board.size().cells().map(|cell| board.get(cell).map_or(0, Tile::exponent)));
        let (answer, link) = (JsFuture::from(self.engine.ask(&question)), self.link.clone());
        spawn_local(async move {
            let advice = answer.await.map(|answer| Advice::read(&answer.unchecked_into::<Float32Array>().to_vec()));
            link.update(|menu| {
                menu.coach.has_failed = advice.is_err();
                let explain =
                    |why: JsValue| menu.dialog.words.format("coach-failed", &[&why.as_string().unwrap_or_default()]);
                then(menu, advice.map_err(explain))
            });
        });
    }

    /// The position on the board now.
    pub(super) fn position(&self) -> Option<Position> {
        self.port.position().map(|(board, fours)| Position { board, fours })
    }
}
