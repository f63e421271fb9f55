//! Every way in for a game from outside: the method, files, pasted text, links and the original's save.
//! Each reads and replays all of its input before it changes anything.

use super::{Menu, backup};
use crate::g2048::formats::{self, original};
use crate::g2048::{Fours, Rules};
use crate::web::dom::Node;
use crate::web::fresh_seed;
use crate::web::g2048::library::{ORIGINAL_ANSWERED, best_key};
use crate::web::g2048::saved::Saved;
use crate::web::g2048::slot::Slot;
use crate::web::panels::read_file;
use crate::web::store::local_storage;
use crate::{Error, rng, text};
use js_sys::{ArrayBuffer, JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

impl Menu {
    /// The argument of `importGame`. Its length is checked before it is copied into wasm memory.
    pub(super) fn import_argument(&mut self, input: &JsValue) -> Result<(), Error> {
        if let Some(string) = input.dyn_ref::<JsString>() {
            text::check_length(string.length() as usize)?;
            return self.import(input.as_string().unwrap_or_default().as_bytes());
        }
        if !ArrayBuffer::is_view(input) && !input.has_type::<ArrayBuffer>() {
            return Err(Error::new("bad-argument"));
        }
        let bytes = Uint8Array::new(input);
        text::check_length(bytes.length() as usize)?;
        self.import(&bytes.to_vec())
    }

    /// A drop or a paste on the game. The panel opens only if there is something to explain.
    pub(super) fn import_transferred(&mut self, input: JsValue) {
        match input.dyn_into::<Blob>() {
            Ok(file) => self.import_file(file),
            Err(text) => {
                let outcome = self.import_argument(&text);
                self.explain(outcome);
            }
        }
    }

    pub(super) fn import_picked_file(&self, picker: &Node) {
        if let Some(file) = picker.input().files().and_then(|files| files.item(0)) {
            self.import_file(file.into());
        }
        // Picking the same file again must count as a change.
        picker.input().set_value("");
    }

    pub(super) fn import_typed_text(&mut self) -> Result<(), Error> {
        self.import(self.dialog.body.find("textarea").input().value().as_bytes())
    }

    fn import_file(&self, file: Blob) {
        let link = self.link.clone();
        read_file(file, move |bytes| {
            link.update(|menu| {
                let outcome = bytes.and_then(|bytes| menu.import(&bytes));
                menu.explain(outcome);
            });
        });
    }

    fn explain(&mut self, outcome: Result<(), Error>) {
        if outcome.is_err() && self.dialog.panel != "files" {
            self.dialog.show("files");
        }
        self.report(outcome);
    }

    fn import(&mut self, bytes: &[u8]) -> Result<(), Error> {
        let text = text::tidy(&text::decode(bytes)?);
        if backup::recognises(&text) {
            return self.restore_backup(&text);
        }
        let mut saved = self.read_game(bytes)?;
        // Links come from other people, and anyone can type a board code full of large tiles.
        let is_position = saved.game.setup().start.is_some() && saved.game.setup().spawns.is_empty();
        saved.facts.unranked = text.contains('#') || is_position && !text.starts_with('{');
        self.resume_or_start(Slot::Own(saved.game.rules()), saved);
        Ok(())
    }

    fn read_game(&self, bytes: &[u8]) -> Result<Saved, Error> {
        let fours = self.port.position().map_or(Fours::default(), |(_, fours)| fours);
        formats::import(bytes, fours, fresh_seed()).map(Saved::new)
    }

    /// Opens a link beside the player's own game. An empty link goes back to that game.
    pub(super) fn visit(&self, link: &str) -> Result<(), Error> {
        let payload = text::link_payload(&text::tidy(link)).to_owned();
        if payload.is_empty() {
            if self.port.current_slot() == Slot::Visit {
                self.port.leave();
            }
            return Ok(());
        }
        let mut saved = self.read_game(link.as_bytes())?;
        // The same link is the same game, so a reload keeps what the visitor has played since.
        (saved.facts.id, saved.facts.unranked) = (rng::hash(payload.as_bytes()), true);
        // The point of a finished game's link is its board, so no message covers it.
        saved.facts.end_dismissed = saved.game.is_over();
        self.resume_or_start(Slot::Visit, saved);
        Ok(())
    }

    /// Reads the original game's two keys, and leaves them as they are.
    pub(super) fn import_original_save(&self) -> Result<(), Error> {
        let read = |key| local_storage()?.get_item(key).ok()?;
        let (store, rules) = (self.dialog.store(), Rules { fours: Fours::Tenth, ..Rules::default() });
        let game = read("gameState").map(|json| original::read(&json, fresh_seed())).transpose();
        // The best score stands alone, so it comes over even if the game is damaged.
        let rules = game.iter().flatten().next().map_or(rules, |game| game.rules());
        store.raise(&best_key(rules, false), read("bestScore").and_then(|best| best.trim().parse().ok()).unwrap_or(0));
        store.set(ORIGINAL_ANSWERED, "taken");
        self.port.refresh();
        self.port.play(Slot::Own(rules), game?.map(Saved::new).as_ref());
        Ok(())
    }
}
