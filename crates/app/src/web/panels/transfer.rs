//! Getting text out of the browser: the clipboard, and downloads.

use crate::web::dom::{Node, window};
use crate::web::handles::Task;
use crate::web::shell::Shell;
use js_sys::{Array, Promise, Uint8Array};
use tilecade_words::Text;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Url};

/// Copies the field, and says how it went. The text is left selected, so that the player can copy
/// it themselves where the clipboard is denied.
pub fn copy(shell: &Shell, field: &Node, report: impl FnOnce(Text) + 'static) -> Task {
    field.input().select();
    let clipboard = shell.window().navigator().clipboard();
    let written = if clipboard.is_undefined() {
        Promise::reject(&clipboard)
    } else {
        clipboard.write_text(&field.input().value())
    };
    Task::new(written, |outcome| {
        report(if outcome.is_ok() {
            Text::Copied
        } else {
            Text::CopyYourself
        })
    })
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
