//! Sharing: one main button, which opens the system's share sheet or else copies.

use super::{Answer, Control, Panel, Reply, Sheet};
use crate::message::{Message, Text, Value};
use crate::session::Invitation;
use crate::web::app::after_update;
use crate::web::dom::Node;
use crate::web::playable::Playable;

/// Firefox opens no longer address, and Chrome none of over twice that.
const LONGEST_LINK: usize = 1 << 20;

pub struct Share<G> {
    pub game: G,
    invitation: Option<Invitation>,
}

impl<G: Playable> Share<G> {
    pub fn of(game: G) -> Self {
        Self {
            game,
            invitation: None,
        }
    }

    pub fn inviting(game: G, invitation: Invitation) -> Box<Self> {
        Box::new(Self {
            game,
            invitation: Some(invitation),
        })
    }
}

pub fn boast<G: Playable>(game: &G) -> Message {
    Text::Boast
        .with(Value::Count(game.progress().score))
        .with(G::TITLE)
}

impl<G: Playable> Panel<G> for Share<G> {
    fn template(&self) -> (&'static str, Text) {
        match self.invitation {
            None => ("share", Text::PanelShare),
            Some(Invitation::Race) => ("invite", Text::Challenge),
            Some(Invitation::Reply) => ("invite", Text::SendResult),
        }
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        let Self { game, invitation } = self;
        let dare = (*invitation == Some(Invitation::Race)).then(|| Text::Dare.into());
        let boast = sheet
            .words
            .sentences([game.boast()].into_iter().chain(dare).collect());
        let picture = game
            .picture(sheet)
            .map(|picture| sheet.body.find(".picture").add(picture));
        sheet.body.fill("boast", &boast);
        sheet.offer(
            Some(
                picture
                    .unwrap_or_else(|| sheet.shell.frame())
                    .find(".board"),
            ),
            boast,
        );
        sheet.fill_link(
            "game",
            &invitation.map_or_else(|| game.write_so_far(), |invitation| invitation.code(game)),
        );
        match invitation {
            None => sheet
                .body
                .find("[data-do=challenge]")
                .show(sheet.session.may_challenge_with(game)),
            Some(Invitation::Race) => sheet
                .body
                .fill("note", &sheet.words.say(Text::ChallengeNote)),
            Some(Invitation::Reply) => sheet.body.fill("note", &sheet.words.say(Text::ReplyNote)),
        }
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, _: &Sheet<G>) -> Answer<G> {
        let challenges = control.0.is("[data-do=challenge]");
        Ok(if challenges {
            Reply::Open(Self::inviting(self.game.clone(), Invitation::Race))
        } else {
            Reply::Stay
        })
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
    pub fn offer(&self, board: Option<Node>, caption: String) {
        let sharer = self.shell.sharer();
        let label = if sharer.is_available() {
            Text::Share
        } else if board.is_some() {
            Text::CopyLink
        } else {
            Text::Copy
        };
        self.body
            .find("[data-do=send]")
            .set_text(&self.words.say(label));
        // The board has its size only once the panel is open.
        after_update(move || sharer.prepare(board.as_deref(), &caption));
    }
}
