//! The modal dialog, and the panel that is open in it.

use super::{Answer, Control, Panel, Reply, Sheet, transfer};
use crate::Error;
use crate::message::{Text, Value};
use crate::session::{Event, Session};
use crate::web::app::{Link, after_update};
use crate::web::asset;
use crate::web::dom::{Node, adopt_styles};
use crate::web::handles::{Listeners, Task};
use crate::web::host::Host;
use crate::web::playable::Playable;
use crate::web::shell::Shell;
use std::any::Any;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, KeyboardEvent};

pub struct Dialog {
    shell: Shell,
    element: Node,
    body: Node,
    templates: Node,
    copying: Option<Task>,
    _listeners: Listeners,
}

impl Dialog {
    fn new<G: Playable>(shell: &Shell, link: &Link<Host<G>>) -> Self {
        adopt_styles(shell, asset!("www/styles/panels.css", "www/styles/history.css"));
        adopt_styles(shell, G::PANEL_STYLES);
        let templates = Node::parse(shell, asset!("www/markup/panels.html"));
        templates.add(Node::parse(shell, G::PANELS));
        let element = shell.frame().add(templates.find("dialog"));
        let (body, _listeners) = (element.find(".body"), listen(shell, &element, link));
        Self { shell: shell.clone(), element, body, templates, copying: None, _listeners }
    }

    /// A translated copy of the template with that id, with the templates that it names filled in.
    pub fn instantiate(&self, id: &str) -> Node {
        let node = self.templates.find(&format!("#{id}")).instantiate();
        self.shell.words().translate(&node);
        for place in node.find_all("[data-include]") {
            let included = self.instantiate(&place.get_attribute("data-include").unwrap_or_default());
            let _ = place.replace_with_with_node_1(&included);
        }
        node
    }

    fn show(&self, (template, title): (&str, Text)) {
        let heading = self.element.find("h2");
        heading.set("data-text", title.key());
        self.element.set("data-panel", template);
        self.element.find("header [data-open]").show(title != Text::PanelMenu);
        self.shell.words().translate(&self.element.find("header"));
        self.body.set_text("");
        self.body.add(self.instantiate(template));
        self.body.set_scroll_top(0);
        self.report(Value::plain(""));
        let dialog = self.modal();
        after_update(move || {
            if !dialog.open() {
                let _ = dialog.show_modal();
            }
        });
        self.body.try_find("[data-focus]").unwrap_or(heading).focus_soon();
    }

    fn modal(&self) -> HtmlDialogElement {
        (*self.element).clone().unchecked_into()
    }

    /// Call before hiding or emptying `part`, so that the focus does not go with it.
    pub fn keep_focus_from(&self, part: &Node) {
        if part.holds_focus() {
            self.element.find("h2").focus_soon();
        }
    }

    /// Says how an action went, at the foot of the panel.
    pub fn report(&self, outcome: impl Into<Value>) {
        let foot = self.element.find(".outcome");
        foot.flag("data-error", false);
        foot.set_text(&self.shell.words().say(outcome));
    }
}

pub struct Panels<G: Playable> {
    shell: Shell,
    link: Link<Host<G>>,
    /// Built when it is first needed.
    dialog: Option<Dialog>,
    panel: Option<Box<dyn Panel<G>>>,
}

impl<G: Playable> Panels<G> {
    pub fn new(shell: &Shell, link: Link<Host<G>>) -> Self {
        Self { shell: shell.clone(), link, dialog: None, panel: None }
    }

    pub fn is_open(&self) -> bool {
        self.panel.is_some()
    }

    pub fn shows<P: Panel<G>>(&self) -> bool {
        self.panel.as_deref().is_some_and(|panel| (panel as &dyn Any).is::<P>())
    }

    pub fn open(&mut self, panel: Box<dyn Panel<G>>, session: &Session<G>) {
        self.dialog.get_or_insert_with(|| Dialog::new(&self.shell, &self.link)).show(panel.template());
        self.panel = Some(panel);
        if let Some(Err(error)) = self.with_panel(session, |panel, sheet| panel.fill(sheet)) {
            self.report_error(error);
        }
    }

    pub fn follow(&mut self, event: &Event<G>, session: &Session<G>) {
        self.with_panel(session, |panel, sheet| {
            if let Event::Restored(tally) = event {
                sheet.dialog.report(tally.message());
            }
            panel.follow(event, sheet);
        });
    }

