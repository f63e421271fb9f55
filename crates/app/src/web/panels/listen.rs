//! Turns what happens in the dialog into calls to its panel. A button names its action with `data-do`.

use super::open::consult;
use super::{Control, Reply, download};
use crate::web::app::Link;
use crate::web::dom::Node;
use crate::web::handles::Listeners;
use crate::web::host::Host;
use crate::web::playable::Playable;
use crate::web::shell::Shell;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// What any panel's button may do.
#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Close,
    Copy,
    Send,
    Download,
}

pub fn listen<G: Playable>(shell: &Shell, dialog: &Node, link: &Link<Host<G>>) -> Listeners {
    let mut listeners = Listeners::new(shell);
    let mut on = |name, listener: fn(&Link<Host<G>>, Node, &Event)| {
        let link = link.clone();
        listeners.add(dialog, name, move |event: Event| {
            if let Some(origin) = Node::origin_of(&event) {
                listener(&link, origin, &event);
            }
        });
    };
    // The panel's content covers the dialog, so only the backdrop counts as the dialog itself. It
    // closes on the click, which would otherwise land on whatever is behind. The press must have
    // begun there too, or dragging to select text could close it.
    on("pointerdown", |_, origin, _| {
        if let Some(dialog) = origin.within("dialog:modal") {
            dialog.flag("data-pressed-outside", origin == dialog);
        }
    });
    on("click", click);
    on("input", |link, field, _| {
        consult(link, |panel, sheet| panel.act(&Control(field), sheet))
    });
    on("keydown", key);
    // What unfolds at the foot of a short panel would be out of sight.
    on("toggle", |_, details, _| {
        if details.has_attribute("open") {
            details
                .within(".body")
                .inspect(|body| body.set_scroll_top(body.scroll_height()));
        }
    });
    on("close", |link, dialog, _| {
        // The event is late if another panel has been opened since.
        if !dialog.has_attribute("open") {
            link.update(|host| host.cx.panels.close());
        }
    });
    listeners
}

fn click<G: Playable>(link: &Link<Host<G>>, origin: Node, _: &Event) {
    let control = origin.within("[data-do]").map(Control);
    let is_outside = origin.is(":modal[data-pressed-outside]");
    let field = || {
        origin
            .within(".copyable")
            .map(|group| group.find("input,textarea"))
    };
    match (
        if is_outside {
            Some(Action::Close)
        } else {
            control.as_ref().and_then(Control::action)
        },
        control,
    ) {
        (Some(Action::Close), _) => {
            let is_staged = origin.within(":modal").is_none();
            link.update(|host| {
                if is_staged {
                    host.cx.panels.close_to_board()
                } else {
                    host.cx.panels.close()
                }
            });
        }
        (Some(Action::Copy), _) => {
            _ = link.update(|host| field().map(|field| host.cx.panels.copy(&field)))
        }
        (Some(Action::Send), _) => {
            _ = link.update(|host| field().map(|field| host.cx.panels.send(field)))
        }
        (Some(Action::Download), _) => {
            let code: String = origin.inherited("data-code").unwrap_or_default();
            download(&format!("{}-game.txt", G::ID), code.as_bytes());
        }
        (None, Some(control)) => consult(link, |panel, sheet| panel.act(&control, sheet)),
        (None, None) => {}
    }
}

fn key<G: Playable>(link: &Link<Host<G>>, origin: Node, event: &Event) {
    // Typing in a panel is none of the page's business.
    event.stop_propagation();
    let key: &KeyboardEvent = event.unchecked_ref();
    let main_button = || origin.within("dialog")?.try_find(".main[data-do]");
    match main_button().filter(|_| origin.is("[type=radio]") && key.key() == "Enter") {
        Some(button) => {
            // The rest of this key press would go to whatever has the focus next.
            key.prevent_default();
            button.click();
        }
        None => consult(link, |panel, sheet| {
            panel.key(key, sheet);
            Ok(Reply::Stay)
        }),
    }
}
