//! What the element class lends to the wasm.

use super::catalog::Catalog;
use super::deferred::after_update;
use super::dom::Node;
use super::js::{field, set_field, window};
use js_sys::{Array, Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, CustomEvent, CustomEventInit, ShadowRoot, Window};

#[wasm_bindgen]
extern "C" {
    /// The `Shell` of `www/element/mount.js`, which documents each member.
    #[derive(Clone)]
    pub type Shell;

    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Shell) -> ShadowRoot;
    #[wasm_bindgen(method, getter)]
    pub fn words(this: &Shell) -> Catalog;
    #[wasm_bindgen(method, js_name = wakeSaves)]
    pub fn wake_saves(this: &Shell);
    #[wasm_bindgen(method, getter, js_name = awaitsLink)]
    pub fn awaits_link(this: &Shell) -> bool;
    #[wasm_bindgen(method)]
    pub fn guard(this: &Shell, callback: &JsValue) -> Function;
    #[wasm_bindgen(method)]
    fn trust(this: &Shell, html: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = chooseLanguage)]
    pub fn choose_language(this: &Shell, setting: &str);
    #[wasm_bindgen(method)]
    pub fn sound(this: &Shell, name: &str, step: u8);
    #[wasm_bindgen(method, getter)]
    pub fn sharer(this: &Shell) -> Sharer;

    /// The class of `www/element/share.js`.
    pub type Sharer;

    #[wasm_bindgen(method, getter, js_name = isAvailable)]
    pub fn is_available(this: &Sharer) -> bool;
    #[wasm_bindgen(method)]
    pub fn prepare(this: &Sharer, board: Option<&web_sys::HtmlElement>, caption: &str);
    #[wasm_bindgen(method)]
    pub fn send(this: &Sharer, text: &str) -> js_sys::Promise;
}

impl Shell {
    /// The element itself.
    pub fn host(&self) -> Node {
        Node::from_js(self.root().host())
    }

    /// The window that shows the element. A page may have moved it to a frame or a popup.
    pub fn window(&self) -> Window {
        self.root()
            .owner_document()
            .and_then(|document| document.default_view())
            .unwrap_or_else(window)
    }

    /// Milliseconds, on the clock that events are stamped by.
    pub fn now(&self) -> f64 {
        self.window()
            .performance()
            .map_or(0.0, |performance| performance.now())
    }

    /// An object of that window's class, for what must not come from another window.
    pub fn construct<T: JsCast>(&self, class: &str, arguments: &Array) -> Option<T> {
        let class: Function = field(&self.window(), class).unchecked_into();
        Reflect::construct(&class, arguments)
            .ok()
            .map(JsCast::unchecked_into)
    }

    /// The outermost element in the shadow root.
    pub fn frame(&self) -> Node {
        Node::from_js(
            self.root()
                .first_element_child()
                .expect("the game is mounted"),
        )
    }

    /// The first element of `html`, which is our own markup.
    pub fn parse(&self, html: &str) -> Node {
        let holder = Node::create("div");
        set_field(&holder, "innerHTML", &self.trust(html));
        holder.find("*")
    }

    /// Styles the shadow root. A strict CSP forbids `<style>`, but allows this.
    pub fn adopt_styles(&self, css: &str) {
        let Some(sheet) = self.construct::<CssStyleSheet>("CSSStyleSheet", &Array::new()) else {
            return;
        };
        let _ = sheet.replace_sync(css);
        let sheets = self.root().adopted_style_sheets();
        let sheets = sheets.concat(&Array::of1(&sheet));
        set_field(&self.root(), "adoptedStyleSheets", &sheets);
    }

    /// Raises an event on the element, once the update is over.
    pub fn raise(&self, name: &'static str, detail: JsValue) {
        let host = self.host();
        after_update(move || {
            let init = CustomEventInit::new();
            init.set_bubbles(true);
            init.set_composed(true);
            init.set_detail(&detail);
            if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
                let _ = host.dispatch_event(&event);
            }
        });
    }
}
