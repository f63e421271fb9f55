//! Getting text out of the browser: the clipboard, and downloads.

use super::dom::Node;
use super::js::window;
use super::shell::Shell;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Url};

/// The field that has the text is left selected, so that the player can copy it themselves where the clipboard is denied.
pub fn copy(shell: &Shell, text: &str) -> Promise {
    for field in shell.frame().find_all(".copyable :is(input,textarea)") {
        if field.input().value() == text {
            field.input().select();
            break;
        }
    }
    let clipboard = shell.window().navigator().clipboard();
    if clipboard.is_undefined() {
        return Promise::reject(&clipboard);
    }
    clipboard.write_text(text)
}

pub fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else {
        return;
    };
    let link = Node::create("a");
    link.set("href", &url);
    link.set("download", name);
    link.click();
    // Safari starts reading the URL only after the click has returned.
    let revoke = Closure::once_into_js(move || _ = Url::revoke_object_url(&url));
    let _ = window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(revoke.unchecked_ref(), 10_000);
}
