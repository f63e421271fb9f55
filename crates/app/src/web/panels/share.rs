//! Sharing: one main button, which opens the system's share sheet or else copies.

use super::{Answer, Control, Invitation, Panel, Reply, Sheet};
use crate::web::app::after_update;
use crate::web::dom::Node;
use crate::web::playable::Playable;
use tilecade::link::LONGEST_LINK;
use tilecade_words::{Phrase, Text, Value};

pub struct Share<G> {
    pub game: G,
}

/// It names no player, since a game that someone else sent can be shared too.
pub fn boast<G: Playable>(game: &G) -> Phrase {
    Text::Boast
        .with(Value::Count(game.progress().score))
        .with(G::TITLE)
}

impl<G: Playable> Panel<G> for Share<G> {
    fn template(&self) -> (&'static str, Text) {
        ("share", Text::PanelShare)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        let boast = sheet.words.say(self.game.boast());
        sheet.body.fill("boast", &boast);
        let board = match self.game.picture(sheet) {
            Some(picture) => Some(sheet.body.find(".picture").add(picture).find(".board")),
            // A game that draws no picture of its own has one only while it is on the screen.
            None if self.game == sheet.session.shown().game => {
                Some(sheet.shell.frame().find(".board"))
            }
            None => None,
        };
        sheet.offer(board, boast, Text::CopyLink);
        sheet.fill_link("game", &self.game.write_so_far());
        sheet
            .body
            .find("[data-do=challenge]")
            .show(sheet.session.may_challenge_with(&self.game));
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, _: &Sheet<G>) -> Answer<G> {
        if control.0.is("[data-do=challenge]") {
            return Ok(Reply::Open(Invitation::challenge(self.game.clone())));
        }
        Ok(Reply::Stay)
    }
}

impl<G: Playable> Sheet<'_, G> {
    pub fn link_base(&self) -> Option<String> {
        Some(
            self.shell
                .host()
                .get_attribute("link-base")?
                .split('#')
                .next()?
                .to_owned(),
        )
    }

    /// Fills the field with a link that opens `code`, or with the bare code if the page has not said where links go.
    pub fn fill_link(&self, field: &str, code: &str) {
        let link = self
            .link_base()
            .map_or_else(|| code.to_owned(), |base| format!("{base}#{code}"));
        self.body.find(".no-links").show(self.link_base().is_none());
        if link.len() <= LONGEST_LINK {
            self.body.field(field).input().set_value(&link);
        } else if let Some(group) = self.body.field(field).within(".copyable") {
            let offer = self.dialog.instantiate("long-link");
            offer.find("button").set("data-code", code);
            let _ = group.replace_with_with_node_1(&offer);
        }
    }

    /// Readies the main button. The share sheet gets its field's text, after `caption` and with a picture of `board`.
    /// Copying is always offered: by the main button where there is no share sheet, or else beside it.
    pub fn offer(&self, board: Option<Node>, caption: String, copy_label: Text) {
        let sharer = self.shell.sharer();
        let main_label = if sharer.is_available() {
            Text::Share
        } else {
            copy_label
        };
        self.body
            .find("[data-do=send]")
            .set_text(&self.words.say(main_label));
        let copy = self.body.find(".sendable [data-do=copy]");
        copy.set_text(&self.words.say(copy_label));
        copy.show(sharer.is_available());
        // The board has its size only once the panel is open.
        after_update(move || sharer.prepare(board.as_deref(), &caption));
    }
}
