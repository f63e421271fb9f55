//! Puts the attributes and settings that decide how a game looks onto its frame, where the CSS reads them.

use super::dom::{Node, matches_media, media};
use super::shell::{PageEvent, Shell};
use crate::session::options::{Chosen, read_chosen};
use crate::session::settings::{
    Controls, Keys, LANGUAGE, Motion, Pad, PageTheme, Settings, Sound, Theme,
};
use tilecade::options::Options;
use tilecade::web::values::object;
use web_sys::MediaQueryList;

/// The system preferences that `auto` follows, strongest first. `www/site/first-paint.js` foresees the decision.
const SYSTEM_THEMES: [(&str, Theme); 2] = [
    ("(prefers-contrast:more)", Theme::Contrast),
    ("(prefers-color-scheme:dark)", Theme::Dark),
];

/// Each raises `change` when the system's preference does.
pub fn system_preferences() -> impl Iterator<Item = MediaQueryList> {
    SYSTEM_THEMES.iter().filter_map(|(query, _)| media(query))
}

pub struct Look {
    root: Node,
    /// Whether the direction buttons show on a touch screen before the player has chosen.
    has_pad: bool,
    controls: Controls,
    /// Has the page's own text colour, and a transition that tells when that changes.
    pub probe: Node,
    page_theme: PageTheme,
    theme: Theme,
}

impl Look {
    pub fn new(shell: &Shell, has_pad: bool) -> Self {
        let (root, probe) = (shell.frame(), Node::create("i"));
        probe.set_class_name("probe");
        let _ = shell.root().append_child(&probe);
        Self {
            root,
            probe,
            has_pad,
            controls: Controls::Full,
            page_theme: PageTheme::Auto,
            theme: Theme::Auto,
        }
    }

    pub fn read(&mut self, attributes: &mut Options, shell: &Shell) {
        self.controls = read_chosen(attributes);
        self.page_theme = read_chosen(attributes);
        self.root
            .set("data-keys", read_chosen::<Keys>(attributes).name());
        self.root.set("data-controls", self.controls.name());
        let (is_fullpage, window) = (attributes.text("fullpage").is_some(), shell.window());
        self.root.flag("data-fullpage", is_fullpage);
        // In a frame, the game fills only a part of someone else's page.
        self.root.flag(
            "data-owns-page",
            is_fullpage && window.top().is_ok_and(|top| top == Some(window)),
        );
    }

    /// The theme where the player has not chosen one.
    fn default_theme(&self) -> Theme {
        let system = || {
            SYSTEM_THEMES
                .iter()
                .find(|(query, _)| matches_media(query))
                .map(|&(_, theme)| theme)
        };
        match self.page_theme {
            PageTheme::Auto => system().unwrap_or(Theme::Classic),
            PageTheme::Page if self.page_has_light_text() => Theme::Dark,
            PageTheme::Page | PageTheme::Classic => Theme::Classic,
            PageTheme::Dark => Theme::Dark,
            PageTheme::Contrast => Theme::Contrast,
        }
    }

    fn page_has_light_text(&self) -> bool {
        let colour = self.probe.computed("color");
        colour
            .split(['(', ','])
            .nth(1)
            .and_then(|red| red.parse::<u8>().ok())
            > Some(127)
    }

    pub fn apply(&mut self, settings: Settings, shell: &Shell) {
        let theme = Some(settings.get())
            .filter(|&theme| theme != Theme::Auto)
            .unwrap_or_else(|| self.default_theme());
        self.root.set("data-theme", theme.name());
        self.root.flag("data-vivid", theme != Theme::Classic);
        self.root
            .set("data-motion", settings.get::<Motion>().name());
        self.root.find("[part=sound]").set(
            "aria-pressed",
            &(settings.get::<Sound>() == Sound::On).to_string(),
        );
        let has_pad = match settings.get() {
            Pad::Auto => {
                self.has_pad && matches_media("(pointer:coarse)") && self.controls == Controls::Full
            }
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
            object(&[
                ("theme", self.theme.name().into()),
                ("lang", shell.words().tag().into()),
            ]),
        );
    }
}
