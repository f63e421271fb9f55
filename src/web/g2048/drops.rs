//! Hands a file or text that is dropped on the game, or pasted into it, to the import panel.

use crate::web::controls::Territory;
use crate::web::dom::window;
use crate::web::handles::{Listeners, claim};
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, DragEvent, Event};

pub fn listen(territory: &Territory) -> Listeners {
    let mut listeners = Listeners::new(&territory.shell);
    for name in ["dragover", "drop", "paste"] {
        let here = territory.clone();
        let listener = move |event: Event| {
            let is_ours = if name == "paste" { here.has_keyboard(&event) } else { here.shell.has_menu() };
            if !is_ours {
                return;
            }
            claim(&event);
            if name != "dragover" {
                // The data can be read only now, and the panels may have yet to load.
                here.shell.open_menu("import", &transferred(&event).unwrap_or_default());
            }
        };
        if name == "paste" {
            listeners.add(&window(), name, listener)
        } else {
            listeners.add(&territory.frame, name, listener)
        }
    }
    listeners
}

/// The file, or else the text, that a drop or a paste carries.
fn transferred(event: &Event) -> Option<JsValue> {
    let dropped = event.unchecked_ref::<DragEvent>().data_transfer();
    let data = dropped.or_else(|| event.unchecked_ref::<ClipboardEvent>().clipboard_data())?;
    let file = data.files().and_then(|files| files.item(0));
    file.map(JsValue::from).or_else(|| data.get_data("text").ok().map(JsValue::from))
}
