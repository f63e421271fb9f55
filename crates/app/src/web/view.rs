//! What a game adds to the browser layer.

use super::dom::Node;
use super::handles::Listeners;
use super::panels::dialog::Dialog;
use super::sender::Sender;
use super::shell::Shell;
use crate::app::controller::Controller;
use crate::app::playable::Playable;
use tilecade::web::swipes::Strokes;
use wasm_bindgen::JsValue;

pub type Setup<V> = <<V as View>::Controller as Controller<<V as View>::Game>>::Setup;
pub type GameScreen<'a, V> = <<V as View>::Controller as Controller<<V as View>::Game>>::Screen<'a>;
pub type OwnPanelScreen<V> =
    <<V as View>::Controller as Controller<<V as View>::Game>>::PanelScreen;

/// Draws a game's own part of the screen, and carries out its own effects.
pub trait View: Sized + 'static {
    type Game: Playable;
    type Controller: Controller<Self::Game>;

    /// Each child with a `data-into` selector moves into the frame's element that matches it.
    const MARKUP: &str;
    const STYLES: &str;
    /// The templates of its own panels, its `learn` and `help`, and what it adds to the shared panels as `…-extras`.
    const PANELS: &str;
    const PANEL_STYLES: &str;
    const STROKES: Strokes;

    fn setup(shell: &Shell) -> Setup<Self>;

    fn new(screen: &GameScreen<Self>, shell: &Shell, sender: &Sender<Self::Game>) -> Self;

    /// Effects are carried out before the screen that they lead to is drawn.
    fn run(&mut self, effect: <Self::Game as Playable>::Effect, screen: &GameScreen<Self>);

    fn draw(&mut self, screen: &GameScreen<Self>);

    /// The language has changed, so the next [`Self::draw`] must word everything again.
    fn forget_words(&mut self);

    /// The element's `state`.
    fn state(&self, screen: &GameScreen<Self>) -> JsValue;

    /// The id of that panel's `<template>`.
    fn template(panel: <Self::Game as Playable>::Panel) -> &'static str;

    /// Listens to the game's own part of a panel that has just come to the front.
    fn listen_to_panel(&self, _screen: &OwnPanelScreen<Self>, _listeners: &mut Listeners) {}

    fn draw_panel(&mut self, screen: &OwnPanelScreen<Self>, dialog: &Dialog);

    /// A picture of a game, for a panel.
    fn picture(_game: &Self::Game, _dialog: &Dialog) -> Option<Node> {
        None
    }
}
