//! One `<game-2048>`: it takes inputs, changes the session, and then tells the view and the page.

use super::config::Config;
use super::library::ORIGINAL_ANSWERED;
use super::saved::{Saved, Step};
use super::session::Session;
use super::slot::Slot;
use super::view::View;
use super::{drops, speech};
use crate::g2048::{Diff, Tile};
use crate::web::app::Link;
use crate::web::attributes::Attributes;
use crate::web::controls::Strokes;
use crate::web::frame::{Content, Frame};
use crate::web::handles::Listeners;
use crate::web::input::Input;
use crate::web::notices::Notice;
use crate::web::settings::{SPEECH, UNDO, WARN};
use crate::web::shell::{Shell, object};
use crate::web::store::{Store, local_storage};
use crate::web::words::Words;
use js_sys::Array;
use std::cell::Cell;
use std::rc::Rc;
use wasm_bindgen::JsValue;

const CONTENT: Content =
    Content { markup: asset!("2048.html"), styles: asset!("style.css"), strokes: Strokes::One, has_pad: false };

/// How many moves a passing notice stays for.
const NOTICE_MOVES: Option<u8> = Some(5);

pub struct Player {
    pub frame: Frame,
    pub session: Session,
    view: View,
    /// The game that "Bring it back" returns to, and its slot.
    replaced: Option<(Slot, u64)>,
    /// One bit for each direction that goes to the coach, once, instead of moving.
    pub held: Cell<u8>,
    _drops: Listeners,
}

impl Player {
    pub fn new(shell: Shell, link: Link<Self>) -> Self {
        let mut attributes = Attributes::of(shell.host());
        let session = Session::resume(Store::open(&shell), Config::read(&mut attributes));
        let send = Rc::new(move |input| link.update(|player| player.handle(input)) == Some(true));
        let mut frame = Frame::new(shell, &CONTENT, send);
        frame.configure(attributes);
        let (view, _drops) = (View::new(&frame.root), drops::listen(&frame.territory()));
        let mut player = Self { frame, session, view, replaced: None, held: Cell::new(0), _drops };
        player.view.tiles.show(player.session.game().board(), "dealt");
        player.draw();
        player.offer_original_save();
        if WARN.value(&player.frame.store) == "on" {
            player.frame.shell.open_menu("warnings", &JsValue::UNDEFINED);
        }
        player
    }

    /// Follows a change of attributes.
    pub fn configure(&mut self) {
        let mut attributes = Attributes::of(self.frame.shell.host());
        let config = Config::read(&mut attributes);
        self.frame.configure(attributes);
        if config != self.session.config || self.frame.store.prefix() != self.session.library.store.prefix() {
            self.change_game(&mut |session, store| *session = Session::resume(store.clone(), config));
        }
    }

    pub fn set_language(&mut self, words: Words) {
        self.frame.set_language(words);
        self.view.forget_table();
        self.draw();
    }

    /// Returns whether the input means anything here.
    pub fn handle(&mut self, input: Input) -> bool {
        let (words, game) = (&self.frame.words, self.session.game());
        match input {
            Input::Steer(direction) if self.held.get() >> direction as u8 & 1 == 1 => {
                self.held.set(0);
                self.frame.shell.open_menu(direction.name(), &JsValue::UNDEFINED);
            }
            Input::Steer(direction) => _ = self.step(Step::Move(direction)),
            Input::Undo | Input::Redo if !self.has_undo() => return false,
            Input::Undo => _ = self.step(Step::Undo),
            Input::Redo => _ = self.step(Step::Redo),
            Input::Dismiss => return self.step(Step::Dismiss),
            Input::NewGame => self.new_game(),
            Input::BringBack => self.bring_back(),
            Input::Leave => self.change_game(&mut |session, _| session.go_home()),
            Input::Open(panel) => self.frame.shell.open_menu(panel, &JsValue::UNDEFINED),
            Input::ReadRow(row) => return self.read_out(speech::row(words, game.board(), row)),
            Input::ReadColumn(col) => return self.read_out(speech::column(words, game.board(), col)),
            Input::ReadBoard => return self.read_out(Some(speech::position(words, game))),
            Input::Refresh => self.refresh(),
            Input::CloseNotice(index) if self.frame.notice_at(index) == Some("original-found") => {
                self.frame.store.set(ORIGINAL_ANSWERED, "declined");
                return self.frame.handle(input);
            }
            _ => return self.frame.handle(input),
        }
        true
    }

    fn has_undo(&self) -> bool {
        UNDO.value(&self.frame.store) == "on"
    }

    fn read_out(&mut self, text: Option<String>) -> bool {
        text.map(|text| self.frame.speaker.say(text)).is_some()
    }

    /// Follows what the panels, another tab or the system have changed.
    fn refresh(&mut self) {
        self.frame.apply_settings();
        self.catch_up();
        self.draw();
        if self.frame.store.get(ORIGINAL_ANSWERED).is_some() {
            self.frame.withdraw("original-found");
        }
    }

    fn catch_up(&mut self) {
        if self.session.catch_up() {
            self.view.tiles.show(self.session.game().board(), "");
            self.draw();
            self.emit("game-change");
        }
    }

    /// Returns whether anything changed.
    pub fn step(&mut self, step: Step) -> bool {
        if matches!(step, Step::Undo | Step::Redo) && !self.has_undo() {
            return false;
        }
        self.frame.store.flush();
        self.catch_up();
        let showed_win = self.session.saved.facts.shows_win;
        let Some(diff) = self.session.apply(step) else {
            if let Step::Move(direction) = step {
                self.view.show_blocked(direction);
                self.frame.speaker.say(speech::blocked(&self.frame.words, direction));
            }
            return false;
        };
        match step {
            Step::Move(_) | Step::Redo => self.show_move(&diff, showed_win),
            Step::Undo => {
                self.view.tiles.revert(&diff);
                self.announce("say-undone");
                self.emit("game-change");
            }
            Step::Assist => self.emit("game-change"),
            Step::Dismiss => {}
        }
        self.draw();
        true
    }