    fn with_panel<R>(
        &mut self,
        session: &Session<G>,
        call: impl FnOnce(&mut dyn Panel<G>, &Sheet<G>) -> R,
    ) -> Option<R> {
        let (panel, dialog, shell) = (self.panel.as_deref_mut()?, self.dialog.as_ref()?, &self.shell);
        Some(call(panel, &Sheet { session, dialog, body: &dialog.body, words: shell.words(), shell, link: &self.link }))
    }

    pub fn report_error(&self, error: Error) {
        if let Some(dialog) = &self.dialog {
            dialog.report(error);
            dialog.element.find(".outcome").flag("data-error", true);
        }
    }

    /// The browser gives the focus back to where it was.
    fn close(&mut self) {
        if let Some(dialog) = self.panel.take().and(self.dialog.as_ref()) {
            let (modal, body) = (dialog.modal(), dialog.body.clone());
            after_update(move || {
                modal.close();
                body.set_text("");
            });
        }
    }

    /// For when the next thing that the player does is play.
    pub fn close_to_board(&mut self) {
        self.close();
        self.shell.frame().find(".board").focus_soon();
    }

    fn copy(&mut self, field: &Node) {
        let link = self.link.clone();
        let report = move |outcome| {
            consult(&link, |_, sheet| {
                sheet.dialog.report(outcome);
                Ok(Reply::Stay)
            });
        };
        if let Some(dialog) = &mut self.dialog {
            dialog.copying = Some(transfer::copy(&self.shell, field, report));
        }
    }
}

/// Calls the open panel, and does what it asks.
pub fn consult<G: Playable>(link: &Link<Host<G>>, call: impl FnOnce(&mut dyn Panel<G>, &Sheet<G>) -> Answer<G>) {
    link.update(|host| {
        if let Some(answer) = host.cx.panels.with_panel(&host.cx.session, call) {
            host.answer(answer);
        }
    });
}

#[derive(strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Close,
    Copy,
    Download,
}

fn listen<G: Playable>(shell: &Shell, dialog: &Node, link: &Link<Host<G>>) -> Listeners {
    let mut listeners = Listeners::new(shell);
    let mut on = |name, listener: fn(&Link<Host<G>>, Node, &web_sys::Event)| {
        let link = link.clone();
        listeners.add(dialog, name, move |event: web_sys::Event| {
            if let Some(origin) = Node::origin_of(&event) {
                listener(&link, origin, &event);
            }
        });
    };
    // The panel's content covers the dialog, so only the backdrop counts as the dialog itself. It
    // closes on the click, which would otherwise land on whatever is behind. The press must have
    // begun there too, or dragging to select text could close it.
    on("pointerdown", |_, origin, _| {
        if let Some(dialog) = origin.within("dialog") {
            dialog.flag("data-pressed-outside", origin == dialog);
        }
    });
    on("click", |link, origin, _| {
        let control = origin.within("[data-do]").map(Control);
        let is_outside = origin.has_attribute("data-pressed-outside");
        match (if is_outside { Some(Action::Close) } else { control.as_ref().and_then(Control::action) }, control) {
            (Some(Action::Close), _) => {
                link.update(|host| host.cx.panels.close());
            }
            (Some(Action::Copy), _) => {
                let field = origin.within(".copyable").map(|group| group.find("input,textarea"));
                link.update(|host| field.map(|field| host.cx.panels.copy(&field)));
            }
            (Some(Action::Download), _) => {
                let code: String = origin.inherited("data-code").unwrap_or_default();
                transfer::download(&format!("{}-game.txt", G::ID), code.as_bytes());
            }
            (None, Some(control)) => consult(link, |panel, sheet| panel.act(&control, sheet)),
            (None, None) => {}
        }
    });
    on("input", |link, field, _| consult(link, |panel, sheet| panel.act(&Control(field), sheet)));
    on("keydown", |link, origin, event| {
        // Typing in a panel is none of the page's business.
        event.stop_propagation();
        let key: &KeyboardEvent = event.unchecked_ref();
        let main_button = || origin.within("dialog")?.try_find(".main[data-do]");
        match main_button().filter(|_| origin.is("[type=radio]") && key.key() == "Enter") {
            Some(button) => button.click(),
            None => consult(link, |panel, sheet| {
                panel.key(key, sheet);
                Ok(Reply::Stay)
            }),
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
