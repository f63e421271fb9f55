//! What a key or a button means. `crates/app/src/web/controls/` does the listening.

use tilecade::Direction;
use tilecade::input::Key;

/// What a player can ask of any game. Each game ignores what it has no use for.
/// A button's `data-action` is one of these by name, a direction, a tool, or a button of the game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Input {
    #[strum(disabled)]
    Steer(Direction),
    NewGame,
    Restart,
    Undo,
    Redo,
    #[strum(disabled)]
    Tool(&'static Tool),
    /// Start, pause or resume.
    Pause,
    /// Close the message that covers the board.
    Dismiss,
    /// Press that message's main button.
    Confirm,
    BringBack,
    /// Go on with the game that the player once played on from this one.
    Continue,
    /// Ask whether to end the race where it stands.
    Finish,
    /// Answer yes to that.
    FinishNow,
    Rematch,
    /// Watch the game on the screen from its start.
    Replay,
    /// Return to one's own game.
    Leave,
    Reload,
    /// Turn the sound on or off.
    Sound,
    ReadBoard,
    #[strum(disabled)]
    ReadRow(u8),
    #[strum(disabled)]
    ReadColumn(u8),
    // The panels that every game has.
    Menu,
    Choices,
    Learn,
    History,
    Share,
    Files,
    Settings,
    Help,
}

/// Something that only one game can do to its board, with a key of its own.
#[derive(Debug, PartialEq, Eq)]
pub struct Tool {
    /// Its button's `data-action`.
    pub name: &'static str,
    pub letter: u8,
}

impl Input {
    /// What a button's `data-action` asks for.
    pub fn named(name: &str, tools: &'static [Tool]) -> Option<Self> {
        if let Some(tool) = tools.iter().find(|tool| tool.name == name) {
            return Some(Self::Tool(tool));
        }
        let direction = name.parse().ok();
        direction.map(Self::Steer).or(name.parse().ok())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tool(tool) => tool.name,
            _ => self.into(),
        }
    }

    /// Whether it is about the position on show, rather than the game as a whole.
    pub fn is_for_the_board(self) -> bool {
        let reads = matches!(
            self,
            Self::ReadBoard | Self::ReadRow(_) | Self::ReadColumn(_)
        );
        let plays = matches!(
            self,
            Self::Steer(_) | Self::Undo | Self::Redo | Self::Restart | Self::Pause
        );
        reads || plays || matches!(self, Self::Tool(_) | Self::Confirm)
    }

    /// What a key asks for.
    pub fn of_key(key: &Key, tools: &'static [Tool]) -> Option<Self> {
        if key.alt {
            return None;
        }
        let letter = key.letter();
        if key.command {
            return match (letter, key.shift) {
                (Some(b'z'), false) => Some(Self::Undo),
                (Some(b'z'), true) | (Some(b'y'), false) => Some(Self::Redo),
                _ => None,
            };
        }
        if let Some(direction) = key.direction() {
            return Some(Self::Steer(direction));
        }
        if let Some(tool) = tools.iter().find(|tool| Some(tool.letter) == letter) {
            return Some(Self::Tool(tool));
        }
        let digit = key.code.strip_prefix("Digit").map(str::as_bytes);
        match (key.key.as_str(), letter, digit) {
            ("?", ..) => Some(Self::Help),
            ("escape", ..) => Some(Self::Dismiss),
            ("enter", ..) => Some(Self::Confirm),
            (" ", ..) | (_, Some(b'p'), _) => Some(Self::Pause),
            (_, Some(b'r'), _) => Some(Self::Restart),
            (_, Some(b'b'), _) => Some(Self::ReadBoard),
            (.., Some(&[digit @ b'1'..=b'8'])) if key.shift => Some(Self::ReadColumn(digit - b'1')),
            (.., Some(&[digit @ b'1'..=b'8'])) => Some(Self::ReadRow(digit - b'1')),
            _ => None,
        }
    }
}
