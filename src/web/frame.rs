//! What surrounds either game: header, theme, language, notices, announcements and input.

use super::attributes::Attributes;
use super::controls::{self, Send, Strokes, Territory};
use super::dom::{Node, adopt_styles, window};
use super::handles::{Listeners, Timer};
use super::input::Input;
use super::notices::{Notice, Notices};
use super::settings::{self, LANGUAGE, MOTION, PAD, THEME};
use super::shell::{Shell, object};
use super::speaker::Speaker;
use super::store::Store;
use super::theme;
use super::words::Words;
use crate::Error;
use std::cell::Cell;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// What a game gives to its frame.
pub struct Content {
    /// Each child with a `data-into` selector moves into the frame's element that matches it.
    pub markup: &'static str,
    pub styles: &'static str,
    pub strokes: Strokes,
    /// Whether the direction buttons show before the player has chosen.
    pub has_pad: bool,
}

pub struct Frame {
    pub shell: Shell,
    pub root: Node,
    pub board: Node,
    pub store: Store,
    pub words: Words,
    pub speaker: Speaker,
    notices: Notices,
    /// Each element that comes and goes, its condition, and whether it shows.
    conditionals: Vec<(Node, String, Cell<Option<bool>>)>,
    content: &'static Content,
    send: Send,
    listeners: Listeners,
    /// What the `theme` attribute asks for.
    page_theme: &'static str,
    theme: &'static str,
    /// The bad attributes already reported, so that each is reported once.
    reported: Vec<(&'static str, Error)>,
    pub has_warned_of_storage: bool,
}

impl Frame {
    /// Fills the shadow root. Call [`Self::configure`] next.
    pub fn new(shell: Shell, content: &'static Content, send: Send) -> Self {
        let root = Node::parse(&shell, asset!("frame.html"));
        let game = Node::parse(&shell, content.markup);
        root.set("data-game", &game.id());
        for piece in game.find_all("[data-into]") {
            let place = root.find(&piece.get_attribute("data-into").unwrap_or_default());
            let _ = place.insert_adjacent_element("afterbegin", &piece);
        }
        root.find("[data-action=menu]").show(shell.has_menu());
        adopt_styles(
            &shell,
            concat!(asset!("themes.css"), asset!("frame.css"), asset!("overlays.css"), asset!("fullpage.css")),
        );
        adopt_styles(&shell, content.styles);
        shell.root().set_text_content(None);
        let _ = shell.root().append_child(&root);

        let with_condition = |node: Node| {
            let condition = node.get_attribute("data-if").unwrap_or_default();
            (node, condition, Cell::new(None))
        };
        let speak = send.clone();
        let frame = Self {
            board: root.find(".board"),
            store: Store::open(&shell),
            words: Words { tag: "en".to_owned(), catalog: String::new() },
            speaker: Speaker::new(root.find(".speech"), Timer::new(&shell, move || _ = speak(Input::Speak))),
            notices: Notices::new(&root),
            conditionals: root.find_all("[data-if]").into_iter().map(with_condition).collect(),
            content,
            listeners: Listeners::new(&shell),
            page_theme: "auto",
            theme: "",
            reported: Vec::new(),
            has_warned_of_storage: false,
            shell,
            root,
            send,
        };
        frame.words.translate(&frame.root);
        frame
    }

    pub fn territory(&self) -> Territory {
        Territory { shell: self.shell.clone(), frame: self.root.clone() }
    }

    /// Applies the attributes that both games have, and reports all the bad ones, the game's too.
    pub fn configure(&mut self, mut attributes: Attributes) {
        self.store = Store::open(&self.shell);
        let keys = attributes.one_of("keys", &["focus", "page"]);
        let controls = attributes.one_of("controls", &["full", "minimal", "none"]);
        self.root.set("data-keys", keys.unwrap_or("focus"));
        self.root.set("data-controls", controls.unwrap_or("full"));
        self.page_theme = attributes.one_of("theme", THEME.values).unwrap_or("auto");
        self.root.flag("data-fullpage", attributes.text("fullpage").is_some());
        self.listen();
        self.apply_settings();

        if attributes.errors.is_empty() {
            self.withdraw("bad-attribute");
        }
        for error in &attributes.errors {
            if !self.reported.contains(error) {
                self.complain(Notice {
                    subject: error.0,
                    cause: Some(error.1.clone()),
                    ..Notice::new("bad-attribute")
                });
            }
        }
        self.reported = attributes.errors;
    }

