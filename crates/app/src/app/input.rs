//! What a key or a button means. `web/controls/` does the listening.

use std::str::FromStr;
use tilecade::Direction;
use tilecade::input::Key;

/// What a player can ask of a game. Each game ignores what it has no use for.
/// A button's `data-action` is the name of one of these, of a direction, or of one of the game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Input<Own> {
    #[strum(disabled)]
    Steer(Direction),
    NewGame,
    Restart,
    Undo,
    Redo,
    /// Start, pause or resume.
    Pause,
    /// Close whatever is in front: a panel, the result or a notice.
    Dismiss,
    /// Press the result's main button.
    Confirm,
    BringBack,
    /// Go on with the game that has that id.
    #[strum(disabled)]
    Resume(u64),
    /// Ask whether to end the race where it stands.
    Finish,
    /// Answer yes to that.
    FinishNow,
    Rematch,
    /// The daily game's button.
    Daily,
    PlayToday,
    PlayYesterday,
    /// Send the day's result.
    ShareDaily,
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
    Calendar,
    Learn,
    History,
    Share,
    Files,
    Settings,
    Help,
    #[strum(disabled)]
    Own(Own),
}

/// What a player can ask of one game alone.
pub trait OwnInput: Copy + PartialEq + FromStr + 'static {
    /// Those that have a key, each with its letter.
    const KEYS: &[(u8, Self)] = &[];

    /// What a gamepad's button for a hint asks for.
    const HINT: Option<Self> = None;

    /// See [`Input::is_for_the_board`].
    fn is_for_the_board(self) -> bool {
        false
    }
}

impl<Own: OwnInput> Input<Own> {
    /// What a button's `data-action` asks for.
    pub fn named(name: &str) -> Option<Self> {
        if let Ok(direction) = name.parse() {
            return Some(Self::Steer(direction));
        }
        if let Ok(own) = name.parse() {
            return Some(Self::Own(own));
        }
        name.parse().ok()
    }

    /// Whether it is about the position on show, rather than the game as a whole.
    pub fn is_for_the_board(self) -> bool {
        match self {
            Self::Steer(_) | Self::Undo | Self::Redo | Self::Restart | Self::Pause => true,
            Self::Confirm | Self::ReadBoard | Self::ReadRow(_) | Self::ReadColumn(_) => true,
            Self::Own(own) => own.is_for_the_board(),
            _ => false,
        }
    }

    /// What a key asks for.
    pub fn of_key(key: &Key) -> Option<Self> {
        if key.alt {
            return None;
        }
        if key.command {
            return Self::of_command_key(key);
        }
        let by_letter = key.letter().and_then(Self::of_letter);
        // Dvorak has E, and Colemak R, in one of WASD's places. Shift reaches the letter's meaning.
        if key.shift && by_letter.is_some() {
            return by_letter;
        }
        if let Some(direction) = key.direction() {
            return Some(Self::Steer(direction));
        }
        match key.key.as_str() {
            "?" | "؟" => Some(Self::Help),
            "escape" => Some(Self::Dismiss),
            "enter" => Some(Self::Confirm),
            " " => Some(Self::Pause),
            _ => by_letter.or(Self::of_digit(key)),
        }
    }

    fn of_command_key(key: &Key) -> Option<Self> {
        match (key.letter()?, key.shift) {
            (b'z', false) => Some(Self::Undo),
            (b'z', true) | (b'y', false) => Some(Self::Redo),
            _ => None,
        }
    }

    fn of_letter(letter: u8) -> Option<Self> {
        match letter {
            b'p' => Some(Self::Pause),
            b'r' => Some(Self::Restart),
            b'b' => Some(Self::ReadBoard),
            _ => {
                let (_, own) = Own::KEYS.iter().find(|(known, _)| *known == letter)?;
                Some(Self::Own(*own))
            }
        }
    }

    /// Digits go by place, since some layouts need Shift to type them.
    fn of_digit(key: &Key) -> Option<Self> {
        let &[digit @ b'1'..=b'8'] = key.code.strip_prefix("Digit")?.as_bytes() else {
            return None;
        };
        let index = digit - b'1';
        if key.shift {
            Some(Self::ReadColumn(index))
        } else {
            Some(Self::ReadRow(index))
        }
    }
}
