//! The panel that sends a game, a challenge or a reply.

use super::control::Control;
use super::dialog::Dialog;
use crate::app::panels::message::PanelMessage;
use crate::app::panels::share::ShareScreen;
use crate::web::deferred::after_update;
use crate::web::dom::{Node, elements};
use tilecade_words::Text;

elements!(Elements {
    picture: ".picture",
    boast: ".boast",
    no_links: ".no-links",
});

elements!(Buttons {
    main: "[data-do=send]",
    copy: "[data-do=copy]",
});

pub fn read(control: &Control) -> Option<PanelMessage> {
    let is_download = control.0.is("[data-do=download]");
    is_download.then_some(PanelMessage::DownloadGame)
}

pub fn draw<G>(
    share: &ShareScreen<G>,
    can_share: bool,
    picture_of: fn(&G, &Dialog) -> Option<Node>,
    dialog: &Dialog,
) {
    let body = &dialog.body;
    let elements = Elements::of(body);
    let mut boast = dialog.words.say(&share.offer.boast);
    // A puzzle's task and a race's result do not name the game.
    let title = dialog.words.custom_title();
    if !boast.contains(&title) {
        boast = format!("{title} · {boast}");
    }
    elements.boast.update_text(&boast);
    elements.no_links.show(!share.has_link_base);
    if share.is_invitation {
        let note = body.find("[data-fill=note]");
        dialog.words.put(&note, &share.offer.note);
    } else {
        body.find("[data-do=challenge]").show(share.may_challenge);
    }
    match (body.try_find(".sendable"), &share.link) {
        (Some(sendable), Some(link)) => {
            sendable.find("input").update_value(link);
            draw_buttons(&sendable, can_share, dialog);
        }
        (Some(sendable), None) => {
            let _ = sendable.replace_with_with_node_1(&dialog.instantiate("long-link"));
        }
        (None, _) => {}
    }
    if dialog.is_fresh {
        let board = match picture_of(&share.offer.game, dialog) {
            Some(picture) => Some(elements.picture.add(picture).find(".board")),
            // A game that draws no picture of its own has one only while it is on the screen.
            None if share.is_on_screen => Some(dialog.shell.frame().find(".board")),
            None => None,
        };
        // Beside a picture, an invitation's link would be only its caption, which several apps drop.
        let board = if share.is_invitation { None } else { board };
        prepare_sheet(board, boast, dialog);
    }
}

/// Copying is always offered: by the main button where there is no share sheet, or else beside it.
fn draw_buttons(sendable: &Node, can_share: bool, dialog: &Dialog) {
    let buttons = Buttons::of(sendable);
    let main_label = if can_share {
        Text::Share
    } else {
        Text::CopyLink
    };
    dialog.words.put_text(&buttons.main, main_label);
    buttons.copy.show(can_share);
}

/// The share sheet will get the field's text, after `caption` and with a picture of `board`.
fn prepare_sheet(board: Option<Node>, caption: String, dialog: &Dialog) {
    let sharer = dialog.shell.sharer();
    // The board has its size only once the panel is open.
    after_update(move || sharer.prepare(board.as_deref(), &caption));
}
