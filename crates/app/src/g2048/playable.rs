//! 2048 as the loop knows it.

use super::effect::Effect2048;
use super::message::{Input2048, Message2048, Panel2048};
use super::modes::puzzle;
use super::save::Action;
use crate::app::playable::{Playable, boast_of_score};
use crate::session::{Game as _, figure};
use tilecade::g2048::Game;
use tilecade_words::{Phrase, Text, Value};

impl Playable for Game {
    type Input = Input2048;
    type Message = Message2048;
    type Effect = Effect2048;
    type Panel = Panel2048;

    const PEAKS_ARE_TILES: bool = true;
    const PEAK: Text = Text::TopTile;
    const WELCOME: Text = Text::Welcome2048;
    const IMPORT_NOTE: Text = Text::ImportNote;

    /// A power-up is too dear to go with a held key.
    fn may_repeat(action: Action) -> bool {
        !matches!(action, Action::Use(_))
    }

    fn boast(&self) -> Phrase {
        match (self.progress().finish(), self.mode_config().goal()) {
            (Some(time), Some(goal)) => Text::BoastSprint
                .with(Value::Plain(figure::time(time)))
                .with(Value::Tile(goal.value()))
                .with(Self::TITLE),
            _ if self.is_puzzle() => puzzle::task(self.mode_config()),
            _ => boast_of_score(self),
        }
    }

    /// A puzzle is shared unsolved.
    fn for_sharing(&self) -> Self {
        if self.is_puzzle() {
            self.rewound()
        } else {
            self.so_far()
        }
    }
}
