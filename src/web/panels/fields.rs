//! Filling in a panel, and reading its form fields.

use crate::web::dom::Node;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

impl Node {
    /// Sets the text of the descendant with that `data-fill`.
    pub fn fill(&self, name: &str, text: &str) {
        self.find(&format!("[data-fill={name}]")).set_text(text);
    }

    pub fn field(&self, name: &str) -> Self {
        self.find(&format!("[name={name}]"))
    }

    /// `<select>` and `<textarea>` have the same `value` as `<input>`, so this serves for all three.
    pub fn input(&self) -> &HtmlInputElement {
        self.unchecked_ref()
    }

    /// The value of the checked radio button with that name, or nothing.
    pub fn chosen(&self, name: &str) -> String {
        self.try_find(&format!("[name={name}]:checked")).map(|radio| radio.input().value()).unwrap_or_default()
    }

    /// Checks the radio button with that name and value. Returns whether there is one.
    pub fn choose(&self, name: &str, value: &str) -> bool {
        let radio = self.find_all(&format!("[name={name}]")).into_iter().find(|radio| radio.input().value() == value);
        radio.inspect(|radio| radio.input().set_checked(true)).is_some()
    }
}
