//! A small Snake in a page: a [`Ticker`] runs the [`Game`], and its diffs go to the [`Field`].

use super::Field;
use super::methods::state_of;
use crate::Direction;
use crate::snake::options::read_rules;
use crate::snake::ticker::Ticker;
use crate::snake::{End, Game, Status};
use crate::web::Listener;
use crate::web::dom::{find, window};
use crate::web::frame::Frame;
use crate::web::listening::{listen_for_keys, listen_for_swipes};
use crate::web::swipes::Strokes;
use js_sys::Object;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, ResizeObserver};

const MARKUP: &str = r#"<canvas></canvas><div class="effects"><div class="burst" hidden></div></div><div class="inks"></div>"#;
const STYLES: &str = include_str!("field.css");

/// A game of Snake in a page. Freeing it stops it, and removes its listeners.
#[wasm_bindgen]
pub struct GameSnake {
    pub(super) screen: Rc<Screen>,
    _listeners: Vec<Listener>,
}

/// Plays Snake in `host`, by its attributes, until the result is freed.
#[wasm_bindgen(js_name = mountSnake, unchecked_return_type = "GameSnake")]
pub fn mount_snake_for_page(host: &HtmlElement) -> Result<JsValue, JsValue> {
    let game = mount_snake(host)?;
    // JavaScript frees an object that nothing refers to, and a page need not keep this one.
    let frame = game.screen.frame.clone();
    Ok(frame.keep(game.into()))
}

/// Plays Snake in `host`, by its attributes, until the result is dropped.
pub fn mount_snake(host: &HtmlElement) -> Result<GameSnake, JsValue> {
    let screen = Screen::new(Frame::new(host, "Snake", MARKUP, STYLES)?);
    let frame = &screen.frame;

    let shared = screen.clone();
    let mut listeners = listen_for_swipes(frame, Strokes::Many, move |direction| {
        shared.steer(direction)
    });
    let shared = screen.clone();
    listeners.push(listen_for_keys(frame, move |key| {
        match key.direction() {
            Some(direction) => shared.steer(direction),
            None if key.key == " " && shared.is_running() => shared.pause(),
            None if key.key == " " => shared.start(),
            None => return false,
        }
        true
    }));
    if let Some(button) = frame.new_game_button() {
        let shared = screen.clone();
        listeners.push(Listener::new(&button, "click", move |_: Event| {
            shared.new_game(None)
        }));
    }
    // A player who has gone elsewhere cannot steer.
    for (target, name) in [
        (window().as_ref(), "blur"),
        (frame.root().as_ref(), "focusout"),
    ] {
        let shared = screen.clone();
        listeners.push(Listener::new(target, name, move |_: Event| shared.pause()));
    }
    let canvas = find(&frame.root(), "canvas");
    for (target, name) in [
        // Each ink has a transition, which tells when its colour changes.
        (frame.root().as_ref(), "transitionend"),
        // Zooming changes the size of a pixel.
        (window().as_ref(), "resize"),
        // A browser that is short of memory blanks its canvases.
        (canvas.as_ref(), "contextrestored"),
    ] {
        let shared = screen.clone();
        let repaint = move |_: Event| shared.repaint();
        listeners.push(Listener::new(target, name, repaint));
    }

    Ok(GameSnake {
        screen,
        _listeners: listeners,
    })
}

/// A game, and what runs and shows it.
pub struct Screen {
    pub game: RefCell<Game>,
    field: RefCell<Field>,
    ticker: RefCell<Ticker>,
    frame: Frame,
    /// The id of the animation frame that has been asked for.
    request: Cell<i32>,
    on_frame: Closure<dyn Fn(f64)>,
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
}

