//! What one game adds to the loop.

use super::context::Context;
use super::input::Input;
use super::playable::Playable;
use super::result::ResultWords;
use crate::session::{Event, Saved, Session};

/// Holds a game's own state machines, and passes each what is its business.
pub trait Controller<G: Playable>: 'static {
    /// What it must be told of the browser at the start.
    type Setup;
    /// What the game's own view draws.
    type Screen<'a>;
    /// The game's own panel, or what it adds to one that every game has.
    type PanelScreen;

    fn new(setup: Self::Setup, cx: &mut Context<G>) -> Self;

    /// Returns whether it took the input. If not, the input has the meaning that it has in any game.
    fn input(&mut self, input: Input<G::Input>, cx: &mut Context<G>) -> bool;

    /// Whether that is help whose button the page has hidden. Then no key or gamepad gives it either.
    fn is_hidden_help(_input: Input<G::Input>, _cx: &Context<G>) -> bool {
        false
    }

    /// Takes what the player does on the board of that staged panel.
    fn panel_input(&mut self, _panel: G::Panel, _input: Input<G::Input>, _cx: &mut Context<G>) {}

    fn update(&mut self, message: G::Message, cx: &mut Context<G>);

    /// The player can no longer see or steer the game.
    fn pause(&mut self, cx: &mut Context<G>);

    /// Shows a game again from its start.
    fn replay(&mut self, saved: Saved<G>, cx: &mut Context<G>);

    /// Follows one thing that happened in the session.
    fn follow(&mut self, event: &Event<G>, cx: &mut Context<G>);

    /// Called last in every update, for what follows the clock or the panel in front. It runs no command.
    fn finish_update(&mut self, cx: &mut Context<G>);

    /// What the result card says, if it shows.
    fn result(&self, session: &Session<G>) -> Option<ResultWords>;

    /// The score for the header.
    fn score(&self, session: &Session<G>) -> u64 {
        session.game().progress().score
    }

    fn screen<'a>(&'a self, cx: &'a Context<G>) -> Self::Screen<'a>;

    /// For the panel in front.
    fn panel_screen(&self, cx: &Context<G>) -> Option<Self::PanelScreen>;
}
