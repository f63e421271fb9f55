//! Takes in a file or text that is dropped on the game, pasted into it, picked, or given to a method.

use super::app::Link;
use super::controls::Territory;
use super::handles::{Listeners, Task, claim};
use super::host::Host;
use super::panels::{Files, PreviewPanel, RestorePanel, download};
use super::playable::Playable;
use crate::session::backup::{Contents, file};
use crate::session::{Command, Event as SessionEvent};
use js_sys::{ArrayBuffer, JsString, Uint8Array};
use std::rc::Rc;
use tilecade_words::{Error, Text};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Event};

pub fn listen<G: Playable>(listeners: &mut Listeners, territory: &Territory, link: &Link<Host<G>>) {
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
    let take_paste = take.clone();
    let here = territory.clone();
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

impl<G: Playable> Host<G> {
    /// Shows what a file or text holds. Nothing changes until the player says so.
    pub(super) fn take_in(&mut self, input: JsValue) {
        if !input.is_object() {
            return self.preview(bytes_of(&input));
        }
        let file: &Blob = input.unchecked_ref();
        if let Err(error) = file::check_length(file.size() as usize) {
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
        if let Err(error) = bytes.and_then(|input| self.try_preview(input)) {
            self.open_files();
            self.cx.panels.report_error(error);
        }
    }

    fn try_preview(&mut self, input: Vec<u8>) -> Result<(), Error> {
        if let Some(contents) = Contents::of_backup(&input, self.cx.session.platform().games)? {
            self.open_files();
            return self.cx.try_run(Command::CheckBackup(Rc::new(contents)));
        }
        let preview = self.cx.session.preview(&input)?;
        self.cx.open(Box::new(PreviewPanel { preview, input }));
        Ok(())
    }

    /// If it is open already, what the player has typed stays, for them to correct.
    fn open_files(&mut self) {
        if !self.cx.panels.shows::<Files>() {
            self.cx.open(Box::new(Files));
        }
    }

    pub(super) fn follow_backup(&mut self, event: &SessionEvent<G>) {
        // If the player has left the panel, they have thought better of restoring.
        let is_wanted = self.cx.panels.shows::<Files>();
        match event {
            SessionEvent::BackupMade { file, is_whole } => {
                download("tilecade-backup.json", file.as_bytes());
                if !is_whole {
                    self.cx.panels.report_error(Error::new(Text::BackupPartial));
                }
            }
            SessionEvent::BackupChecked {
                contents,
                new_games,
            } if is_wanted => {
                self.cx.open(Box::new(RestorePanel {
                    contents: contents.clone(),
                    new_games: *new_games,
                }));
            }
            SessionEvent::BackupRefused(error) if is_wanted => {
                self.cx.panels.report_error(error.clone());
            }
            _ => {}
        }
    }
}
