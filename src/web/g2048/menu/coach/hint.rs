//! A hint: the best move, how the others compare, and a reason that is computed and true.

use super::engine::{Advice, Position};
use crate::g2048::Board;
use crate::web::g2048::menu::Menu;
use crate::web::shell::object;
use crate::web::words::Words;
use crate::{Cell, Direction};
use js_sys::Function;
use wasm_bindgen::JsValue;

/// A smaller difference in the chance of being stuck is not worth quoting.
const NOTABLE_RISK: f32 = 0.01;

/// Below this, it does not matter yet where the biggest tile is.
const NOTABLE_TILE: u64 = 32;

/// How to settle the promise that `hint()` returned.
pub struct Caller {
    pub resolve: Function,
    pub reject: Function,
    /// It is rejected with this when dropped, unless it has been settled. So none waits for ever.
    pub excuse: String,
}

impl Drop for Caller {
    fn drop(&mut self) {
        let _ = self.reject.call1(&JsValue::UNDEFINED, &js_sys::Error::new(&self.excuse));
    }
}

impl Menu {
    pub fn give_hint(&mut self, caller: Option<Caller>) {
        self.stop_autoplay();
        self.coach.bar.open(&self.dialog.words);
        let Some(position) = self.position() else {
            return self.refuse_hint(caller, &self.dialog.words.get("coach-too-large"));
        };
        self.ask(position, true, move |menu, advice| match advice {
            Ok(_) if menu.position() != Some(position) => menu.give_hint(caller),
            Ok(advice) => menu.show_hint(position, &advice, caller),
            Err(why) => menu.refuse_hint(caller, &why),
        });
    }

    fn show_hint(&mut self, position: Position, advice: &Advice, caller: Option<Caller>) {
        let words = &self.dialog.words;
        let reason =
            advice.best.map_or_else(|| words.get("reason-over"), |best| reason(words, &position.board, advice, best));
        self.coach.bar.say(&reason);
        if advice.best.is_some() {
            self.coach.bar.mark(words, advice);
            self.coach.expected = Some(position);
            self.port.hold(0);
            self.port.assist();
        }
        if let Some(caller) = caller {
            let verdict = |direction: Direction| {
                let fields =
                    advice.on(direction).map(|it| [("grade", it.grade.name().into()), ("risk", it.risk.into())]);
                (direction.name(), fields.map_or(JsValue::NULL, |fields| object(&fields)))
            };
            let direction = advice.best.map_or(JsValue::NULL, |best| best.name().into());
            let hint =
                [("direction", direction), ("reason", reason.into()), ("moves", object(&Direction::ALL.map(verdict)))];
            let _ = caller.resolve.call1(&JsValue::UNDEFINED, &object(&hint));
        }
    }

    fn refuse_hint(&self, caller: Option<Caller>, why: &str) {
        self.coach.bar.close();
        self.port.warn(why);
        if let Some(mut caller) = caller {
            caller.excuse = why.to_owned();
        }
    }
}

fn has_top_in_corner(board: &Board) -> bool {
    let (last_row, last_col) = (board.size().rows() as u8 - 1, board.size().cols() as u8 - 1);
    let corners = [(0, 0), (0, last_col), (last_row, 0), (last_row, last_col)];
    corners.into_iter().any(|(row, col)| board.get(Cell::new(row, col)) == board.top_tile())
}

fn percent(chance: f32) -> String {
    // Rounding must not turn a small chance into none, or a large one into a certainty.
    match (chance * 100.0).round() as u32 {
        0 if chance > 0.0 => "<1".to_owned(),
        100 if chance < 0.999_99 => ">99".to_owned(),
        rounded => rounded.to_string(),
    }
}

/// The first of these that is true of `best`, most telling first.
fn reason(words: &Words, board: &Board, advice: &Advice, best: Direction) -> String {
    let name = |direction: Direction| words.get(direction.name());
    let say = |key, values: &[&str]| words.format(key, &[&[name(best).as_str()], values].concat());
    let risk = |direction| advice.on(direction).map_or(0.0, |verdict| verdict.risk);
    let others: Vec<(Direction, Board)> = Direction::ALL
        .into_iter()
        .filter(|&other| other != best)
        .filter_map(|other| Some((other, board.after_slide(other)?)))
        .collect();
    let Some(&(riskiest, _)) = others.iter().max_by(|a, b| risk(a.0).total_cmp(&risk(b.0))) else {
        return say("reason-only", &[]);
    };
    if risk(riskiest) - risk(best) >= NOTABLE_RISK {
        return say("reason-risk", &[&percent(risk(best)), &name(riskiest), &percent(risk(riskiest))]);
    }

    let after = board.after_slide(best).unwrap_or(*board);
    let top = |board: &Board| board.top_tile().map_or(0, |tile| tile.value());
    if top(board) >= NOTABLE_TILE && has_top_in_corner(&after) {
        if !has_top_in_corner(board) {
            return say("reason-to-corner", &[&top(&after).to_string()]);
        }
        if let Some((other, _)) = others.iter().find(|(_, slid)| top(slid) == top(board) && !has_top_in_corner(slid)) {
            return say("reason-corner", &[&name(*other), &top(board).to_string()]);
        }
    }
    let tiles = after.tiles().count();
    match board.tiles().count() - tiles {
        0 => say("reason-outlook", &[&advice.depth.to_string()]),
        merges => say("reason-merges", &[&(2 * merges).to_string(), &(board.size().cells().len() - tiles).to_string()]),
    }
}
