//! What can happen in Snake alone, and what it asks the browser to do.

use crate::app::input::OwnInput;
use crate::app::playable::{NoPanel, Playable};
use crate::session::Summary;
use tilecade::snake::{Diff, Game};
use tilecade_words::{Phrase, Text, Value};

/// What a player can ask of Snake alone. A button's `data-action` is one of these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SnakeInput {
    /// These are the Play panel's shortcuts.
    Reference,
    Starter,
    RaceBest,
}

impl OwnInput for SnakeInput {}

pub enum SnakeMessage {
    /// An animation frame or the end of a sleep, with its time in milliseconds.
    Frame(f64),
    /// A replay's slider has been moved to that tick.
    Seek(usize),
    /// The canvas has another size, or other colours.
    CanvasChanged,
    /// The element's `start()`.
    Start,
    /// The element's `step()`. It is taken if there was a tick.
    Step,
}

/// Those that draw take the game, the replay and the rival from the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SnakeEffect {
    /// Draw the field outright.
    Show,
    /// Follow a tick of the game, and the rival's if it had one.
    Tick {
        player: Diff,
        rival: Option<Diff>,
    },
    ReplayTick(Diff),
    /// Paint the head and the tail again, as a turn has changed where the snake looks.
    TouchEnds,
    Crash,
    /// Paint everything again.
    Repaint,
    /// Paint a frame, in which that much of the glide is done.
    Paint(f64),
    /// The answer is `Frame`. It ends any sleep.
    AskForFrame,
    /// Send `Frame` after that many milliseconds.
    Sleep(u32),
}

impl Playable for Game {
    type Input = SnakeInput;
    type Message = SnakeMessage;
    type Effect = SnakeEffect;
    type Panel = NoPanel;

    const HAS_PAD: bool = true;
    const SHOWS_OWN_STATUS: bool = true;
    const PEAK: Text = Text::Length;
    const WELCOME: Text = Text::WelcomeSnake;
    const IMPORT_NOTE: Text = Text::ImportNoteSnake;

    fn extent(game: &Summary) -> Phrase {
        Text::LengthIs.with(Value::Count(game.peak))
    }
}
