//! What surrounds either small game: its shadow root, its score, its attributes and its events.

use super::dom::{find, set_attribute, window};
use super::swipes::{self, Strokes};
use super::{Listener, keys};
use crate::input::Key;
use crate::options::{Options, Problem};
use crate::{Direction, Seed};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, CustomEvent, CustomEventInit, Event, EventTarget, HtmlElement};
use web_sys::{ShadowRoot, ShadowRootInit, ShadowRootMode};

/// What one game puts in the frame.
pub struct Look {
    /// What a screen reader calls the board.
    pub label: &'static str,
    pub markup: &'static str,
    pub styles: &'static str,
}

pub struct Frame {
    /// The page's element.
    host: HtmlElement,
    /// The outermost element in its shadow root.
    pub root: HtmlElement,
}

impl Frame {
    /// Fills the host's shadow root, unless the page has put a frame of its own there.
    pub fn new(host: &HtmlElement, look: &Look) -> Result<Self, JsValue> {
        let shadow = match host.shadow_root() {
            Some(shadow) => shadow,
            None => host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?,
        };
        let mut sheets = shadow.adopted_style_sheets();
        if shadow.query_selector(".frame:not(.small)")?.is_none() {
            sheets = Array::new();
            shadow.set_inner_html(include_str!("frame.html"));
            let board = find(&root_of(&shadow)?, ".board");
            board.set_inner_html(look.markup);
            set_attribute(&board, "aria-label", look.label);
        }
        // A strict Content Security Policy forbids `<style>`, but allows an adopted sheet.
        for styles in [include_str!("frame.css"), look.styles] {
            let sheet = CssStyleSheet::new()?;
            sheet.replace_sync(styles)?;
            sheets = sheets.concat(&Array::of1(&sheet));
        }
        shadow.set_adopted_style_sheets(&sheets);
        Ok(Self {
            host: host.clone(),
            root: root_of(&shadow)?,
        })
    }

    /// Gives the host's attributes to `read`, and tells of each that is bad or is among `unknown`.
    pub fn read_attributes<T>(&self, unknown: &[&str], read: impl FnOnce(&mut Options) -> T) -> T {
        let get = |name: &str| self.host.get_attribute(name);
        let mut attributes = Options::new(&get);
        let outcome = read(&mut attributes);
        for Problem { name, error } in attributes.problems {
            match name {
                Some(name) => self.complain(&format!("The {name} attribute was ignored. {error}")),
                None => self.complain(&format!("The attributes were ignored. {error}")),
            }
        }
        for name in unknown {
            if get(name).is_some_and(|value| !value.is_empty()) {
                self.complain(&format!(
                    "The {name} attribute was ignored. Only Tilecade's elements have it."
                ));
            }
        }
        outcome
    }

    fn complain(&self, sentence: &str) {
        if let Ok(Some(problems)) = self.root.query_selector(".problems") {
            let _ = problems.append_with_str_2(sentence, " ");
        }
        self.raise("game-error", &object(&[("message", sentence.into())]));
    }

    /// The `seed` attribute as it is now, or else a random seed.
    pub fn seed(&self) -> Seed {
        match self.host.get_attribute("seed") {
            Some(text) => Seed::from(text.as_str()),
            None => Seed(js_sys::Math::random().to_bits()),
        }
    }

    /// With `keys="page"` it hears the whole page, and otherwise only what is pressed while it has the focus.
    pub fn on_key(&self, on_key: impl Fn(Key) -> bool + 'static) -> Listener {
        let target: EventTarget = match self.host.get_attribute("keys").as_deref() {
            Some("page") => window().into(),
            _ => self.root.clone().into(),
        };
        keys::listen(&target, on_key)
    }

    /// With `fullpage` it feels the whole page, and otherwise only the board.
    pub fn on_swipe(
        &self,
        strokes: Strokes,
        on_swipe: impl Fn(Direction) + Clone + 'static,
    ) -> Vec<Listener> {
        let surface = match self.host.closest("html") {
            Ok(Some(page)) if self.host.has_attribute("fullpage") => page.unchecked_into(),
            _ => find(&self.root, ".stage"),
        };
        swipes::listen(&surface, strokes, on_swipe)
    }

    /// A page's own frame looks after its own buttons.
    pub fn on_new_game(&self, on_press: impl Fn() + 'static) -> Option<Listener> {
        let button = self.root.query_selector(".small button").ok()??;
        let board = find(&self.root, ".board");
        Some(Listener::new(&button, "click", move |_: Event| {
            // A stray Space must not press the button again.
            let _ = board.focus();
            on_press();
        }))
    }

    /// Shows the score, and beside it any news, such as the end of the game.
    pub fn show_score(&self, score: u64, news: &str) {
        self.show_text("[part=score]", &score.to_string());
        self.show_text(".small [part=result]", news);
    }

    fn show_text(&self, selector: &str, text: &str) {
        if let Ok(Some(element)) = self.root.query_selector(selector)
            && element.text_content().as_deref() != Some(text)
        {
            element.set_text_content(Some(text));
        }
    }

    /// The page's listeners run at once, and may call the game. So nothing may be borrowed.
    pub fn raise(&self, name: &str, detail: &JsValue) {
        let init = CustomEventInit::new();
        init.set_bubbles(true);
        init.set_composed(true);
        init.set_detail(detail);
        if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
            let _ = self.host.dispatch_event(&event);
        }
    }
}

fn root_of(shadow: &ShadowRoot) -> Result<HtmlElement, JsValue> {
    Ok(shadow
        .query_selector(".frame")?
        .unwrap_throw()
        .unchecked_into())
}

/// A plain JavaScript object.
pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object
}
