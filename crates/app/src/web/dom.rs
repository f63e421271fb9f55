//! A small face on web-sys for the few things that we do to elements.
//!
//! These DOM calls fail only on a malformed name or selector, and ours are all literals. So the
//! methods here return no `Result`, and a slip shows up in the tests.

use super::app::after_update;
use super::shell::{Shell, field, set_field};
use js_sys::Array;
use std::str::FromStr;
use wasm_bindgen::prelude::*;
use web_sys::{
    CssStyleSheet, Document, Event, FocusOptions, HtmlElement, HtmlTemplateElement, MediaQueryList,
    Window,
};
use web_sys::{HtmlInputElement, ShadowRoot};

/// The window that the script runs in. `Shell::window` is the one that shows the game.
pub fn window() -> Window {
    web_sys::window().expect("the games run in a window")
}

fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn matches_media(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

/// Styles the shadow root. A strict CSP forbids `<style>`, but allows this.
pub fn adopt_styles(shell: &Shell, css: &str) {
    let Some(sheet) = shell.construct::<CssStyleSheet>("CSSStyleSheet", &Array::new()) else {
        return;
    };
    let _ = sheet.replace_sync(css);
    set_field(
        &shell.root(),
        "adoptedStyleSheets",
        &shell
            .root()
            .adopted_style_sheets()
            .concat(&Array::of1(&sheet)),
    );
}

/// An element.
#[derive(Clone, PartialEq)]
pub struct Node(HtmlElement);

impl std::ops::Deref for Node {
    type Target = HtmlElement;

    fn deref(&self) -> &HtmlElement {
        &self.0
    }
}

impl Node {
    pub fn from_js(element: impl JsCast) -> Self {
        Self(element.unchecked_into())
    }

    /// The first element of `html`, which is our own markup. Users' text goes through [`Self::set_text`].
    pub fn parse(shell: &Shell, html: &str) -> Self {
        let holder = Self::create("div");
        set_field(&holder, "innerHTML", &shell.trust(html));
        holder.find("*")
    }

    pub fn create(tag: &str) -> Self {
        Self::from_js(
            document()
                .create_element(tag)
                .expect_throw("the tag is valid"),
        )
    }

    /// Where the event really began, even inside a shadow root.
    pub fn origin_of(event: &Event) -> Option<Self> {
        let origin = event.composed_path().get(0);
        // `instanceof` would not know another window's elements.
        (field(&origin, "nodeType") == web_sys::Node::ELEMENT_NODE).then(|| Self::from_js(origin))
    }

    pub fn target_within(event: &Event, selector: &str) -> Option<Self> {
        Self::origin_of(event)?.within(selector)
    }

    pub fn is(&self, selector: &str) -> bool {
        self.matches(selector) == Ok(true)
    }

    /// The element whose shadow root this is in.
    pub fn shadow_host(&self) -> Option<Self> {
        Some(field(&self.get_root_node(), "host"))
            .filter(JsValue::is_object)
            .map(Self::from_js)
    }

    pub fn computed(&self, property: &str) -> String {
        let style = window().get_computed_style(self).ok().flatten();
        style
            .and_then(|style| style.get_property_value(property).ok())
            .unwrap_or_default()
    }

    /// A descendant that our markup is known to have.
    pub fn find(&self, selector: &str) -> Self {
        self.try_find(selector)
            .expect("the markup has this element")
    }

    pub fn try_find(&self, selector: &str) -> Option<Self> {
        self.query_selector(selector).ok()?.map(Self::from_js)
    }

    pub fn find_all(&self, selector: &str) -> Vec<Self> {
        let Ok(list) = self.query_selector_all(selector) else {
            return Vec::new();
        };
        (0..)
            .map_while(|index| list.item(index))
            .map(Self::from_js)
            .collect()
    }

    /// This element or its nearest ancestor that matches.
    pub fn within(&self, selector: &str) -> Option<Self> {
        self.closest(selector).ok()?.map(Self::from_js)
    }

    /// Adds `child` at the end, and returns it.
    pub fn add(&self, child: Self) -> Self {
        let _ = self.append_child(&child);
        child
    }

    /// A copy of the element inside this `<template>`.
    pub fn instantiate(&self) -> Self {
        let content = self
            .unchecked_ref::<HtmlTemplateElement>()
            .content()
            .first_element_child();
        let copy =
            content.and_then(|element| document().import_node_with_deep(&element, true).ok());
        Self::from_js(copy.expect("the template holds an element"))
    }

    pub fn set_text(&self, text: &str) {
        self.set_text_content(Some(text));
    }

    /// Like [`Self::set_text`], but an unchanged text costs no layout.
    pub fn update_text(&self, text: &str) {
        if self.text_content().as_deref() != Some(text) {
            self.set_text(text);
        }
    }

    pub fn set(&self, attribute: &str, value: &str) {
        let _ = self.set_attribute(attribute, value);
    }

    /// Like [`Self::set`], but an unchanged value costs no styling.
    pub fn update(&self, attribute: &str, value: &str) {
        if self.get_attribute(attribute).as_deref() != Some(value) {
            self.set(attribute, value);
        }
    }

    /// Adds or removes a boolean attribute.
    pub fn flag(&self, attribute: &str, present: bool) {
        let _ = self.toggle_attribute_with_force(attribute, present);
    }

    /// Shows or hides it. Hiding a focused element would drop the focus, so callers move that first.
    pub fn show(&self, shown: bool) {
        self.flag("hidden", !shown);
    }

    /// Sets a style through the CSSOM, which a strict CSP allows.
    pub fn set_style(&self, property: &str, value: &str) {
        let _ = self.style().set_property(property, value);
    }

    pub fn set_number(&self, property: &str, value: usize) {
        self.set_style(property, &value.to_string());
    }

    /// Sets the text of the descendant with that `data-fill`.
    pub fn fill(&self, name: &str, text: &str) {
        self.find(&format!("[data-fill={name}]")).set_text(text);
    }

    /// The form control with that name.
    pub fn field(&self, name: &str) -> Self {
        self.find(&format!("[name={name}]"))
    }

    /// `<select>` and `<textarea>` have the same `value` as `<input>`, so this serves for all three.
    pub fn input(&self) -> &HtmlInputElement {
        self.unchecked_ref()
    }

    /// The attribute of this element, or of its nearest ancestor that has it.
    pub fn inherited<T: FromStr>(&self, attribute: &str) -> Option<T> {
        self.within(&format!("[{attribute}]"))?
            .get_attribute(attribute)?
            .parse()
            .ok()
    }

    /// Whether the focus is on it, or inside it.
    pub fn holds_focus(&self) -> bool {
        self.contains(
            self.get_root_node()
                .unchecked_ref::<ShadowRoot>()
                .active_element()
                .as_deref(),
        )
    }

    /// Plays its CSS animation from the start. Putting a node back does that with no forced layout.
    pub fn replay_animation(&self) {
        if let Some(parent) = self.parent_node() {
            let _ = parent.append_child(self);
        }
    }

    /// Takes the focus once the update is over.
    pub fn focus_soon(&self) {
        let node = self.clone();
        after_update(move || {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = node.focus_with_options(&options);
        });
    }
}