impl Screen {
    fn new(frame: Frame) -> Rc<Self> {
        let rules = frame.read_attributes(read_rules);
        let game = Game::new(rules, frame.begin_game(None));
        // The screen owns these two closures, so they must not own it in turn.
        let screen = Rc::new_cyclic(|screen: &Weak<Self>| {
            let weak = screen.clone();
            let on_frame = Closure::new(move |now| {
                if let Some(screen) = weak.upgrade() {
                    screen.run_frame(now);
                }
            });
            let weak = screen.clone();
            let on_resize = Closure::<dyn Fn()>::new(move || {
                if let Some(screen) = weak.upgrade() {
                    screen.repaint();
                }
            });
            Self {
                field: RefCell::new(Field::new(&frame.root(), &game)),
                game: RefCell::new(game),
                ticker: RefCell::default(),
                request: Cell::new(0),
                on_frame,
                observer: ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok(),
                _on_resize: on_resize,
                frame,
            }
        });
        if let Some(observer) = &screen.observer {
            observer.observe(&find(&screen.frame.root(), "canvas"));
        }
        screen.field.borrow_mut().show(&screen.game.borrow(), None);
        screen.draw();
        screen
    }

    pub fn is_running(&self) -> bool {
        self.ticker.borrow().is_running()
    }

    fn steer(&self, direction: Direction) {
        self.game.borrow_mut().steer(direction);
        self.start();
    }

    pub fn start(&self) {
        if !self.is_running() && self.game.borrow().end().is_none() {
            let still = window().match_media("(prefers-reduced-motion)");
            self.ticker.borrow_mut().jumps = matches!(still, Ok(Some(it)) if it.matches());
            self.ticker.borrow_mut().start(false);
            self.report();
        }
    }

    pub fn pause(&self) {
        if self.is_running() {
            self.ticker.borrow_mut().stop();
            self.report();
        }
    }

    pub fn new_game(&self, options: Option<Object>) {
        let seed = self.frame.begin_game(options);
        let rules = self.game.borrow().rules();
        self.game.replace(Game::new(rules, seed));
        self.ticker.borrow_mut().stop();
        self.field.borrow_mut().show(&self.game.borrow(), None);
        self.report();
    }

    pub fn tick(&self) {
        let mut game = self.game.borrow_mut();
        match game.tick() {
            Some(diff) => self.field.borrow_mut().apply(diff, &game),
            None => self.field.borrow_mut().crash(),
        }
        if game.end().is_some() {
            self.ticker.borrow_mut().stop();
        }
    }

    fn run_frame(&self, now: f64) {
        let speed = || self.game.borrow().speed();
        let mut has_ticked = false;
        while self.ticker.borrow_mut().take_tick(now, speed()) {
            self.tick();
            has_ticked = true;
        }
        let progress = self.ticker.borrow().progress(now, speed());
        self.field.borrow_mut().paint(&self.game.borrow(), progress);
        if has_ticked {
            self.report();
        } else if self.is_running() {
            self.ask_for_frame();
        }
    }

    fn repaint(&self) {
        self.field.borrow_mut().refresh();
        self.ask_for_frame();
    }

    pub fn ask_for_frame(&self) {
        let _ = window().cancel_animation_frame(self.request.get());
        let request = window().request_animation_frame(self.on_frame.as_ref().unchecked_ref());
        self.request.set(request.unwrap_or(0));
    }

    fn draw(&self) {
        let game = self.game.borrow();
        let news = match Status::of(&game, self.is_running()) {
            Status::Ready => "Steer to start",
            Status::Running => "",
            Status::Paused => "Paused",
            Status::Over => "Game over",
            Status::Won => "You win!",
        };
        self.frame.show_score(game.score() as f64, news);
        self.ask_for_frame();
    }

    /// Shows the score, and tells the page of a change.
    pub fn report(&self) {
        self.draw();
        let state = state_of(&self.game.borrow(), self.is_running());
        let end = self.game.borrow().end();
        self.frame
            .report(&state, end == Some(End::Full), end.is_some());
    }
}

/// The browser must not call a closure that is gone.
impl Drop for Screen {
    fn drop(&mut self) {
        let _ = window().cancel_animation_frame(self.request.get());
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}
