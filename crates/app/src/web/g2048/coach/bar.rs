//! Draws the coach's bar: a line of text, and autoplay's buttons.

use crate::g2048::coach::bar::BarScreen;
use crate::g2048::message::Message2048;
use crate::web::catalog::key_of;
use crate::web::controls::scope::is_within_any;
use crate::web::dom::{Node, asset, elements};
use crate::web::handles::Listeners;
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use tilecade::g2048::Game;
use tilecade_words::Text;
use web_sys::{Event, KeyboardEvent};

elements!(Elements {
    text: "p",
    toggle: "[data-action=autoplay]",
    pace: "[data-action=pace]",
});

#[derive(Default)]
pub struct BarView {
    /// Built when it is first needed.
    root: Option<Node>,
    /// While autoplay runs, these hear whatever stops it.
    interruptions: Option<Listeners>,
}

impl BarView {
    pub fn draw(
        &mut self,
        bar: Option<&BarScreen>,
        is_autoplaying: bool,
        shell: &Shell,
        sender: &Sender<Game>,
    ) {
        if is_autoplaying && self.interruptions.is_none() {
            self.interruptions = Some(listen_for_interruptions(shell, sender));
        } else if !is_autoplaying {
            self.interruptions = None;
        }
        let Some(bar) = bar else {
            if let Some(root) = &self.root {
                root.show(false);
            }
            return;
        };
        let root = self.root.get_or_insert_with(|| build(shell));
        let elements = Elements::of(root);
        let words = shell.words();
        root.show(true);
        root.flag("data-autoplay", bar.pace.is_some());
        words.put(&elements.text, &bar.text);
        let toggle = if is_autoplaying {
            Text::Stop
        } else {
            Text::Autoplay
        };
        elements.toggle.update("data-text", &key_of(toggle));
        words.put_text(&elements.toggle, toggle);
        if let Some(pace) = bar.pace {
            words.put_text(&elements.pace, pace);
        }
    }
}

fn build(shell: &Shell) -> Node {
    shell.adopt_styles(asset!("crates/app/src/web/g2048/coach/bar.css"));
    let root = shell.parse(asset!("crates/app/src/web/g2048/coach/bar.html"));
    let strip = shell.frame().find(".strip");
    let _ = strip.insert_adjacent_element("afterend", &root);
    shell.words().translate(&root);
    root
}

fn listen_for_interruptions(shell: &Shell, sender: &Sender<Game>) -> Listeners {
    let mut listeners = Listeners::new(shell);
    let key_sender = sender.clone();
    listeners.add(&shell.window(), "keydown", move |event: KeyboardEvent| {
        // The bar's own buttons must stay usable by keyboard.
        let works_buttons = matches!(event.key().as_str(), " " | "Enter" | "Tab" | "Shift");
        if !(works_buttons && is_within_any(&event, &[".coach"])) {
            key_sender.send_own(Message2048::Interrupted);
        }
    });
    let tap_sender = sender.clone();
    listeners.add(&shell.window(), "pointerup", move |event: Event| {
        if !is_within_any(&event, &[".coach"]) {
            tap_sender.send_own(Message2048::Interrupted);
        }
    });
    listeners
}
