//! Getting text out of and into the browser: the clipboard, downloads and files.

use crate::web::dom::{Node, window};
use crate::web::words::Words;
use crate::{Error, text};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, Url};

/// Copies the field, and says in `outcome` how it went. The text is left selected, so that the
/// player can copy it themselves where the clipboard is denied.
pub fn copy(field: &Node, outcome: Node, words: Words) {
    field.input().select();
    let clipboard = window().navigator().clipboard();
    let written = (!clipboard.is_undefined()).then(|| clipboard.write_text(&field.input().value()));
    spawn_local(async move {
        let copied = if let Some(written) = written { JsFuture::from(written).await.is_ok() } else { false };
        outcome.flag("data-error", false);
        outcome.set_text(&words.get(if copied { "copied" } else { "copy-yourself" }));
    });
}

pub fn download(name: &str, bytes: &[u8]) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)));
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    let link = Node::create("a");
    link.set("href", &url);
    link.set("download", name);
    link.click();
    // Safari starts reading the URL only after the click has returned.
    let revoke = Closure::once_into_js(move || _ = Url::revoke_object_url(&url));
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(revoke.unchecked_ref(), 10_000);
}

/// Calls `done` later, with the file's bytes. A file that is too large is not read at all.
pub fn read_file(file: Blob, done: impl FnOnce(Result<Vec<u8>, Error>) + 'static) {
    spawn_local(async move {
        let read = async {
            text::check_length(file.size() as usize)?;
            let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Error::new("unreadable-file"))?;
            Ok(Uint8Array::new(&buffer).to_vec())
        };
        done(read.await);
    });
}
