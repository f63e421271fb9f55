//! All of one game's elements and handles. It carries out the app's effects, and draws its screen.

use super::controls::scope::InputScope;
use super::controls::{buttons, files, gamepad, keys, presence, swipes};
use super::deferred::after_update;
use super::dom::Node;
use super::frame::FrameView;
use super::handles::{Listeners, Task, Timer, VisibilityObserver};
use super::notices::NoticesView;
use super::panels::front::FrontPanel;
use super::sender::{Answer, Sender};
use super::shell::Shell;
use super::view::{GameScreen, View};
use super::{look, transfer};
use crate::app::effect::{Effect, Focus, PageEvent};
use crate::app::message::Message;
use crate::app::panels::message::PanelMessage;
use crate::app::screen::Screen;
use crate::session::Cue;
use crate::session::options::Chosen;
use js_sys::Array;
use tilecade::web::values::object;
use tilecade_words::{Text, Value};
use wasm_bindgen::JsValue;

pub struct Presenter<V: View> {
    shell: Shell,
    sender: Sender<V::Game>,
    scope: InputScope,
    frame: FrameView,
    notices: NoticesView,
    game: V,
    panel: FrontPanel,
    /// What screen readers watch.
    speech: Node,
    speech_timer: Timer,
    minute_timer: Timer,
    /// Text on its way to the clipboard or the share sheet.
    sending: Option<Task>,
    swipes: Option<Listeners>,
    _listeners: Listeners,
    _visibility: VisibilityObserver,
}

impl<V: View> Presenter<V> {
    pub fn new(shell: &Shell, sender: Sender<V::Game>, screen: &GameScreen<V>) -> Self {
        let root = shell.frame();
        let scope = InputScope::new(shell, &root);
        let mut listeners = Listeners::new(shell);
        presence::listen(&mut listeners, &scope, &sender);
        scope.listen(&mut listeners);
        keys::listen(&mut listeners, &scope, &sender);
        buttons::listen(&mut listeners, &scope, &sender);
        files::listen(&mut listeners, &scope, &sender);
        gamepad::listen(&mut listeners, &scope, &sender);
        look::listen_to_device(&mut listeners, shell, &sender);
        let timer = |message: fn() -> Message<V::Game>| {
            let sender = sender.clone();
            Timer::new(shell, move || _ = sender.send(message()))
        };
        Self {
            shell: shell.clone(),
            frame: FrameView::new(&root),
            notices: NoticesView::new(&root),
            game: V::new(screen, shell, &sender),
            panel: FrontPanel::default(),
            speech: root.find(".speech"),
            speech_timer: timer(|| Message::SpeechDue),
            minute_timer: timer(|| Message::Minute),
            sending: None,
            swipes: None,
            _listeners: listeners,
            _visibility: presence::watch_scrolling(&scope, &sender),
            scope,
            sender,
        }
    }

    /// Takes what one update has led to, and returns its answer.
    pub fn show(
        &mut self,
        effects: Vec<Effect<V::Game>>,
        screen: Screen<V::Game, V::Controller>,
    ) -> Answer {
        let mut answer = Ok(false);
        let mut should_draw = true;
        for effect in effects {
            match effect {
                Effect::Taken => answer = Ok(true),
                Effect::Throw(error) => answer = Err(error),
                Effect::Own(effect) => self.game.run(effect, &screen.game),
                Effect::Send(message) => _ = self.sender.send(message),
                Effect::SkipDrawing => should_draw = false,
                Effect::Raise(event) => self.raise(event, &screen.game),
                Effect::WakeSaves => self.shell.wake_saves(),
                Effect::ChooseLanguage(setting) => self.shell.choose_language(setting),
                Effect::Translate => self.translate(),
                Effect::Sound(cue) => self.shell.sound(cue.into(), cue.step()),
                Effect::Vibrate(cue) => self.vibrate(cue),
                Effect::Speak(text) => self.speak(&text),
                Effect::StartSpeechTimer(milliseconds) => self.speech_timer.start(milliseconds),
                Effect::StartMinuteTimer(milliseconds) => self.minute_timer.start(milliseconds),
                Effect::Focus(focus) => self.focus_soon(focus),
                Effect::PressFocused => {
                    let frame = self.scope.frame.clone();
                    after_update(move || gamepad::press_focused(&frame));
                }
                Effect::Reload => {
                    let location = self.shell.window().location();
                    after_update(move || _ = location.reload());
                }
                Effect::Download { name, bytes } => transfer::download(&name, &bytes),
                Effect::Copy(text) => self.copy(&text),
                Effect::Share(text) => self.share(text),
                Effect::SendWords(words) => self.send_words(&words),
            }
        }
        if should_draw {
            self.draw(screen);
        }
        answer
    }

    pub fn state(&self, screen: &GameScreen<V>) -> JsValue {
        self.game.state(screen)
    }

