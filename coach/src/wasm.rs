//! The coach's one export. `src/web/g2048/menu/coach/engine.rs`, in the main crate, is the other side.

use crate::{Coach, Effort, risk};
use std::cell::RefCell;
use tilecade::Direction;
use tilecade::g2048::{Board, Fours, Size, Tile};
use wasm_bindgen::prelude::*;

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

/// The question is: rows, columns, the percentage of fours, 1 if it is for a hint, then each cell's exponent.
/// The answer is: the best direction's number or -1, the standing and the depth, then for
/// each direction its grade's number or -1, its loss, its credit and, for a hint, its risk.
#[wasm_bindgen]
pub fn advise(question: &[u8]) -> Result<Vec<f32>, String> {
    let [rows, cols, fours, is_hint, ranks @ ..] = question else { return Err("the question is cut short".into()) };
    let mut board = Board::empty(Size::new((*rows).into(), (*cols).into()).map_err(|error| error.code())?);
    board.size().cells().zip(ranks).for_each(|(cell, &rank)| board.set(cell, Tile::from_exponent(rank)));
    let fours = Fours::from_percent((*fours).into()).map_err(|error| error.code())?;

    let advice = COACH.with_borrow_mut(|coach| coach.advise(&board, fours, Effort::PLAY));
    let mut answer = vec![advice.best.map_or(-1.0, |best| f32::from(best as u8)), advice.standing, advice.depth.into()];
    for (direction, verdict) in Direction::ALL.into_iter().zip(advice.verdicts) {
        let risk = (*is_hint == 1).then(|| risk(&board, direction, fours)).flatten().unwrap_or(0.0);
        answer.extend(verdict.map_or([-1.0; 4], |it| [f32::from(it.grade() as u8), it.loss, it.credit(), risk]));
    }
    Ok(answer)
}
