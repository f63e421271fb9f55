//! The element's `state`.

use crate::snake::screen::SnakeScreen;
use crate::web::daily;
use js_sys::{Array, Object};
use tilecade::Cell;
use tilecade::snake::{Diff, Game};
use tilecade::web::values::object;
use wasm_bindgen::JsValue;

#[derive(Default)]
pub struct Snapshots {
    /// `state.body`, kept up to date so that a tick does not have to build it.
    body: Array,
}

impl Snapshots {
    pub fn of(game: &Game) -> Self {
        Self {
            body: game.body().map(pair).collect(),
        }
    }

    pub fn follow(&self, Diff { head, vacated, .. }: Diff) {
        self.body.unshift(&pair(head));
        if vacated.is_some() {
            self.body.pop();
        }
    }

    pub fn take(&self, screen: &SnakeScreen) -> JsValue {
        let game = screen.game;
        let status: &str = screen.status.into();
        object(&[
            ("rows", game.rules().rows().into()),
            ("cols", game.rules().cols().into()),
            ("body", self.body.slice(0, u32::MAX).into()),
            ("food", game.food().map_or(JsValue::NULL, pair)),
            ("heading", game.heading().name().into()),
            ("score", (game.score() as f64).into()),
            ("best", (screen.best as f64).into()),
            ("level", game.level().into()),
            ("speed", game.speed().into()),
            ("status", status.into()),
            ("mode", game.rules().style().mode.name().into()),
            ("foods", pairs(game.foods().iter().copied())),
            ("obstacles", pairs(game.obstacles().iter().copied())),
            ("daily", daily::state(screen.daily)),
            (
                "rival",
                screen.rival.map_or(JsValue::NULL, |it| {
                    object(&[
                        ("score", (it.score() as f64).into()),
                        ("body", pairs(it.body())),
                    ])
                }),
            ),
        ])
    }
}

/// Frozen, because successive snapshots share it.
fn pair(cell: Cell) -> JsValue {
    Object::freeze(&Array::of2(&cell.row.into(), &cell.col.into())).into()
}

fn pairs(cells: impl Iterator<Item = Cell>) -> JsValue {
    cells.map(pair).collect::<Array>().into()
}