    fn show_move(&mut self, diff: &Diff, showed_win: bool) {
        self.view.tiles.apply(diff);
        self.view.show_gain(diff.points);
        self.frame.count_move();
        // A fast player goes straight through the win message, so the news lingers.
        if showed_win {
            self.frame.notify(Notice { moves_left: NOTICE_MOVES, ..Notice::new("won-on") });
        }

        let (words, game) = (&self.frame.words, self.session.game());
        let mut sentences = vec![speech::changes(words, diff)];
        if SPEECH.value(&self.frame.store) == "full" {
            sentences.push(speech::position(words, game));
        }
        self.emit("game-change");
        if self.session.saved.facts.shows_win {
            sentences.push(words.get("win"));
            self.emit("game-win");
        }
        if game.is_over() {
            sentences.push(words.format("say-over", &[&game.score().to_string()]));
            self.emit("game-over");
        }
        self.frame.speaker.say(sentences.join(" "));
    }

    /// Says the message, then the whole position.
    fn announce(&mut self, key: &str) {
        let words = &self.frame.words;
        self.frame.speaker.say([words.get(key), speech::position(words, self.session.game())].join(" "));
    }

    pub fn new_game(&mut self) {
        let mut filed = None;
        self.change_game(&mut |session, _| filed = session.new_game());
        self.offer_back(filed.map(|id| (self.session.slot, id)));
    }

    /// Plays the game in that slot, after putting `saved` there if one is given.
    pub fn open(&mut self, slot: Slot, mut saved: Option<Saved>) {
        let before = (self.session.slot, self.session.saved.facts.id);
        let displaces = saved.is_some() && matches!(slot, Slot::Own(_)) && self.session.saved.is_worth_keeping();
        self.change_game(&mut |session, _| match saved.take() {
            Some(saved) => _ = session.replace(slot, saved),
            None => session.switch(slot),
        });
        self.offer_back(Some(before).filter(|&(_, id)| displaces && id != self.session.saved.facts.id));
    }

    fn offer_back(&mut self, replaced: Option<(Slot, u64)>) {
        if replaced.is_some() {
            self.replaced = replaced;
            self.frame.notify(Notice { action: Some("bring-back"), moves_left: NOTICE_MOVES, ..Notice::new("filed") });
        }
    }

    fn bring_back(&mut self) {
        if let Some((slot, id)) = self.replaced.take() {
            self.change_game(&mut |session, _| session.bring_back(slot, id));
            self.frame.withdraw("filed");
        }
    }

    /// Lets `change` swap in another game, then shows that one.
    fn change_game(&mut self, change: &mut dyn FnMut(&mut Session, &Store)) {
        let was_visiting = self.session.slot == Slot::Visit;
        self.frame.store.flush();
        change(&mut self.session, &self.frame.store);
        self.frame.refocus();
        self.frame.withdraw("won-on");
        self.view.tiles.show(self.session.game().board(), "dealt");
        self.draw();
        self.announce("say-game");
        self.emit("game-change");
        if was_visiting && self.session.slot != Slot::Visit {
            self.frame.shell.emit("game-link-close", self.state());
        }
    }

    fn draw(&mut self) {
        self.view.draw(&self.frame, &self.session);
        if let Some(damage) = self.session.damage.take() {
            self.frame.complain(Notice { cause: Some(damage), ..Notice::new("unreadable-save") });
        }
        // One try is enough, and someone else's game is never worth the player's own history.
        let may_make_room = !self.frame.has_warned_of_storage && self.session.slot != Slot::Visit;
        if may_make_room && self.session.library.make_room() {
            self.frame.notify(Notice { action: Some("export"), ..Notice::new("made-room") });
        }
        self.frame.check_storage(self.frame.shell.has_menu().then_some("export"));
    }

    /// On a site that used to run the original game, its players' progress is still in storage.
    fn offer_original_save(&mut self) {
        let store = &self.frame.store;
        let has = |key| local_storage().is_some_and(|storage| matches!(storage.get_item(key), Ok(Some(_))));
        let may_ask =
            self.frame.shell.has_menu() && !store.prefix().is_empty() && store.get(ORIGINAL_ANSWERED).is_none();
        if may_ask && (has("gameState") || has("bestScore")) {
            self.frame.notify(Notice { action: Some("original"), ..Notice::new("original-found") });
        }
    }

    fn emit(&self, name: &'static str) {
        // Whatever has changed, the coach has yet to look at it.
        self.held.set(0);
        self.frame.shell.emit(name, self.state());
    }

    pub fn state(&self) -> JsValue {
        let game = self.session.game();
        let size = game.rules().size;
        let number = |number: u64| JsValue::from_f64(number as f64);
        let cells: Array = size.cells().map(|cell| number(game.board().get(cell).map_or(0, Tile::value))).collect();
        object(&[
            ("rows", number(size.rows() as u64)),
            ("cols", number(size.cols() as u64)),
            ("cells", cells.into()),
            ("score", number(game.score())),
            ("best", number(self.session.best())),
            ("moves", number(game.moves() as u64)),
            ("won", game.is_won().into()),
            ("over", game.is_over().into()),
            ("assisted", game.is_assisted().into()),
        ])
    }
}
