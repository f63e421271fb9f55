//! What a key or a button means. `src/web/controls/` does the listening.

use crate::Direction;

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
}

/// A key press, as `KeyboardEvent` describes it.
#[derive(Default)]
pub struct Key<'a> {
    /// What it types, in lower case.
    pub key: &'a str,
    /// Where it is on the keyboard. On-screen keyboards leave it empty.
    pub code: &'a str,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub command: bool,
    pub alt: bool,
}

impl Key<'_> {
    pub fn meaning(&self, tools: &'static [Tool]) -> Option<Input> {
        if self.alt {
            return None;
        }
        let letter = self.letter();
        if self.command {
            return match (letter, self.shift) {
                (Some(b'z'), false) => Some(Input::Undo),
                (Some(b'z'), true) | (Some(b'y'), false) => Some(Input::Redo),
                _ => None,
            };
        }
        if let Some(direction) = self.direction() {
            return Some(Input::Steer(direction));
        }
        if let Some(tool) = tools.iter().find(|tool| Some(tool.letter) == letter) {
            return Some(Input::Tool(tool));
        }
        let digit = self.code.strip_prefix("Digit").map(str::as_bytes);
        match (self.key, letter, digit) {
            ("?", ..) => Some(Input::Help),
            ("escape", ..) => Some(Input::Dismiss),
            ("enter", ..) => Some(Input::Confirm),
            (" ", ..) | (_, Some(b'p'), _) => Some(Input::Pause),
            (_, Some(b'r'), _) => Some(Input::Restart),
            (_, Some(b'b'), _) => Some(Input::ReadBoard),
            (.., Some(&[digit @ b'1'..=b'8'])) if self.shift => {
                Some(Input::ReadColumn(digit - b'1'))
            }
            (.., Some(&[digit @ b'1'..=b'8'])) => Some(Input::ReadRow(digit - b'1')),
            _ => None,
        }
    }

    /// WASD is a shape under the hand, so it goes by place on any layout. hjkl goes by letter, as in vi.
    fn direction(&self) -> Option<Direction> {
        let place = if self.code.is_empty() {
            self.letter()
        } else {
            self.letter_at_place()
        };
        let among =
            |letters: &[u8; 4], letter| letters.iter().position(|&known| Some(known) == letter);
        let arrow = self
            .key
            .strip_prefix("arrow")
            .and_then(|name| name.parse().ok());
        arrow.or_else(|| {
            Some(Direction::ALL[among(b"wsad", place).or(among(b"kjhl", self.letter()))?])
        })
    }

    /// The Latin letter that it types or, on a layout without them, would type on QWERTY.
    fn letter(&self) -> Option<u8> {
        match self.key.as_bytes() {
            &[letter] => Some(letter),
            _ => self.letter_at_place(),
        }
    }

    fn letter_at_place(&self) -> Option<u8> {
        self.code
            .strip_prefix("Key")?
            .bytes()
            .next()
            .map(|letter| letter.to_ascii_lowercase())
    }
}
