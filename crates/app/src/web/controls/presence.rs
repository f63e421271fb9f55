//! Notices when the reader leaves the game, which then lets go of their keys and touches, and pauses.

use super::Territory;
use crate::web::app::{Link, after_update};
use crate::web::dom::Node;
use crate::web::handles::{Listeners, Sight};
use crate::web::host::Host;
use crate::web::playable::{Playable, View};
use web_sys::{EventTarget, FocusEvent};

/// With less of the board than this in the window, the reader has scrolled away.
const LEAST_IN_VIEW: f64 = 0.3;

pub struct Presence {
    /// A person has played since they last left. A game that only a script plays goes on unseen.
    pub is_playing: bool,
    _listeners: Listeners,
    _sight: Sight,
}

impl Presence {
    pub fn new<G: Playable>(territory: &Territory, link: &Link<Host<G>>) -> Self {
        let (window, mut listeners) = (territory.shell.window(), Listeners::new(&territory.shell));
        let mut pause_on =
            |target: &EventTarget, name, is_absent: fn(&Territory, &FocusEvent) -> bool| {
                let (here, link) = (territory.clone(), link.clone());
                listeners.add(target, name, move |event| {
                    if is_absent(&here, &event) {
                        link.update(|host| host.view.pause(&mut host.cx));
                    }
                });
            };
        pause_on(&window, "pagehide", |_, _| true);
        pause_on(&window, "visibilitychange", |here, _| {
            here.frame.owner_document().is_some_and(|it| it.hidden())
        });
        // A capturing listener hears elements blur too.
        pause_on(&window, "blur", |_, event| Node::origin_of(event).is_none());
        pause_on(&window, "focusin", |here, event| !here.has_keyboard(event));
        pause_on(&territory.frame, "focusout", |here, event| {
            !here.takes_page_keys() && event.related_target().is_none()
        });

        let (here, toucher) = (territory.clone(), link.clone());
        listeners.add(&window, "pointerdown", move |event: web_sys::Event| {
            if !here.contains(&event) && !here.frame.has_attribute("data-fullpage") {
                toucher.update(Host::let_go);
            }
        });
        let (frame, link) = (territory.frame.clone(), link.clone());
        let sight = Sight::new(
            &territory.shell,
            &frame.find(".stage"),
            LEAST_IN_VIEW,
            move |is_in_view| {
                frame.flag("data-out-of-view", !is_in_view);
                if !is_in_view {
                    link.update(Host::let_go);
                }
            },
        );
        Self {
            is_playing: false,
            _listeners: listeners,
            _sight: sight,
        }
    }
}

impl<G: Playable> Host<G> {
    fn let_go(&mut self) {
        if std::mem::take(&mut self.presence.is_playing) {
            self.view.pause(&mut self.cx);
        }
        // A panel keeps the focus until it closes.
        if let Some(focused) = self
            .cx
            .shell
            .root()
            .active_element()
            .filter(|_| !self.cx.panels.is_open())
        {
            after_update(move || _ = Node::from_js(focused).blur());
        }
        // A frame would keep the keys that scroll its host.
        let has_keys = self
            .cx
            .root
            .owner_document()
            .is_some_and(|document| document.has_focus() == Ok(true));
        if has_keys && self.cx.root.is("[data-fullpage]:not([data-owns-page])") {
            let parent = self.cx.shell.window().parent();
            after_update(move || _ = parent.ok().flatten().map(|parent| parent.focus()));
        }
    }
}
