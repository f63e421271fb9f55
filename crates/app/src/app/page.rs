//! What the app is told of the page and the device that it is in.

use crate::session::options::{complaints, read_chosen};
use crate::session::settings::{Controls, HelpRule, Keys, PageTheme};
use crate::session::{Config, Game};
use tilecade::options::Options;
use tilecade_words::Error;

/// All of an element's attributes.
pub struct Attributes<G: Game> {
    /// Those that decide which game it plays.
    pub config: Config<G>,
    pub page: Page,
    /// A sentence about each that is bad.
    pub complaints: Vec<Error>,
}

impl<G: Game> Attributes<G> {
    /// `get` gives the attribute that has a name.
    pub fn read(get: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut options = Options::new(get);
        let config = Config::read(&mut options);
        let page = Page {
            controls: read_chosen(&mut options),
            theme: read_chosen(&mut options),
            help: read_chosen(&mut options),
            keys: read_chosen(&mut options),
            is_fullpage: get("fullpage").is_some(),
            link_base: get("link-base").map(without_fragment),
        };
        Self {
            config,
            page,
            complaints: complaints(options),
        }
    }
}

fn without_fragment(mut address: String) -> String {
    address.truncate(address.find('#').unwrap_or(address.len()));
    address
}

/// The attributes that decide how the game sits in its page.
#[derive(Clone)]
pub struct Page {
    pub controls: Controls,
    pub theme: PageTheme,
    pub help: HelpRule,
    pub keys: Keys,
    pub is_fullpage: bool,
    /// The address of a page that opens links to games.
    pub link_base: Option<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Device {
    pub prefers_contrast: bool,
    pub prefers_dark: bool,
    pub prefers_stillness: bool,
    pub page_has_light_text: bool,
    pub is_touch_screen: bool,
    pub can_vibrate: bool,
    /// The system has a share sheet.
    pub can_share: bool,
    /// The page is inside someone else's.
    pub is_in_iframe: bool,
    /// Safari has added the site to the Home Screen or the Dock. Such an app has storage of its own.
    pub is_safari_app: bool,
}

impl Page {
    /// In an iframe, a full-page game fills only a part of someone else's page.
    pub fn is_owned_by_game(&self, device: Device) -> bool {
        self.is_fullpage && !device.is_in_iframe
    }
}
