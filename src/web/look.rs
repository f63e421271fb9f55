//! Puts the attributes and settings that decide how a game looks onto its frame, where the CSS reads them.

use super::dom::{Node, matches_media, media};
use super::shell::{PageEvent, Shell, object};
use crate::session::options::{Attributes, Chosen};
use crate::session::settings::{Controls, Keys, LANGUAGE, Motion, Pad, Settings, Theme};
use web_sys::MediaQueryList;

/// The system preferences that `auto` follows, strongest first. `www/site/page.js` foresees the decision.
const SYSTEM_THEMES: [(&str, Theme); 2] =
    [("(prefers-contrast:more)", Theme::Contrast), ("(prefers-color-scheme:dark)", Theme::Dark)];

/// Each raises `change` when the system's preference does.
pub fn system_preferences() -> impl Iterator<Item = MediaQueryList> {
    SYSTEM_THEMES.iter().filter_map(|(query, _)| media(query))
}

pub struct Look {
    root: Node,
    /// Whether the direction buttons show before the player has chosen.
    has_pad: bool,
    controls: Controls,
    page_theme: Theme,
    theme: Theme,
}

impl Look {
    pub fn new(root: &Node, has_pad: bool) -> Self {
        Self { root: root.clone(), has_pad, controls: Controls::Full, page_theme: Theme::Auto, theme: Theme::Auto }
    }

    pub fn read(&mut self, attributes: &mut Attributes) {
        (self.controls, self.page_theme) = (attributes.chosen(), attributes.chosen());
        self.root.set("data-keys", attributes.chosen::<Keys>().name());
        self.root.set("data-controls", self.controls.name());
        self.root.flag("data-fullpage", attributes.text("fullpage").is_some());
    }

    pub fn apply(&mut self, settings: Settings, shell: &Shell) {
        let chosen = [settings.get(), self.page_theme].into_iter().find(|&theme| theme != Theme::Auto);
        let system = || SYSTEM_THEMES.iter().find(|(query, _)| matches_media(query)).map(|&(_, theme)| theme);
        let theme = chosen.or_else(system).unwrap_or(Theme::Classic);
        self.root.set("data-theme", theme.name());
        self.root.flag("data-vivid", theme != Theme::Classic);
        self.root.set("data-motion", settings.get::<Motion>().name());
        let has_pad = match settings.get() {
            Pad::Auto => self.has_pad && self.controls == Controls::Full,
            setting => setting == Pad::On,
        };
        self.root.flag("data-pad", has_pad);
        shell.choose_language(settings.value_of(&LANGUAGE));
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.announce(shell);
        }
    }

    pub fn announce(&self, shell: &Shell) {
        shell.emit(
            PageEvent::Look,
            object(&[("theme", self.theme.name().into()), ("lang", shell.words().tag().into())]),
        );
    }
}
