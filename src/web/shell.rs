//! What the element class lends to the wasm, and the events that go back out.

use super::app::after_update;
use super::dom::Node;
use js_sys::{Function, Map, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, ShadowRoot};

#[wasm_bindgen]
extern "C" {
    /// The `Shell` of `www/element/mount.js`, which documents each member.
    #[derive(Clone)]
    pub type Shell;

    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Shell) -> ShadowRoot;
    #[wasm_bindgen(method, getter)]
    pub fn memory(this: &Shell) -> Map;
    #[wasm_bindgen(method, getter, js_name = hasMenu)]
    pub fn has_menu(this: &Shell) -> bool;
    #[wasm_bindgen(method)]
    pub fn guard(this: &Shell, callback: &JsValue) -> Function;
    #[wasm_bindgen(method)]
    pub fn trust(this: &Shell, html: &str) -> JsValue;
    #[wasm_bindgen(method, js_name = chooseLanguage)]
    pub fn choose_language(this: &Shell, setting: &str);
    #[wasm_bindgen(method, js_name = openMenu)]
    pub fn open_menu(this: &Shell, panel: &str, input: &JsValue);
}

impl Shell {
    /// The element itself.
    pub fn host(&self) -> Node {
        Node::from_js(self.root().host())
    }

    /// Raises an event on the element, once the update is over.
    pub fn emit(&self, name: &'static str, detail: JsValue) {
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

/// A plain JavaScript object.
pub fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        set_field(&object, name, value);
    }
    object
}

pub fn set_field(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &JsValue::from_str(name), value);
}
