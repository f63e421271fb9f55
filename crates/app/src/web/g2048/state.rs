//! The element's `state`.

use crate::g2048::modes::race::RivalScreen;
use crate::g2048::modes::tray::TrayScreen;
use crate::g2048::screen::Screen2048;
use crate::web::daily;
use tilecade::web::values::{cells_of, object};
use wasm_bindgen::JsValue;

pub fn of(screen: &Screen2048) -> JsValue {
    let game = screen.game;
    let strip = &screen.strip;
    let size = game.rules().size;
    let time = strip.sprint.as_ref().map(|sprint| sprint.time);
    object(&[
        ("rows", size.rows().into()),
        ("cols", size.cols().into()),
        ("cells", cells_of(game.board())),
        ("score", number(game.score())),
        ("best", number(screen.best)),
        ("moves", game.moves().into()),
        ("won", game.is_won().into()),
        ("over", screen.is_over.into()),
        ("assisted", game.is_assisted().into()),
        ("mode", game.mode_config().mode().name().into()),
        (
            "powerUps",
            strip.tray.as_ref().map_or(JsValue::NULL, power_ups),
        ),
        ("time", time.map_or(JsValue::NULL, number)),
        ("daily", daily::state(screen.daily)),
        ("rival", strip.rival.as_ref().map_or(JsValue::NULL, rival)),
    ])
}

/// A `u64` would become a `BigInt`.
pub fn number(number: u64) -> JsValue {
    JsValue::from_f64(number as f64)
}

fn power_ups(tray: &TrayScreen) -> JsValue {
    let mut counts = Vec::new();
    for button in &tray.buttons {
        counts.push((button.kind.into(), button.count.into()));
    }
    object(&counts)
}

fn rival(RivalScreen { game, .. }: &RivalScreen) -> JsValue {
    object(&[
        ("score", number(game.score())),
        ("moves", game.moves().into()),
        ("cells", cells_of(game.board())),
    ])
}
