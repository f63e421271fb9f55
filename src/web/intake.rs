//! Takes in a file or text that is dropped on the game, pasted into it, picked, or given to a method.

use super::app::Link;
use super::controls::Territory;
use super::dom::window;
use super::handles::{Listeners, Task, claim};
use super::host::Host;
use super::playable::Playable;
use crate::message::Text;
use crate::session::Command;
use crate::session::input::Input;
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
        let file = data.as_ref().and_then(|data| data.files()?.item(0)).map(JsValue::from);
        let input = file.or_else(|| data?.get_data("text").ok().map(JsValue::from));
        link.update(|host| host.take_in(input.unwrap_or_default()));
    };
    let (take_paste, here) = (take.clone(), territory.clone());
    listeners.add(&territory.frame, "dragover", |event: Event| claim(&event));
    listeners.add(&territory.frame, "drop", move |event: DragEvent| take(&event, event.data_transfer()));
    listeners.add(&window(), "paste", move |event: ClipboardEvent| {
        if here.has_keyboard(&event) {
            take_paste(&event, event.clipboard_data());
        }
    });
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
    /// Imports a file or text. The panel opens only if there is something to explain.
    pub(super) fn take_in(&mut self, input: JsValue) {
        let Some(file) = input.dyn_ref::<Blob>() else { return self.import(bytes_of(&input)) };
        if let Err(error) = text::check_length(file.size() as usize) {
            return self.import(Err(error));
        }
        let link = self.cx.link.clone();
        self.reading = Some(Task::new(file.array_buffer(), move |read| {
            let bytes = read.map_err(|_| Error::new(Text::UnreadableFile)).and_then(|buffer| bytes_of(&buffer));
            link.update(|host| host.import(bytes));
        }));
    }

    fn import(&mut self, bytes: Result<Vec<u8>, Error>) {
        if let Err(error) = bytes.and_then(|bytes| self.cx.try_run(Command::Import(bytes))) {
            if !self.cx.panels.is_open() {
                self.input(Input::Files);
            }
            self.cx.panels.report_error(error);
        }
    }
}
