//! The dialog that panels are shown in, and their templates.

use crate::app::panels::stack::Status;
use crate::web::catalog::{Catalog, key_of};
use crate::web::deferred::after_update;
use crate::web::dom::{Node, asset, elements};
use crate::web::js::field;
use crate::web::shell::Shell;
use tilecade_words::Text;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

elements!(Elements {
    header: "header",
    heading: "h2",
    up: "[data-do=up]",
    outcome: ".outcome",
    progress: ".job",
});

pub struct Dialog {
    pub shell: Shell,
    pub words: Catalog,
    pub element: Node,
    /// It holds the panel's own content.
    pub body: Node,
    /// That content is a fresh copy of its template, which has yet to be drawn.
    pub is_fresh: bool,
    elements: Elements,
    templates: Node,
}

impl Dialog {
    /// It is given the game's own templates and styles.
    pub(super) fn new(shell: &Shell, own_templates: &str, own_styles: &str) -> Self {
        shell.adopt_styles(asset!(
            "www/styles/dialog.css",
            "www/styles/fields.css",
            "www/styles/menus.css",
            "www/styles/history.css",
            "www/styles/calendar.css"
        ));
        shell.adopt_styles(own_styles);
        let templates = shell.parse(asset!("www/markup/panels.html"));
        templates.add(shell.parse(own_templates));
        let element = shell.frame().find(".layout").add(templates.find("dialog"));
        let platform = field(&shell.window().navigator(), "platform");
        let platform = platform.as_string().unwrap_or_default();
        let is_apple = platform.starts_with("Mac") || platform.starts_with("iP");
        element.flag("data-apple", is_apple);
        Self {
            shell: shell.clone(),
            words: shell.words(),
            body: element.find(".body"),
            is_fresh: true,
            elements: Elements::of(&element),
            element,
            templates,
        }
    }

    /// A translated copy of the template with that id. Those that it names are filled in, if the game has them.
    pub fn instantiate(&self, id: &str) -> Node {
        self.copy_of(id)
            .expect("the markup has this template")
            .find("*")
    }

    fn copy_of(&self, id: &str) -> Option<Node> {
        let copy = self.templates.try_find(&format!("#{id}"))?.copy_content();
        self.words.translate(&copy);
        for place in copy.find_all("[data-include]") {
            let id = place.get_attribute("data-include").unwrap_or_default();
            match self.copy_of(&id) {
                Some(included) => _ = place.replace_with_with_node_1(&included),
                None => place.remove(),
            }
        }
        Some(copy)
    }

    /// Gives `list` that many copies of a template as its children, and returns them.
    pub fn repeat(&self, template: &str, count: usize, list: &Node) -> Vec<Node> {
        list.keep_children(count, &|| self.instantiate(template))
    }

    pub(super) fn show(&mut self, template: &str, title: Text, is_staged: bool, may_go_up: bool) {
        self.clear();
        self.is_fresh = true;
        self.shell.frame().flag("data-staged", is_staged);
        self.element.set("data-panel", template);
        self.elements.heading.set("data-text", &key_of(title));
        self.elements.up.show(may_go_up);
        self.words.translate(&self.elements.header);
        self.body.add(self.instantiate(template));
        self.body.set_scroll_top(0);
        let element = self.element.clone();
        after_update(move || {
            let dialog: &HtmlDialogElement = element.unchecked_ref();
            if element.is(":modal") == is_staged {
                dialog.close();
            }
            match (dialog.open(), is_staged) {
                (true, _) => {}
                (false, true) => dialog.show(),
                (false, false) => _ = dialog.show_modal(),
            }
        });
        let first = self.body.try_find("[data-focus]");
        let heading = self.elements.heading.clone();
        after_update(move || {
            let first = first.unwrap_or(heading.clone());
            first.focus_now();
            // The drawing may have hidden it.
            if !first.holds_focus() {
                heading.focus_now();
            }
        });
    }

    /// The browser gives the focus back to where it was.
    pub(super) fn close(&self) {
        self.clear();
        self.shell.frame().flag("data-staged", false);
        let element = self.element.clone();
        after_update(move || element.unchecked_ref::<HtmlDialogElement>().close());
    }

    fn clear(&self) {
        self.body.set_text("");
        self.draw_status(None);
        for board in self.shell.frame().find_all(".stage > .staged") {
            board.remove();
        }
    }

    /// Puts a staged panel's board in the game's place, until the panel goes.
    pub fn stage(&self, board: &Node) {
        let _ = board.class_list().add_1("staged");
        self.shell.frame().find(".stage").add(board.clone());
    }

    pub(super) fn draw_status(&self, status: Option<&Status>) {
        let Elements {
            outcome, progress, ..
        } = &self.elements;
        outcome.flag("data-error", matches!(status, Some(Status::Error(_))));
        progress.show(matches!(status, Some(Status::Progress { .. })));
        match status {
            None => outcome.update_text(""),
            Some(Status::Note(phrase) | Status::Error(phrase)) => {
                self.words.put_phrase(outcome, phrase);
            }
            Some(&Status::Progress { done, total }) => {
                self.words.put_text(outcome, Text::Working);
                progress.set("aria-label", &self.words.text(Text::Working));
                draw_progress(progress, done, total);
            }
        }
    }
}

pub fn draw_progress(bar: &Node, done: usize, total: usize) {
    bar.update("max", &total.to_string());
    bar.update("value", &done.to_string());
}
