//! The daily game's button, and its part of the element's `state`.

use super::catalog::Catalog;
use super::dom::Node;
use crate::app::daily::{DailyButton, name};
use crate::session::daily::DailyDay;
use tilecade::web::values::object;
use wasm_bindgen::JsValue;

pub fn draw_button(daily: DailyButton, button: &Node, words: &Catalog) {
    button.flag("data-done", daily.is_done);
    button.flag("data-streak", daily.streak > 0);
    button.update("title", &words.say(&name(daily.day)));
    let standing = button.find("[data-fill=standing]");
    standing.update_text(&words.say(&daily.standing()));
    let streak = button.find("[data-fill=streak]");
    streak.update_text(&daily.streak.to_string());
}

pub fn state(tried: Option<&DailyDay>) -> JsValue {
    let Some(tried) = tried else {
        return JsValue::NULL;
    };
    let par = tried.par.map(|par| par as f64);
    object(&[
        ("number", tried.day.number().into()),
        ("date", tried.day.to_string().into()),
        ("par", par.map_or(JsValue::NULL, JsValue::from)),
        ("stars", tried.stars().map_or(JsValue::NULL, JsValue::from)),
    ])
}
