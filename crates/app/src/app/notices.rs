//! Short notices beside the game. They never block play, move the board or cover a control, so only the newest shows.

use super::input::Input;
use tilecade_words::{Phrase, Text};

/// How many moves a passing notice stays for.
const A_FEW_MOVES: u8 = 5;

/// It is known by its text: no two that show have the same.
pub struct Notice<Own> {
    pub phrase: Phrase,
    /// A button's label, and what it asks for.
    pub button: Option<(Text, Input<Own>)>,
    /// What closing it asks for.
    pub on_close: Option<Input<Own>>,
    moves_left: Option<u8>,
}

impl<Own> Notice<Own> {
    pub fn new(phrase: impl Into<Phrase>) -> Self {
        Self {
            phrase: phrase.into(),
            button: None,
            on_close: None,
            moves_left: None,
        }
    }

    pub fn button(mut self, label: Text, input: Input<Own>) -> Self {
        self.button = Some((label, input));
        self
    }

    pub fn on_close(mut self, input: Input<Own>) -> Self {
        self.on_close = Some(input);
        self
    }

    /// It goes by itself after a few moves.
    pub fn passing(self) -> Self {
        self.lasting(A_FEW_MOVES)
    }

    pub fn lasting(mut self, moves: u8) -> Self {
        self.moves_left = Some(moves);
        self
    }
}

/// Oldest first.
pub struct Notices<Own>(Vec<Notice<Own>>);

impl<Own> Default for Notices<Own> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Own> Notices<Own> {
    pub fn all(&self) -> &[Notice<Own>] {
        &self.0
    }

    pub fn find(&self, text: Text) -> Option<&Notice<Own>> {
        self.0.iter().find(|notice| notice.phrase.text == text)
    }

    /// Shows it, in place of any other with its text.
    pub fn add(&mut self, notice: Notice<Own>) {
        self.remove(notice.phrase.text);
        self.0.push(notice);
    }

    /// Makes it the newest, unless it has gone.
    pub fn bring_to_front(&mut self, text: Text) {
        if let Some(notice) = self.remove(text) {
            self.0.push(notice);
        }
    }

    pub fn remove(&mut self, text: Text) -> Option<Notice<Own>> {
        let index = self.0.iter().position(|it| it.phrase.text == text)?;
        Some(self.0.remove(index))
    }

    /// Returns whether there was one.
    pub fn remove_newest(&mut self) -> bool {
        self.0.pop().is_some()
    }

    pub fn count_move(&mut self) {
        for notice in &mut self.0 {
            notice.moves_left = notice.moves_left.map(|moves| moves - 1);
        }
        self.0.retain(|notice| notice.moves_left != Some(0));
    }
}
