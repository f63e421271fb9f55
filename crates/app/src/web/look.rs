//! Reads the device, and puts the look onto the frame, where the CSS reads it.

use super::browser::is_installed_from_safari;
use super::dom::Node;
use super::handles::Listeners;
use super::js::{field, matches_media, media};
use super::sender::Sender;
use super::shell::Shell;
use crate::app::look::Look;
use crate::app::message::{Message, PageMessage};
use crate::app::page::Device;
use crate::app::playable::Playable;
use crate::session::options::Chosen;
use crate::session::settings::Theme;
use web_sys::{Event, EventTarget};

const CONTRAST: &str = "(prefers-contrast:more)";
const DARK: &str = "(prefers-color-scheme:dark)";
const STILLNESS: &str = "(prefers-reduced-motion)";
const TOUCH: &str = "(pointer:coarse)";

/// Adds an element that has the page's own text colour, and a transition that tells when that changes.
pub fn add_probe(shell: &Shell) {
    let probe = Node::create("i");
    probe.set_class_name("probe");
    let _ = shell.root().append_child(&probe);
}

fn probe(shell: &Shell) -> Node {
    Node::from_js(field(&shell.frame(), "nextSibling"))
}

pub fn read_device(shell: &Shell) -> Device {
    let window = shell.window();
    let colour = probe(shell).computed("color");
    let red = colour.split(['(', ',']).nth(1);
    Device {
        prefers_contrast: matches_media(CONTRAST),
        prefers_dark: matches_media(DARK),
        prefers_stillness: matches_media(STILLNESS),
        page_has_light_text: red.and_then(|red| red.parse::<u8>().ok()) > Some(127),
        is_touch_screen: matches_media(TOUCH),
        can_vibrate: field(&window.navigator(), "vibrate").is_function(),
        can_share: shell.sharer().is_available(),
        is_in_iframe: field(&window, "top") != ***window,
        is_safari_app: is_installed_from_safari(),
    }
}

pub fn listen_to_device<G: Playable>(listeners: &mut Listeners, shell: &Shell, sender: &Sender<G>) {
    let mut read_on = |target: &EventTarget, name| {
        let shell = shell.clone();
        let sender = sender.clone();
        listeners.add(target, name, move |_: Event| {
            let device = read_device(&shell);
            sender.send(Message::Page(PageMessage::DeviceChanged(device)));
        });
    };
    read_on(&probe(shell), "transitionend");
    for query in [CONTRAST, DARK, STILLNESS, TOUCH] {
        if let Some(list) = media(query) {
            read_on(&list, "change");
        }
    }
}

pub fn draw(look: &Look, frame: &Node) {
    frame.set("data-theme", look.theme.name());
    frame.flag("data-theme-only", look.drops_page_colours);
    frame.flag("data-vivid", look.theme != Theme::Classic);
    frame.set("data-motion", look.motion.name());
    frame.flag("data-pad", look.has_pad);
    frame.set("data-controls", look.controls.name());
    frame.set("data-keys", look.keys.name());
    frame.flag("data-fullpage", look.is_fullpage);
    frame.flag("data-owns-page", look.owns_page);
    let sound = frame.find("[part=sound]");
    sound.set_state("aria-pressed", look.has_sound);
}
