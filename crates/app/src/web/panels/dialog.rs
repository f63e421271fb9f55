//! The dialog that panels are shown in.

use super::listen::listen;
use crate::web::app::{Link, after_update};
use crate::web::asset;
use crate::web::dom::{Node, adopt_styles};
use crate::web::handles::Listeners;
use crate::web::host::Host;
use crate::web::playable::Playable;
use crate::web::shell::{Shell, field};
use crate::web::words::key_of;
use tilecade_words::{Text, Value};
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

pub struct Dialog {
    shell: Shell,
    element: Node,
    pub(super) body: Node,
    templates: Node,
    _listeners: Listeners,
}

impl Dialog {
    pub(super) fn new<G: Playable>(shell: &Shell, link: &Link<Host<G>>) -> Self {
        let styles = asset!(
            "www/styles/dialog.css",
            "www/styles/fields.css",
            "www/styles/menus.css",
            "www/styles/history.css"
        );
        adopt_styles(shell, styles);
        adopt_styles(shell, G::PANEL_STYLES);
        let templates = Node::parse(shell, asset!("www/markup/panels.html"));
        templates.add(Node::parse(shell, G::PANELS));
        let element = shell.frame().add(templates.find("dialog"));
        let platform = field(&shell.window().navigator(), "platform")
            .as_string()
            .unwrap_or_default();
        element.flag(
            "data-apple",
            platform.starts_with("Mac") || platform.starts_with("iP"),
        );
        let (body, _listeners) = (element.find(".body"), listen(shell, &element, link));
        Self {
            shell: shell.clone(),
            element,
            body,
            templates,
            _listeners,
        }
    }

    /// A translated copy of the template with that id. Those that it names are filled in, if the game has them.
    pub fn instantiate(&self, id: &str) -> Node {
        let node = self.templates.find(&format!("#{id}")).instantiate();
        self.shell.words().translate(&node);
        for place in node.find_all("[data-include]") {
            let id = place.get_attribute("data-include").unwrap_or_default();
            match self.templates.try_find(&format!("#{id}")) {
                Some(_) => _ = place.replace_with_with_node_1(&self.instantiate(&id)),
                None => place.remove(),
            }
        }
        node
    }

    pub(super) fn show(&self, (template, title): (&str, Text), is_staged: bool) {
        self.clear();
        self.shell.frame().flag("data-staged", is_staged);
        let (heading, back) = (
            self.element.find("h2"),
            self.element.find("header [data-open]"),
        );
        let parent = self
            .templates
            .find(&format!("#{template}"))
            .get_attribute("data-parent");
        heading.set("data-text", &key_of(title));
        back.set("data-open", parent.as_deref().unwrap_or("menu"));
        back.show(title != Text::PanelMenu && !is_staged);
        self.element.set("data-panel", template);
        self.shell.words().translate(&self.element.find("header"));
        self.body.add(self.instantiate(template));
        self.body.set_scroll_top(0);
        let (dialog, element) = (self.as_dialog(), self.element.clone());
        after_update(move || {
            if element.is(":modal") == is_staged {
                dialog.close();
            }
            match (dialog.open(), is_staged) {
                (true, _) => {}
                (false, true) => dialog.show(),
                (false, false) => _ = dialog.show_modal(),
            }
        });
        self.body
            .try_find("[data-focus]")
            .unwrap_or(heading)
            .focus_soon();
    }

    /// The browser gives the focus back to where it was.
    pub(super) fn close(&self) {
        self.clear();
        self.shell.frame().flag("data-staged", false);
        let dialog = self.as_dialog();
        after_update(move || dialog.close());
    }

    fn clear(&self) {
        self.body.set_text("");
        self.report(Value::plain(""));
        self.shell
            .frame()
            .find_all(".stage > .staged")
            .iter()
            .for_each(|board| board.remove());
    }

    /// Puts a staged panel's board in the game's place, until the panel goes.
    pub fn stage(&self, board: Node) -> Node {
        let _ = board.class_list().add_1("staged");
        self.shell.frame().find(".stage").add(board)
    }

    fn as_dialog(&self) -> HtmlDialogElement {
        (*self.element).clone().unchecked_into()
    }

    /// Call before hiding or emptying `part`, so that the focus does not go with it.
    pub fn keep_focus_from(&self, part: &Node) {
        if part.holds_focus() {
            self.heading().focus_soon();
        }
    }

    pub(super) fn heading(&self) -> Node {
        self.element.find("h2")
    }

    pub(super) fn show_progress(&self, done: usize, total: usize) {
        // The same words must not be read out again at every step.
        if self.element.find("progress.job").hidden() {
            self.report(Text::Working);
        }
        let bar = self.element.find("progress.job");
        bar.set("aria-label", &self.shell.words().say(Text::Working));
        bar.set("max", &total.to_string());
        bar.set("value", &done.to_string());
        bar.show(true);
    }

    /// Any outcome that has been reported since stays.
    pub(super) fn hide_progress(&self) {
        if !self.element.find("progress.job").hidden() {
            self.report(Value::plain(""));
        }
    }

    /// Says how an action went.
    pub fn report(&self, outcome: impl Into<Value>) {
        self.element.find("progress.job").show(false);
        let line = self.element.find(".outcome");
        line.flag("data-error", false);
        line.set_text(&self.shell.words().say(outcome));
    }

    pub(super) fn report_error(&self, error: impl Into<Value>) {
        self.report(error);
        self.element.find(".outcome").flag("data-error", true);
    }
}
