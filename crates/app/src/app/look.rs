//! How a game looks, from the player's settings, the page's attributes and the system's preferences.

use super::page::{Device, Page};
use super::playable::Playable;
use crate::session::settings::{Controls, Keys, Motion, Pad, PageTheme, Settings, Sound, Theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Never [`Theme::Auto`].
    pub theme: Theme,
    /// The page's own colours go with its theme. The player has chosen another, or needs high contrast.
    pub drops_page_colours: bool,
    pub motion: Motion,
    pub has_sound: bool,
    /// The direction buttons show.
    pub has_pad: bool,
    pub controls: Controls,
    pub keys: Keys,
    pub is_fullpage: bool,
    pub owns_page: bool,
}

impl Look {
    pub fn of<G: Playable>(settings: Settings, page: &Page, device: Device) -> Self {
        let theme = match settings.get() {
            Theme::Auto => default_theme(page, device),
            chosen => chosen,
        };
        let has_pad = match settings.get() {
            Pad::Auto => G::HAS_PAD && device.is_touch_screen && page.controls == Controls::Full,
            Pad::On => true,
            Pad::Off => false,
        };
        Self {
            theme,
            drops_page_colours: theme == Theme::Contrast || theme != default_theme(page, device),
            motion: settings.get(),
            has_sound: settings.get::<Sound>() == Sound::On,
            has_pad,
            controls: page.controls,
            keys: page.keys,
            is_fullpage: page.is_fullpage,
            owns_page: page.is_owned_by_game(device),
        }
    }
}

/// `www/site/first-paint.js` makes the same choice before the wasm comes, so change both.
fn default_theme(page: &Page, device: Device) -> Theme {
    match page.theme {
        PageTheme::Auto if device.prefers_contrast => Theme::Contrast,
        PageTheme::Auto if device.prefers_dark => Theme::Dark,
        PageTheme::Page if device.page_has_light_text => Theme::Dark,
        PageTheme::Auto | PageTheme::Page | PageTheme::Classic => Theme::Classic,
        PageTheme::Dark => Theme::Dark,
        PageTheme::Contrast => Theme::Contrast,
    }
}

/// Whether nothing may glide. `www/styles/themes.css` has the same rule.
pub fn is_still(settings: Settings, device: Device) -> bool {
    match settings.get() {
        Motion::Auto => device.prefers_stillness,
        Motion::Off => true,
        Motion::Normal | Motion::Fast => false,
    }
}
