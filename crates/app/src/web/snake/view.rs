//! Draws Snake, and carries out its effects.

use super::hud::HudView;
use super::snapshots::Snapshots;
use crate::app::playable::NoPanel;
use crate::snake::controller::SnakeController;
use crate::snake::message::{SnakeEffect, SnakeMessage};
use crate::snake::screen::SnakeScreen;
use crate::snake::shortcuts::Shortcuts;
use crate::web::dom::{Node, asset, elements};
use crate::web::handles::{FrameRequest, Listeners, SizeObserver, Timer};
use crate::web::js::media;
use crate::web::panels::dialog::Dialog;
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use crate::web::view::View;
use tilecade::snake::Game;
use tilecade::web::snake::Field;
use tilecade::web::swipes::Strokes;
use wasm_bindgen::JsValue;
use web_sys::{Event, EventTarget};

elements!(Elements {
    canvas: "canvas",
    inks: ".inks",
    slider: ".seeker input",
});

elements!(ShortcutElements {
    race: "[data-action=race-best]",
    reference: "[data-action=reference]",
    starter: "[data-action=starter]",
});

pub struct FieldView {
    shell: Shell,
    field: Field,
    hud: HudView,
    slider: Node,
    snapshots: Snapshots,
    frame: FrameRequest,
    /// With no glide to draw, Snake sleeps between ticks.
    alarm: Timer,
    sender: Sender<Game>,
    _listeners: Listeners,
    pixel_ratio: Listeners,
    _size: SizeObserver,
}

impl View for FieldView {
    type Game = Game;
    type Controller = SnakeController;

    const MARKUP: &str = asset!("crates/app/src/web/snake/board.html");
    const STYLES: &str = asset!(
        "src/web/snake/field.css",
        "crates/app/src/web/snake/board.css"
    );
    const PANELS: &str = asset!("crates/app/src/web/snake/panels.html");
    const PANEL_STYLES: &str = asset!("crates/app/src/web/snake/panels.css");
    const STROKES: Strokes = Strokes::Many;

    fn setup(_: &Shell) {}

    fn new(screen: &SnakeScreen, shell: &Shell, sender: &Sender<Game>) -> Self {
        let root = shell.frame();
        let elements = Elements::of(&root);
        let mut listeners = Listeners::new(shell);
        let seek_sender = sender.clone();
        listeners.add(&elements.slider, "input", move |event: Event| {
            if let Some(slider) = Node::origin_of(&event) {
                let tick = slider.input().value_as_number() as usize;
                seek_sender.send_own(SnakeMessage::Seek(tick));
            }
        });
        let repaint_sender = sender.clone();
        let repaint = move || repaint_sender.send_own(SnakeMessage::CanvasChanged);
        let mut repaint_on = |target: &EventTarget, name| {
            let repaint = repaint.clone();
            listeners.add(target, name, move |_: Event| repaint());
        };
        // Each ink has a transition, which tells when its colour changes.
        repaint_on(&elements.inks, "transitionend");
        // A browser that is short of memory blanks its canvases.
        repaint_on(&elements.canvas, "contextrestored");
        // No event tells of a page's transform. A slide show sets one for each size of window.
        repaint_on(&shell.window(), "resize");
        repaint_on(&root, "focusin");
        let frame_sender = sender.clone();
        let alarm_sender = sender.clone();
        let clock = shell.clone();
        Self {
            shell: shell.clone(),
            field: Field::new(&root, screen.game),
            hud: HudView::new(&root),
            snapshots: Snapshots::default(),
            frame: FrameRequest::new(shell, move |time| {
                frame_sender.send_own(SnakeMessage::Frame(time))
            }),
            alarm: Timer::new(shell, move || {
                alarm_sender.send_own(SnakeMessage::Frame(clock.now()))
            }),
            sender: sender.clone(),
            _listeners: listeners,
            pixel_ratio: watch_pixel_ratio(shell, sender),
            _size: SizeObserver::new(shell, &elements.canvas, repaint),
            slider: elements.slider,
        }
    }

    fn run(&mut self, effect: SnakeEffect, screen: &SnakeScreen) {
        match effect {
            SnakeEffect::Show => {
                self.field.show(screen.shown, screen.ghost);
                self.snapshots = Snapshots::of(screen.game);
            }
            SnakeEffect::Tick { player, rival } => {
                self.field.apply(player, screen.game);
                self.snapshots.follow(player);
                if let Some(rivals_game) = screen.rival {
                    self.field.apply_ghost(rival, rivals_game);
                }
            }
            SnakeEffect::ReplayTick(diff) => self.field.apply(diff, screen.shown),
            SnakeEffect::TouchEnds => self.field.touch_ends(),
            SnakeEffect::Crash => self.field.crash(),
            SnakeEffect::Repaint => {
                self.field.refresh();
                self.pixel_ratio = watch_pixel_ratio(&self.shell, &self.sender);
            }
            SnakeEffect::Paint(progress) => self.field.paint(screen.shown, progress),
            SnakeEffect::AskForFrame => {
                self.alarm.stop();
                self.frame.start();
            }
            SnakeEffect::Sleep(milliseconds) => self.alarm.start(milliseconds),
        }
    }

    fn draw(&mut self, screen: &SnakeScreen) {
        self.hud.draw(screen.hud, &self.shell.words());
        if let Some((tick, ticks)) = screen.seeker {
            self.slider.update("max", &ticks.to_string());
            self.slider.input().set_value_as_number(tick as f64);
        }
        // The canvas is painted only in a frame.
        if self.field.is_stale() {
            self.frame.start();
        }
    }

    fn forget_words(&mut self) {
        self.hud.drawn = None;
    }

    fn state(&self, screen: &SnakeScreen) -> JsValue {
        self.snapshots.take(screen)
    }

    fn template(panel: NoPanel) -> &'static str {
        match panel {}
    }

    /// Snake adds to the Play panel alone.
    fn draw_panel(&mut self, shortcuts: &Shortcuts, dialog: &Dialog) {
        let elements = ShortcutElements::of(&dialog.body);
        elements.race.show(shortcuts.offers_race);
        elements.reference.show(shortcuts.offers_reference);
        elements.starter.show(shortcuts.offers_starter);
    }
}

/// Tells when the window goes to a screen of another sharpness. It knows only the present one, so it serves once.
fn watch_pixel_ratio(shell: &Shell, sender: &Sender<Game>) -> Listeners {
    let mut listeners = Listeners::new(shell);
    // JavaScript writes the fraction, as Rust's code for that is large.
    let ratio = js_sys::Number::from(shell.window().device_pixel_ratio()).to_string_with_radix(10);
    let ratio = ratio.map(String::from).unwrap_or_default();
    if let Some(query) = media(&format!("(resolution:{ratio}dppx)")) {
        let sender = sender.clone();
        listeners.add(&query, "change", move |_: Event| {
            sender.send_own(SnakeMessage::CanvasChanged)
        });
    }
    listeners
}