    fn draw(&mut self, screen: Screen<V::Game, V::Controller>) {
        if self.scope.look.get() != Some(screen.look) {
            self.scope.look.set(Some(screen.look));
            look::draw(&screen.look, &self.scope.frame);
            self.swipes = Some(swipes::listen(&self.scope, V::STROKES, &self.sender));
        }
        self.game.draw(&screen.game);
        self.frame.draw(screen.frame, &self.shell.words());
        self.notices.draw(screen.notices, &self.shell, &self.sender);
        match &screen.panel {
            Some(panel) => {
                let own = screen.own_panel.as_ref();
                self.panel
                    .draw(panel, own, &mut self.game, &self.shell, &self.sender);
            }
            None => self.panel.close(),
        }
    }

    fn raise(&self, event: PageEvent, screen: &GameScreen<V>) {
        let words = self.shell.words();
        let detail = match &event {
            PageEvent::Change | PageEvent::Win | PageEvent::Over | PageEvent::LinkClose => {
                self.game.state(screen)
            }
            PageEvent::Look(theme) => {
                object(&[("theme", theme.name().into()), ("lang", words.tag().into())])
            }
            &PageEvent::Panel { is_open } => object(&[("open", is_open.into())]),
            &PageEvent::PanelDepth(depth) => object(&[("depth", depth.into())]),
            PageEvent::Error(phrase) => object(&[("message", words.explain(phrase).into())]),
        };
        self.shell.raise(event.into(), detail);
    }

    /// The markup's own text is translated here, and all that code has set when it is next drawn.
    fn translate(&mut self) {
        let words = self.shell.words();
        let root = &self.scope.frame;
        root.set("lang", &words.tag());
        root.set("dir", &words.text(Text::WritingDirection));
        words.translate(root);
        self.frame = FrameView::new(root);
        self.game.forget_words();
    }

    fn vibrate(&self, cue: Cue) {
        let pattern: Array = cue.vibration().iter().copied().map(JsValue::from).collect();
        self.shell
            .window()
            .navigator()
            .vibrate_with_pattern(&pattern);
    }

    fn speak(&self, text: &Value) {
        let mut text = self.shell.words().say(text);
        // Screen readers skip a text that has not changed, such as a second blocked move.
        if self.speech.text_content().as_ref() == Some(&text) {
            text.push('\u{a0}');
        }
        self.speech.set_text(&text);
    }

    /// What is to take the focus may have yet to be drawn, or be behind a dialog that has yet to close.
    /// So this waits for the drawing, and then for all that the drawing has deferred.
    fn focus_soon(&self, focus: Focus) {
        let scope = self.scope.clone();
        // In a long page, the player may have scrolled the board away to reach a panel's button.
        let may_scroll = focus == Focus::Board && scope.has_focus();
        after_update(move || after_update(move || move_focus(focus, may_scroll, &scope)));
    }

    fn copy(&mut self, text: &str) {
        let sender = self.sender.clone();
        let task = Task::new(transfer::copy(&self.shell, text), move |outcome| {
            sender.send(Message::Panel(PanelMessage::Copied(outcome.is_ok())));
        });
        self.sending = Some(task);
    }

    fn send_words(&self, words: &Value) {
        // The sheet may still have an earlier panel's picture.
        self.shell.sharer().prepare(None, "");
        let text = self.shell.words().say(words);
        self.sender.send(Message::Panel(PanelMessage::Send(text)));
    }

    fn share(&mut self, text: String) {
        let sender = self.sender.clone();
        let task = Task::new(self.shell.sharer().send(&text), move |outcome| {
            if outcome.is_err() {
                sender.send(Message::Panel(PanelMessage::Copy(text)));
            }
        });
        self.sending = Some(task);
    }
}

fn move_focus(focus: Focus, may_scroll: bool, scope: &InputScope) {
    let frame = &scope.frame;
    let target = match focus {
        Focus::BoardIfInGame if !scope.has_focus() => None,
        Focus::Board | Focus::BoardIfInGame => frame.try_find(".board"),
        Focus::HistoryRow(index) => frame.find_all("[data-do=replay]").get(index).cloned(),
        Focus::Undelete => frame.try_find("[data-do=undelete]"),
        Focus::Stop => frame.try_find(".coach [data-action=autoplay]"),
        Focus::Toward(direction) => return gamepad::move_focus(direction, frame),
        Focus::OutOfGame => {
            if let Some(focused) = frame.focused_element() {
                let _ = focused.blur();
            }
            None
        }
        Focus::OutOfIframe => {
            let has_keys = frame
                .owner_document()
                .is_some_and(|it| it.has_focus() == Ok(true));
            if has_keys && let Ok(Some(parent)) = scope.shell.window().parent() {
                let _ = parent.focus();
            }
            None
        }
    };
    match target {
        Some(target) if may_scroll => _ = target.focus(),
        Some(target) => target.focus_now(),
        None => {}
    }
}
