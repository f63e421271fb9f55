//! Numbers and dates in the player's own forms.

use crate::web::shell::object;
use js_sys::{Date, Number};
use wasm_bindgen::JsValue;

pub struct Locale(String);

impl Locale {
    /// Uses the browser's region where it speaks the same language, so that `en-GB` keeps its dates.
    pub fn new(tag: &str) -> Self {
        let browser = crate::web::dom::window().navigator().language().unwrap_or_default();
        let is_regional = browser.strip_prefix(tag).is_some_and(|region| region.len() == 3 && region.starts_with('-'));
        Self(if is_regional { browser } else { tag.to_owned() })
    }

    pub fn number(&self, number: u64) -> String {
        Number::from(number as f64).to_locale_string(&self.0).into()
    }

    pub fn date(&self, milliseconds: u64) -> String {
        let date = Date::new(&JsValue::from_f64(milliseconds as f64));
        date.to_locale_date_string(&self.0, &object(&[("dateStyle", "medium".into())])).into()
    }
}
