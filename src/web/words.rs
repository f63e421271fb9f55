//! The current language, and putting it into the page.

use super::dom::Node;
use super::shell::set_field;
use crate::{Error, catalog};
use wasm_bindgen::JsValue;

/// English is built in, so the default needs no catalog.
#[derive(Clone, Default)]
pub struct Words {
    pub tag: String,
    pub catalog: String,
}

impl Words {
    pub fn get(&self, key: &str) -> String {
        self.format(key, &[])
    }

    pub fn format(&self, key: &str, values: &[&str]) -> String {
        catalog::format(&self.catalog, key, values)
    }

    /// What goes between the items of a spoken list.
    pub fn comma(&self) -> String {
        self.get("comma") + " "
    }

    pub fn error(&self, error: &Error) -> String {
        error.in_language(&self.catalog)
    }

    /// The `Error` that a method throws. Its `code` tells the element class that this is no crash.
    pub fn throw(&self, error: &Error) -> JsValue {
        let thrown = js_sys::Error::new(&self.error(error)).into();
        set_field(&thrown, "code", &JsValue::from_str(error.code()));
        thrown
    }

    /// Fills in the markup under `root`: `data-text` names an element's text, `data-label` its
    /// accessible name and `data-title` its tooltip.
    pub fn translate(&self, root: &Node) {
        for node in root.find_all("[data-text],[data-label],[data-title]") {
            let message = |attribute| node.get_attribute(attribute).map(|key| self.get(&key));
            if let Some(text) = message("data-text") {
                node.set_text(&text);
            }
            if let Some(label) = message("data-label") {
                node.set("aria-label", &label);
            }
            if let Some(title) = message("data-title") {
                node.set("title", &title);
            }
        }
    }
}
