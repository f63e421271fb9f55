//! The modal dialog that shows one panel at a time, each a `<template>` in `www/markup/`.

use super::locale::Locale;
use super::{preferences, transfer};
use crate::Error;
use crate::web::app::after_update;
use crate::web::dom::{Node, adopt_styles};
use crate::web::handles::Listeners;
use crate::web::shell::Shell;
use crate::web::store::Store;
use crate::web::words::Words;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, KeyboardEvent};

/// What the player did in a panel.
pub enum PanelEvent {
    /// Pressed a button with `data-open`.
    Open(String),
    /// Pressed a button with `data-do`, or changed a field with that `name`.
    Act(String, Node),
    Key(KeyboardEvent),
    Closed,
}

pub struct Dialog {
    pub shell: Shell,
    pub words: Words,
    pub locale: Locale,
    /// The open panel's content.
    pub body: Node,
    /// The open panel's name, or empty.
    pub panel: String,
    element: Node,
    templates: Node,
    _listeners: Listeners,
}

impl Dialog {
    /// `markup` holds a game's own templates.
    pub fn new(shell: Shell, markup: &str, styles: &str, send: Rc<dyn Fn(PanelEvent)>) -> Self {
        adopt_styles(&shell, asset!("panels.css"));
        adopt_styles(&shell, styles);
        let shared = Node::parse(&shell, asset!("panels.html"));
        shared.add(Node::parse(&shell, markup));
        let frame = Node::from_js(shell.root().first_element_child().expect("the game is mounted"));
        let element = frame.add(shared.find("dialog"));
        Self {
            _listeners: listen(&shell, &element, &send),
            body: element.find(".body"),
            words: Words::default(),
            locale: Locale::new("en"),
            panel: String::new(),
            templates: shared,
            element,
            shell,
        }
    }

    /// Opened afresh each time, since `storage-key` can change.
    pub fn store(&self) -> Store {
        Store::open(&self.shell)
    }

    pub fn set_language(&mut self, words: Words) {
        self.locale = Locale::new(&words.tag);
        self.words = words;
        self.words.translate(&self.element);
    }

    /// A translated copy of the template with that id, with the templates that it names filled in.
    pub fn instantiate(&self, id: &str) -> Node {
        let node = self.templates.find(&format!("#{id}")).instantiate();
        self.words.translate(&node);
        for place in node.find_all("[data-include]") {
            let _ = place
                .replace_with_with_node_1(&self.instantiate(&place.get_attribute("data-include").unwrap_or_default()));
        }
        for entry in node.find_all("[data-icon]") {
            let icon = self.instantiate(&format!("icon-{}", entry.get_attribute("data-icon").unwrap_or_default()));
            let _ = entry.prepend_with_node_1(&icon);
        }
        node
    }

    /// Shows the panel, with its fields still to be filled.
    pub fn show(&mut self, panel: &str) {
        let title = self.element.find("h2");
        title.set("data-text", &format!("panel-{panel}"));
        self.element.set("data-panel", panel);
        self.element.find("header [data-open]").show(panel != "menu");
        self.words.translate(&self.element.find("header"));
        self.body.set_text("");
        self.body.add(self.instantiate(panel));
        self.body.set_scroll_top(0);
        self.report("");
        self.panel = panel.to_owned();
        if panel == "settings" {
            preferences::fill(self);
        }
        let dialog: HtmlDialogElement = (*self.element).clone().unchecked_into();
        after_update(move || _ = dialog.open() || dialog.show_modal().is_ok());
        self.body.try_find("[data-focus]").unwrap_or(title).focus_soon();
    }

    /// The browser gives the focus back to where it was.
    pub fn close(&self) {
        let dialog: HtmlDialogElement = (*self.element).clone().unchecked_into();
        after_update(move || dialog.close());
    }

    /// For when a panel has set up a game: the next thing that the player does is play it.
    pub fn close_to_board(&self) {
        self.close();
        self.frame().find(".board").focus_soon();
    }