    fn listen(&mut self) {
        let mut listeners = Listeners::new(&self.shell);
        controls::listen(&mut listeners, &self.territory(), self.content.strokes, &self.send);
        let refresh = || {
            let send = self.send.clone();
            move |_: Event| _ = send(Input::Refresh)
        };
        listeners.add(&window(), "storage", refresh());
        // A page restored by the Back button has missed the storage events in between.
        listeners.add(&window(), "pageshow", refresh());
        for query in theme::system_preferences() {
            listeners.add(&query, "change", refresh());
        }
        self.listeners = listeners;
    }

    pub fn apply_settings(&mut self) {
        let theme = theme::decide(THEME.value(&self.store), self.page_theme);
        self.root.set("data-theme", theme);
        self.root.flag("data-vivid", theme != "classic");
        self.root.set("data-motion", MOTION.value(&self.store));
        let has_pad = match PAD.value(&self.store) {
            "auto" => self.content.has_pad && self.root.get_attribute("data-controls").as_deref() == Some("full"),
            setting => setting == "on",
        };
        self.root.flag("data-pad", has_pad);
        self.shell.choose_language(&settings::stored(&self.store, LANGUAGE).unwrap_or_default());
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.emit_look();
        }
    }

    pub fn set_language(&mut self, words: Words) {
        self.words = words;
        self.root.set("lang", &self.words.tag);
        self.words.translate(&self.root);
        self.notices.draw(&self.words);
        self.emit_look();
    }

    fn emit_look(&self) {
        let look = [("theme", JsValue::from_str(self.theme)), ("lang", JsValue::from_str(&self.words.tag))];
        self.shell.emit("game-look", object(&look));
    }

    /// Deals with the inputs that mean the same in both games. Returns whether this was one.
    pub fn handle(&mut self, input: Input) -> bool {
        match input {
            Input::Speak => self.speaker.speak_held(),
            Input::CloseNotice(index) => {
                self.withdraw(self.notices.key_at(index).unwrap_or_default());
                self.board.focus_soon();
            }
            _ => return false,
        }
        true
    }

    /// Moves the focus to the board, if the game has it. Then the control that had it can be
    /// hidden, and a stray Space cannot press it again.
    pub fn refocus(&self) {
        let territory = self.territory();
        if territory.has_focus() && !territory.is_panel_open() {
            self.board.focus_soon();
        }
    }

    /// Shows each element whose `data-if` names a condition that holds, and hides the others.
    pub fn show_conditionals(&self, holds: &dyn Fn(&str) -> bool) {
        for (node, condition, is_shown) in &self.conditionals {
            let shows = holds(condition);
            if is_shown.replace(Some(shows)) != Some(shows) {
                // The focus must not vanish with the element that has it.
                if node.contains(self.shell.root().active_element().as_deref()) {
                    self.board.focus_soon();
                }
                node.show(shows);
            }
        }
    }

    pub fn warn(&mut self, message: &str) {
        self.complain(Notice { cause: Some(Error::new("as-is").with(message)), ..Notice::new("warning") });
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.add(notice, &self.words);
    }

    /// Tells the page as well as the player.
    pub fn complain(&mut self, notice: Notice) {
        self.shell.emit("game-error", object(&[("message", JsValue::from_str(&notice.text(&self.words)))]));
        self.notify(notice);
    }

    pub fn withdraw(&mut self, key: &str) {
        self.notices.remove(key, &self.words);
    }

    pub fn notice_at(&self, index: usize) -> Option<&'static str> {
        self.notices.key_at(index)
    }

    pub fn count_move(&mut self) {
        self.notices.count_move(&self.words);
    }

    /// Says once that the game is not being saved, with a button for `action`, and takes it back
    /// if saving works again.
    pub fn check_storage(&mut self, action: Option<&'static str>) {
        match (self.store.is_behind(), self.has_warned_of_storage) {
            (true, false) => self.notify(Notice { action, ..Notice::new("cannot-save") }),
            (false, true) => self.withdraw("cannot-save"),
            _ => return,
        }
        self.has_warned_of_storage = !self.has_warned_of_storage;
    }
}
