//! The player's settings, which games with the same `storage-key` share, and the options that every element has.

use super::Store;
use super::options::{Choice, Chosen, Kind, OptionField, choices};
use super::storage::keys;
use tilecade_words::Text;

choices! { SETTINGS:
    Theme("theme", SettingTheme) { Auto: Automatic, Classic: ThemeLight, Dark: ThemeDark, Contrast: ThemeContrast }
    Sound("sound", Sound) { Off: Off, On: On }
    Vibration("vibration", SettingVibration) { Off: Off, On: On }
    Motion("motion", SettingMotion) { Auto: Automatic, Normal: Normal, Fast: Fast, Off: Off }
    /// The direction buttons.
    Pad("pad", SettingPad) { Auto: Automatic, On: On, Off: Off }
    Speech("speech", SettingSpeech) { Brief: SpeechBrief, Full: SpeechFull }
}

/// Its choices are the files in `www/lang/`.
pub const LANGUAGE: OptionField = OptionField {
    name: "lang",
    label: Text::SettingLang,
    kind: Kind::Choice,
    choices: include!(concat!(env!("OUT_DIR"), "/languages.rs")),
};

choices! { PAGE_CHOICES:
    /// The theme until the player chooses one.
    PageTheme("theme", SettingTheme) {
        Auto: Automatic, Page: ThemePage, Classic: ThemeLight, Dark: ThemeDark, Contrast: ThemeContrast
    }
    Controls("controls", EmbedControls) { Full: EmbedFull, Minimal: EmbedMinimal, None: EmbedNone }
    /// Undo, hints, warnings, autoplay and analysis. By default they are in any game but a puzzle that is no endgame.
    HelpRule("help", EmbedHelp) { Auto: Automatic, On: On, Off: Off }
    Keys("keys", EmbedKeys) { Focus: EmbedFocus, Page: EmbedPage }
}

pub const SEED: OptionField = OptionField::text("seed", Text::EmbedSeed);
pub const STORAGE_KEY: OptionField = OptionField::text("storage-key", Text::EmbedStorage);

/// The attributes that every element has, apart from its game's.
pub const ATTRIBUTES: [&[OptionField]; 2] = [PAGE_CHOICES, &[LANGUAGE, SEED, STORAGE_KEY]];

#[derive(Clone, Copy)]
pub struct Settings<'a>(&'a Store);

impl Store {
    pub fn settings(&self) -> Settings<'_> {
        Settings(self)
    }
}

impl Settings<'_> {
    pub fn get<T: Chosen>(self) -> T {
        T::named(Some(self.value_of(&T::FIELD)))
    }

    /// What is stored, if it is one of the field's choices, or else the default.
    pub fn value_of(self, field: &OptionField) -> &'static str {
        let stored = self.0.get(&format!("{}{}", keys::SETTINGS, field.name));
        field
            .choices
            .iter()
            .find(|choice| choice.value == stored)
            .unwrap_or(&field.choices[0])
            .value
    }
}