    /// The game's outermost element.
    pub fn frame(&self) -> Node {
        self.element.within(".frame").expect("the dialog is in the frame")
    }

    /// Call before hiding or emptying `part`, so that the focus does not go with it.
    pub fn keep_focus_from(&self, part: &Node) {
        if part.contains(self.shell.root().active_element().as_deref()) {
            self.element.find("h2").focus_soon();
        }
    }

    /// Deals with what is the same in both games, and hands back the rest.
    /// A changed setting comes back as the action `settings`.
    pub fn handle(&mut self, event: PanelEvent) -> Option<PanelEvent> {
        match &event {
            // The event is late if another panel has been opened since.
            PanelEvent::Closed if self.element.has_attribute("open") => return None,
            PanelEvent::Closed => {
                self.panel.clear();
                self.body.set_text("");
            }
            PanelEvent::Act(action, _) if action == "close" => self.close(),
            PanelEvent::Act(action, button) if action == "copy" => {
                let field = button.within(".copyable")?.find("input,textarea");
                transfer::copy(&field, self.element.find(".outcome"), self.words.clone());
            }
            PanelEvent::Act(_, field) if self.panel == "settings" => {
                preferences::save(&self.store(), field);
                return Some(PanelEvent::Act("settings".to_owned(), field.clone()));
            }
            _ => {}
        }
        Some(event)
    }

    /// Says how an action went, at the foot of the panel.
    pub fn report(&self, text: &str) {
        let outcome = self.element.find(".outcome");
        outcome.flag("data-error", false);
        outcome.set_text(text);
    }

    pub fn report_error(&self, error: &Error) {
        self.report(&self.words.error(error));
        self.element.find(".outcome").flag("data-error", true);
    }

    pub fn has_links(&self) -> bool {
        self.shell.host().has_attribute("link-base")
    }

    /// A link that opens `code`, or the bare code if the page has not said where links go.
    pub fn link_to(&self, code: &str) -> String {
        match self.shell.host().get_attribute("link-base") {
            Some(base) => format!("{}#{code}", base.split('#').next().unwrap_or_default()),
            None => code.to_owned(),
        }
    }
}

fn listen(shell: &Shell, dialog: &Node, send: &Rc<dyn Fn(PanelEvent)>) -> Listeners {
    let mut listeners = Listeners::new(shell);
    let mut on = |name, read: fn(&Event) -> Option<PanelEvent>| {
        let send = send.clone();
        listeners.add(dialog, name, move |event: Event| _ = read(&event).map(&*send));
    };
    on("click", |event| {
        let button = Node::origin_of(event)?.within("[data-open],[data-do]")?;
        let opens = button.get_attribute("data-open").map(PanelEvent::Open);
        opens.or_else(|| Some(PanelEvent::Act(button.get_attribute("data-do")?, button)))
    });
    // The panel's content covers the dialog, so only the backdrop counts as the dialog itself. It
    // closes on the click, which would otherwise land on whatever is behind. The press must have
    // begun there too, or dragging to select text could close it.
    on("pointerdown", |event| {
        let origin = Node::origin_of(event)?;
        origin.within("dialog")?.flag("data-pressed-outside", origin.tag_name() == "DIALOG");
        None
    });
    on("click", |event| {
        let backdrop = Node::origin_of(event).filter(|origin| origin.has_attribute("data-pressed-outside"))?;
        Some(PanelEvent::Act("close".to_owned(), backdrop))
    });
    on("input", |event| {
        let field = Node::origin_of(event)?;
        Some(PanelEvent::Act(field.get_attribute("name")?, field))
    });
    on("keydown", |event| {
        // Typing in a panel is none of the page's business.
        event.stop_propagation();
        event.dyn_ref::<KeyboardEvent>().cloned().map(PanelEvent::Key)
    });
    on("close", |_| Some(PanelEvent::Closed));
    listeners
}
