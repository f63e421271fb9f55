//! A small face on web-sys for the few things that we do to elements.
//!
//! These DOM calls fail only on a malformed name or selector, and ours are all literals. So the
//! methods here return no `Result`, and a slip shows up in the tests.

use super::deferred::after_update;
use super::js::{field, window};
use std::str::FromStr;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Event, HtmlElement, HtmlInputElement, ShadowRoot};

/// Markup or styles, by their paths in the checkout. A release build gets minified copies.
macro_rules! asset {
    ($($path:literal),+) => {
        concat!($(include_str!(concat!(env!("TILECADE_ASSETS"), "/", $path))),+)
    };
}
pub(super) use asset;

/// Declares a struct of a template's elements, each with its selector. Its `of` finds them all in a copy.
macro_rules! elements {
    ($name:ident { $($field:ident: $selector:literal,)+ }) => {
        struct $name {
            $($field: $crate::web::dom::Node,)+
        }

        impl $name {
            fn of(root: &$crate::web::dom::Node) -> Self {
                Self { $($field: root.find($selector),)+ }
            }
        }
    };
}
pub(super) use elements;

#[wasm_bindgen(raw_module = "../element/guest.js")]
extern "C" {
    // With `catch` it goes through the glue, from which the release build takes every import.
    #[wasm_bindgen(catch, js_name = focusInPlace)]
    fn focus_in_place(element: &HtmlElement) -> Result<(), JsValue>;
}

fn document() -> Document {
    window().document().expect("a window has a document")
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
        let host = field(&self.get_root_node(), "host");
        host.is_object().then(|| Self::from_js(host))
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

    /// A copy of what is inside this `<template>`.
    pub fn copy_content(&self) -> Self {
        let content = field(self, "content").unchecked_into();
        let copy = document().import_node_with_deep(&content, true);
        Self::from_js(copy.expect_throw("a template has content"))
    }

    /// A copy of the element inside this `<template>`.
    pub fn instantiate(&self) -> Self {
        self.copy_content().find("*")
    }

    /// Gives it that many children, and returns them. Those that it has stay, so that none loses the focus or a click.
    pub fn keep_children(&self, count: usize, make: &dyn Fn() -> Self) -> Vec<Self> {
        let mut children = self.find_all(":scope > *");
        while children.len() < count {
            children.push(self.add(make()));
        }
        for extra in children.drain(count..) {
            extra.discard();
        }
        children
    }

    /// Users' text only ever goes through here, so it stays text.
    pub fn set_text(&self, text: &str) {
        self.set_text_content(Some(text));
    }

    /// Like [`Self::set_text`], but an unchanged text costs no layout, and a changed one keeps its node.
    pub fn update_text(&self, text: &str) {
        if self.text_content().as_deref() == Some(text) {
            return;
        }
        let is_plain = self.first_element_child().is_none() && !text.is_empty();
        match self.first_child() {
            Some(node) if is_plain && node.next_sibling().is_none() => {
                node.set_node_value(Some(text));
            }
            _ => self.set_text(text),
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

    /// Sets an attribute such as `aria-pressed` to `true` or `false`.
    pub fn set_state(&self, attribute: &str, is_on: bool) {
        self.update(attribute, if is_on { "true" } else { "false" });
    }

    /// Shows or hides it. Returns whether it has just appeared.
    pub fn show(&self, is_shown: bool) -> bool {
        if self.hidden() != is_shown {
            return false;
        }
        if !is_shown {
            self.pass_focus_on();
        }
        self.flag("hidden", !is_shown);
        is_shown
    }

    /// Takes it out of the page.
    pub fn discard(&self) {
        self.pass_focus_on();
        self.remove();
    }

    /// The focus must not vanish with the element that has it. Unless something else has taken it by the end of
    /// the update, it goes to the panel's heading, or to the board.
    fn pass_focus_on(&self) {
        if !self.holds_focus() {
            return;
        }
        let heir = match (self.within("dialog"), self.within(".frame")) {
            (Some(dialog), _) => dialog.find("h2"),
            (None, Some(frame)) => frame.find(".board"),
            (None, None) => return,
        };
        let node = self.clone();
        after_update(move || {
            if node.holds_focus() || heir.focused_element().is_none() {
                heir.focus_now();
            }
        });
    }

    /// Sets a style through the CSSOM, which a strict CSP allows.
    pub fn set_style(&self, property: &str, value: &str) {
        let _ = self.style().set_property(property, value);
    }

    pub fn set_number(&self, property: &str, value: usize) {
        self.set_style(property, &value.to_string());
    }

    /// `<select>` and `<textarea>` have the same `value` as `<input>`, so this serves for all three.
    pub fn input(&self) -> &HtmlInputElement {
        self.unchecked_ref()
    }

    /// A field's text, left alone if it is unchanged, so that the caret and the selection stay.
    pub fn update_value(&self, value: &str) {
        if self.input().value() != value {
            self.input().set_value(value);
        }
    }

    /// The attribute of this element, or of its nearest ancestor that has it.
    pub fn inherited<T: FromStr>(&self, attribute: &str) -> Option<T> {
        self.within(&format!("[{attribute}]"))?
            .get_attribute(attribute)?
            .parse()
            .ok()
    }

    /// What has the focus, if anything in this element's shadow root has.
    pub fn focused_element(&self) -> Option<Self> {
        let root: ShadowRoot = self.get_root_node().unchecked_into();
        root.active_element().map(Self::from_js)
    }

    /// Whether the focus is on it, or inside it.
    pub fn holds_focus(&self) -> bool {
        let focused = self.focused_element();
        focused.is_some_and(|focused| self.contains(Some(&focused)))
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
        after_update(move || node.focus_now());
    }

    pub fn focus_now(&self) {
        let _ = focus_in_place(self);
    }
}
