//! Takes in a file or text that is dropped on the game, pasted into it, picked, or given to a method.

use super::app::Link;
use super::controls::Territory;
use super::handles::{Listeners, Task, claim};
use super::host::Host;
use super::panels::{Files, PreviewPanel};
use super::playable::Playable;
use crate::message::Text;
use crate::{Error, text};
use js_sys::{ArrayBuffer, JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Event};

pub fn listen<G: Playable>(listeners: &mut Listeners, territory: &Territory, link: &Link<Host<G>>) {
    if !territory.shell.has_menu() {
        return;
    }
    let link = link.clone();
    let take = move |event: &Event, data: Option<DataTransfer>| {
        claim(event);
        let file = data
            .as_ref()
            .and_then(|data| data.files()?.item(0))
            .map(JsValue::from);
        let input = file.or_else(|| data?.get_data("text").ok().map(JsValue::from));
        link.update(|host| host.take_in(input.unwrap_or_default()));
    };
    let (take_paste, here) = (take.clone(), territory.clone());
    listeners.add(&territory.frame, "dragover", |event: Event| claim(&event));
    listeners.add(&territory.frame, "drop", move |event: DragEvent| {
        take(&event, event.data_transfer())
    });
    listeners.add(
        &territory.shell.window(),
        "paste",
        move |event: ClipboardEvent| {
            if here.has_keyboard(&event) {
                take_paste(&event, event.clipboard_data());
            }
        },
    );
}

/// Text or bytes. The length is checked before they are copied into wasm memory.
pub fn bytes_of(input: &JsValue) -> Result<Vec<u8>, Error> {
    if let Some(string) = input.dyn_ref::<JsString>() {
        text::check_length(string.length() as usize)?;
        return Ok(String::from(string).into_bytes());
    }
    if !ArrayBuffer::is_view(input) && !input.has_type::<ArrayBuffer>() {
        return Err(Error::new(Text::BadArgument));
    }
    let bytes = Uint8Array::new(input);
    text::check_length(bytes.length() as usize)?;
    Ok(bytes.to_vec())
}

impl<G: Playable> Host<G> {
    /// Shows what a file or text holds. Nothing changes until the player says so.
    pub(super) fn take_in(&mut self, input: JsValue) {
        if !input.is_object() {
            return self.preview(bytes_of(&input));
        }
        let file: &Blob = input.unchecked_ref();
        if let Err(error) = text::check_length(file.size() as usize) {
            return self.preview(Err(error));
        }
        let link = self.cx.link.clone();
        self.reading = Some(Task::new(file.array_buffer(), move |read| {
            let bytes = read
                .map_err(|_| Error::new(Text::UnreadableFile))
                .map(|it| Uint8Array::new(&it).to_vec());
            link.update(|host| host.preview(bytes));
        }));
    }

    fn preview(&mut self, bytes: Result<Vec<u8>, Error>) {
        match bytes.and_then(|input| {
            Ok(PreviewPanel {
                preview: self.cx.session.preview(&input)?,
                input,
            })
        }) {
            Ok(panel) => self.cx.open(Box::new(panel)),
            Err(error) => {
                // What the player has typed stays, for them to correct.
                if !self.cx.panels.shows::<Files>() {
                    self.cx.open(Box::new(Files));
                }
                self.cx.panels.report_error(error);
            }
        }
    }
}
