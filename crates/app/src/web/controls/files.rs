//! Files and texts that are dropped on the game, pasted into it, or picked.

use super::scope::InputScope;
use crate::app::message::Message;
use crate::app::playable::Playable;
use crate::session::backup::file;
use crate::web::dom::Node;
use crate::web::handles::{Listeners, Task, claim};
use crate::web::sender::Sender;
use js_sys::{ArrayBuffer, JsString, Uint8Array};
use std::cell::Cell;
use std::rc::Rc;
use tilecade_words::{Error, Text};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Event};

pub fn listen<G: Playable>(listeners: &mut Listeners, scope: &InputScope, sender: &Sender<G>) {
    let reader = Rc::new(Reader {
        sender: sender.clone(),
        reading: Cell::new(None),
    });
    listeners.add(&scope.frame, "dragover", |event: Event| claim(&event));
    let dropped = reader.clone();
    listeners.add(&scope.frame, "drop", move |event: DragEvent| {
        claim(&event);
        dropped.read_transfer(event.data_transfer());
    });
    let pasted = reader.clone();
    let here = scope.clone();
    listeners.add(
        &scope.shell.window(),
        "paste",
        move |event: ClipboardEvent| {
            if here.has_keyboard(&event) {
                claim(&event);
                pasted.read_transfer(event.clipboard_data());
            }
        },
    );
    listeners.add(&scope.frame, "input", move |event: Event| {
        if let Some(picker) = Node::target_within(&event, "[type=file]")
            && let Some(file) = picker.input().files().and_then(|files| files.item(0))
        {
            // Picking the same file again must count as a change.
            picker.input().set_value("");
            reader.read_file(&file);
        }
    });
}

struct Reader<G: Playable> {
    sender: Sender<G>,
    /// A later file takes the place of one that is still being read.
    reading: Cell<Option<Task>>,
}

impl<G: Playable> Reader<G> {
    fn read_transfer(&self, data: Option<DataTransfer>) {
        let Some(data) = data else {
            return;
        };
        if let Some(file) = data.files().and_then(|files| files.item(0)) {
            return self.read_file(&file);
        }
        let text = data.get_data("text").unwrap_or_default();
        self.sender.send(Message::Received(Ok(text.into_bytes())));
    }

    fn read_file(&self, file: &Blob) {
        let sender = self.sender.clone();
        if let Err(error) = file::check_length(file.size() as usize) {
            sender.send(Message::Received(Err(error)));
            return;
        }
        let task = Task::new(file.array_buffer(), move |read| {
            sender.send(Message::Received(match read {
                Ok(buffer) => Ok(Uint8Array::new(&buffer).to_vec()),
                Err(_) => Err(Error::new(Text::UnreadableFile)),
            }));
        });
        self.reading.set(Some(task));
    }
}

/// Text or bytes that a method is given. The length is checked before they are copied into wasm memory.
pub fn bytes_of(input: &JsValue) -> Result<Vec<u8>, Error> {
    if let Some(string) = input.dyn_ref::<JsString>() {
        file::check_length(string.length() as usize)?;
        return Ok(String::from(string).into_bytes());
    }
    if !ArrayBuffer::is_view(input) && !input.has_type::<ArrayBuffer>() {
        return Err(Error::new(Text::BadArgument));
    }
    let bytes = Uint8Array::new(input);
    file::check_length(bytes.length() as usize)?;
    Ok(bytes.to_vec())
}
