//! Draws whichever panel is in front, and listens to what any panel has.

use super::control::{self, Control};
use super::dialog::Dialog;
use super::{choices, daily, files, history, settings, share};
use crate::app::message::Message;
use crate::app::panels::message::PanelMessage;
use crate::app::panels::screen::{Body, PanelScreen};
use crate::app::playable::Playable;
use crate::web::dom::Node;
use crate::web::handles::Listeners;
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use crate::web::view::{OwnPanelScreen, View};
use std::cell::Cell;
use std::rc::Rc;
use tilecade::web::keys::key_of;
use web_sys::{Event, KeyboardEvent};

#[derive(Default)]
pub struct FrontPanel {
    /// Built when it is first needed.
    dialog: Option<Dialog>,
    /// The visit that the dialog shows, and its listeners.
    shown: Option<(u32, Listeners)>,
}

/// Reads the controls of one panel.
type Reader = fn(&Control) -> Option<PanelMessage>;

/// What any panel's button may do.
#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Close,
    Copy,
    Send,
    Challenge,
}

impl FrontPanel {
    pub fn draw<V: View>(
        &mut self,
        panel: &PanelScreen<V::Game>,
        own: Option<&OwnPanelScreen<V>>,
        view: &mut V,
        shell: &Shell,
        sender: &Sender<V::Game>,
    ) {
        let dialog = self
            .dialog
            .get_or_insert_with(|| Dialog::new(shell, V::PANELS, V::PANEL_STYLES));
        dialog.words = shell.words();
        if self.shown.as_ref().map(|&(visit, _)| visit) != Some(panel.visit) {
            let (template, reader) = template_and_reader::<V>(&panel.body);
            dialog.show(template, panel.title, panel.is_staged, panel.may_go_up);
            let mut listeners = listen(dialog, reader, sender);
            if let Some(own) = own {
                view.listen_to_panel(own, &mut listeners);
            }
            self.shown = Some((panel.visit, listeners));
        }
        draw_body::<V>(panel, dialog);
        if let Some(own) = own {
            view.draw_panel(own, dialog);
        }
        dialog.draw_status(panel.status);
        dialog.is_fresh = false;
    }

    pub fn close(&mut self) {
        let was_shown = self.shown.take().is_some();
        if was_shown && let Some(dialog) = &self.dialog {
            dialog.close();
        }
    }
}

fn template_and_reader<V: View>(body: &Body<V::Game>) -> (&'static str, Reader) {
    let none: Reader = |_| None;
    match body {
        Body::Menu => ("menu", none),
        Body::Learn => ("learn", none),
        Body::Help => ("help", none),
        Body::Choices(_) => ("choices", choices::read),
        Body::Daily(_) => ("daily", daily::read),
        Body::History(_) => ("history", history::read),
        Body::Files { .. } => ("files", files::read),
        Body::Settings(_) => ("settings", settings::read),
        Body::Share(share) if share.is_invitation => ("invite", share::read),
        Body::Share(_) => ("share", share::read),
        Body::GamePreview { .. } => ("preview", files::read),
        Body::ReplyPreview(_) => ("reply-preview", files::read),
        Body::Restore(_) => ("restore", files::read),
        Body::Own(panel) => (V::template(*panel), none),
    }
}

fn draw_body<V: View>(panel: &PanelScreen<V::Game>, dialog: &Dialog) {
    match &panel.body {
        Body::Menu | Body::Learn | Body::Help | Body::History(None) | Body::Own(_) => {}
        Body::Choices(groups) => choices::draw(groups, dialog),
        Body::Daily(screen) => daily::draw(screen, dialog),
        Body::History(Some(screen)) => history::draw(screen, dialog),
        Body::Files {
            typed,
            formats,
            advises_install,
        } => files::draw(typed, *formats, *advises_install, dialog),
        Body::Settings(screen) => settings::draw(screen, dialog),
        Body::Share(screen) => share::draw(screen, panel.can_share, V::picture, dialog),
        Body::GamePreview { game, rules, open } => {
            files::draw_game_preview(*game, rules, *open, V::picture, dialog);
        }
        Body::ReplyPreview(verdict) => files::draw_reply_preview(verdict, dialog),
        Body::Restore(restore) => files::draw_restore(restore, dialog),
    }
}

fn listen<G: Playable>(dialog: &Dialog, reader: Reader, sender: &Sender<G>) -> Listeners {
    let mut listeners = Listeners::new(&dialog.shell);
    control::listen(
        &mut listeners,
        &dialog.shell.frame(),
        sender,
        move |control| {
            read_any_panel(control)
                .or_else(|| reader(control))
                .map(Message::Panel)
        },
    );
    let key_sender = sender.clone();
    listeners.add(&dialog.element, "keydown", move |event: KeyboardEvent| {
        send_key(&event, &key_sender);
    });
    let is_press_outside = Rc::new(Cell::new(false));
    for name in ["pointerdown", "click", "toggle", "close"] {
        let is_press_outside = is_press_outside.clone();
        let sender = sender.clone();
        listeners.add(&dialog.element, name, move |event: Event| {
            if let Some(message) = read_event(name, &event, &is_press_outside) {
                sender.send(Message::Panel(message));
            }
        });
    }
    listeners
}

fn read_any_panel(control: &Control) -> Option<PanelMessage> {
    if control.0.is("header [data-do=up]") {
        return Some(PanelMessage::Up);
    }
    let text = || {
        let field = control.0.within(".copyable")?.find("input,textarea");
        Some(field.input().value())
    };
    Some(match control.action()? {
        Action::Close => PanelMessage::Close,
        Action::Copy => PanelMessage::Copy(text()?),
        Action::Send => PanelMessage::Send(text()?),
        Action::Challenge => PanelMessage::Challenge,
    })
}

/// What happens to the dialog itself.
fn read_event(name: &str, event: &Event, is_press_outside: &Cell<bool>) -> Option<PanelMessage> {
    let origin = Node::origin_of(event)?;
    // The panel's content covers the dialog, so only the backdrop counts as the dialog itself.
    let is_outside = origin.is("dialog:modal");
    match name {
        // It closes on the click, which would otherwise land on whatever is behind. The press must have begun
        // outside too, or dragging to select text could close it.
        "pointerdown" => is_press_outside.set(is_outside),
        "click" if is_outside && is_press_outside.get() => return Some(PanelMessage::Close),
        // What unfolds at the foot of a short panel would be out of sight.
        "toggle" if origin.has_attribute("open") => {
            let body = origin.within(".body")?;
            body.set_scroll_top(body.scroll_height());
        }
        // A phone's Back closes a modal dialog by itself. The event is late if the dialog has been opened since.
        "close" if !origin.has_attribute("open") => return Some(PanelMessage::Back),
        _ => {}
    }
    None
}

/// Of the keys in a modal panel, only Esc is the app's business, and none is the page's.
fn send_key<G: Playable>(event: &KeyboardEvent, sender: &Sender<G>) {
    event.stop_propagation();
    let Some(key) = key_of(event) else {
        return;
    };
    if key.key == "escape" && !event.is_composing() {
        event.prevent_default();
        let is_repeat = event.repeat();
        sender.send(Message::Key { key, is_repeat });
    } else if key.key == "enter"
        && let Some(radio) = Node::target_within(event, "[type=radio]")
        && let Some(dialog) = radio.within("dialog")
        && let Some(main_button) = dialog.try_find(".main[data-do]")
    {
        // The rest of this key press would go to whatever has the focus next.
        event.prevent_default();
        main_button.click();
    }
}
