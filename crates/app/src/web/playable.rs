//! What a game adds to a [`Host`](super::host::Host).

use super::context::Context;
use super::dom::Node;
use super::panels::{Panel, Share, Sheet, share};
use crate::session::input::Input;
use crate::session::{Event, Game, Saved, Session, Summary};
use std::str::FromStr;
use tilecade::web::swipes::Strokes;
use tilecade_words::{Phrase, Text, Value};
use wasm_bindgen::JsValue;

pub trait Playable: Game {
    type View: View<Self>;
    /// The `data-action`s that are the game's own.
    type Button: FromStr;

    /// Each child with a `data-into` selector moves into the frame's element that matches it.
    const MARKUP: &str;
    const STYLES: &str;
    /// Its own panels, its `learn` and `help`, and what it adds to the shared panels as `…-extras`.
    const PANELS: &str;
    const PANEL_STYLES: &str = "";
    const STROKES: Strokes = Strokes::One;
    /// Whether the direction buttons show on a touch screen before the player has chosen.
    const HAS_PAD: bool = false;
    /// Whether a game's peak is a tile, which the history shows as one.
    const PEAKS_ARE_TILES: bool = false;
    /// What its peak is called.
    const PEAK: Text;
    /// How to play, in a line.
    const WELCOME: Text;
    const IMPORT_NOTE: Text;

    /// How far a game in the history got.
    fn extent(game: &Summary) -> Phrase {
        Text::MovesCount.with(Value::Count(game.moves))
    }

    /// Whether holding its key down does it again.
    fn may_repeat(_action: Self::Action) -> bool {
        true
    }

    /// What a link to the game is sent with.
    fn boast(&self) -> Phrase {
        share::boast(self)
    }

    /// A picture of the game, for a panel.
    fn picture(&self, _sheet: &Sheet<Self>) -> Option<Node> {
        None
    }

    /// How the game went, in a form that spoils nothing.
    fn story(&self) -> Option<String> {
        None
    }

    fn share(&self) -> Box<dyn Panel<Self>> {
        Box::new(Share { game: self.clone() })
    }

    /// Fills in the game's own templates that a shared panel has included.
    fn fill_extras(_sheet: &Sheet<Self>) {}
}

/// Draws a game, and turns what the player does into commands.
pub trait View<G: Playable>: 'static {
    fn new(cx: &mut Context<G>) -> Self;

    /// Returns whether it took the input. The host deals with those that mean the same in every game.
    fn input(&mut self, input: Input, cx: &mut Context<G>) -> bool;

    fn press(&mut self, button: G::Button, cx: &mut Context<G>);

    /// The player can no longer see or steer the game.
    fn pause(&mut self, _cx: &mut Context<G>) {}

    /// Shows a game again from its start.
    fn replay(&mut self, saved: Saved<G>, cx: &mut Context<G>);

    /// Follows one thing that happened in the session.
    fn follow(&mut self, event: &Event<G>, cx: &mut Context<G>);

    /// Brings up to date whatever the events do not animate.
    fn draw(&mut self, cx: &Context<G>);

    /// Words again what the markup's `data-text` does not.
    fn translate(&mut self, _cx: &Context<G>) {}

    /// The score for the header.
    fn score(&self, session: &Session<G>) -> u64 {
        session.game().progress().score
    }

    /// The element's `state`.
    fn state(&self, session: &Session<G>) -> JsValue;
}
