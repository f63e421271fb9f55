//! Decides which theme is shown. `www/styles/themes.css` has the colours.
//! `www/site/page.js` foresees the decision, for the paint before the wasm has loaded.

use super::dom::{matches_media, media};
use web_sys::MediaQueryList;

/// The system preferences that `auto` follows, strongest first, each with its theme.
const SYSTEM_THEMES: [(&str, &str); 2] =
    [("(prefers-contrast:more)", "contrast"), ("(prefers-color-scheme:dark)", "dark")];

/// The player's choice comes first, then the page's, then the system's.
pub fn decide(player: &'static str, page: &'static str) -> &'static str {
    let chosen = [player, page].into_iter().find(|&theme| theme != "auto");
    let system = SYSTEM_THEMES.iter().find(|(query, _)| matches_media(query)).map(|(_, theme)| *theme);
    chosen.or(system).unwrap_or("classic")
}

/// Each raises `change` when the system's preference does.
pub fn system_preferences() -> impl Iterator<Item = MediaQueryList> {
    SYSTEM_THEMES.iter().filter_map(|(query, _)| media(query))
}
