//! The few things that this crate does to elements.
//!
//! These DOM calls fail only on a malformed name or selector, and ours are all literals. So they
//! return no `Result`.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().expect_throw("the games run in a window")
}

/// A descendant that the markup must have.
pub fn find(parent: &HtmlElement, selector: &str) -> HtmlElement {
    let found = parent.query_selector(selector).ok().flatten();
    found.expect_throw(selector).unchecked_into()
}

/// Makes a `<div>` at the end of `parent`.
pub fn add_child(parent: &HtmlElement) -> HtmlElement {
    let document = parent.owner_document().unwrap_throw();
    let child = document.create_element("div").ok().unwrap_throw();
    let _ = parent.append_child(&child);
    child.unchecked_into()
}

pub fn set_attribute(element: &HtmlElement, name: &str, value: &str) {
    let _ = element.set_attribute(name, value);
}

/// Adds or removes an attribute that has no value.
pub fn set_flag(element: &HtmlElement, name: &str, is_present: bool) {
    let _ = element.toggle_attribute_with_force(name, is_present);
}

/// A strict Content Security Policy forbids the `style` attribute, but allows this.
pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    let _ = element.style().set_property(property, value);
}
