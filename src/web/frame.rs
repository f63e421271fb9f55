//! The frame: the element that surrounds any game, with its scores, buttons and badge.

use super::asset;
use super::dom::{Node, adopt_styles};
use super::playable::Playable;
use super::shell::Shell;
use super::words::Words;
use crate::message::{Message, Text, Value};
use crate::session::{Event, Origin, Session, Slot};
use std::str::FromStr;

/// The elements that come and go. Each has a `data-if` that names a `C`.
pub struct Conditionals<C> {
    board: Node,
    /// With whether each shows.
    nodes: Vec<(Node, C, Option<bool>)>,
}

impl<C: FromStr + Copy> Conditionals<C> {
    pub fn new(root: &Node) -> Self {
        let with_condition = |node: Node| node.inherited("data-if").map(|condition| (node, condition, None));
        Self {
            board: root.find(".board"),
            nodes: root.find_all("[data-if]").into_iter().filter_map(with_condition).collect(),
        }
    }

    pub fn show(&mut self, holds: impl Fn(C) -> bool) {
        for (node, condition, is_shown) in &mut self.nodes {
            let shows = holds(*condition);
            if is_shown.replace(shows) != Some(shows) {
                // The focus must not vanish with the element that has it.
                if node.holds_focus() {
                    self.board.focus_soon();
                }
                node.show(shows);
            }
        }
    }
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Condition {
    Home,
    Away,
    Assisted,
    Unassisted,
    HasMenu,
}

pub struct Frame {
    root: Node,
    score: Node,
    best: Node,
    conditionals: Conditionals<Condition>,
    /// What the badge was last drawn for.
    badged: Option<(Slot, Origin)>,
    /// The game was under way when the page opened, and has not been played since.
    is_resumed: bool,
}

impl Frame {
    /// Fills the shadow root, and returns the frame's element.
    pub fn build<G: Playable>(shell: &Shell) -> Node {
        let root = Node::parse(shell, asset!("www/markup/frame.html"));
        root.set("data-game", G::ID);
        root.find("[name=title] b").set("data-text", G::TITLE.key());
        for piece in Node::parse(shell, G::MARKUP).find_all("[data-into]") {
            let place = root.find(&piece.get_attribute("data-into").unwrap_or_default());
            let _ = place.insert_adjacent_element("afterbegin", &piece);
        }
        let styles = asset!(
            "www/styles/themes.css",
            "www/styles/frame.css",
            "www/styles/overlays.css",
            "www/styles/fullpage.css"
        );
        adopt_styles(shell, styles);
        adopt_styles(shell, G::STYLES);
        shell.words().translate(&root);
        shell.root().set_text_content(None);
        let _ = shell.root().append_child(&root);
        root
    }

    pub fn new<G: Playable>(root: &Node, session: &Session<G>) -> Self {
        let (score, best, progress) = (root.find("[part=score]"), root.find(".best"), session.game().progress());
        let is_resumed = progress.moves > 0 && !progress.is_over;
        Self { root: root.clone(), score, best, conditionals: Conditionals::new(root), badged: None, is_resumed }
    }

    pub fn follow<G: Playable>(&mut self, event: &Event<G>) {
        if self.is_resumed && matches!(event, Event::Played(..) | Event::Swapped | Event::Followed(_)) {
            (self.is_resumed, self.badged) = (false, None);
        }
    }

    pub fn draw<G: Playable>(&mut self, session: &Session<G>, score: u64, shell: &Shell) {
        self.score.update_text(&score.to_string());
        self.best.update_text(&session.best().to_string());
        let (is_assisted, has_menu) = (session.game().progress().is_assisted, shell.has_menu());
        self.conditionals.show(|condition| match condition {
            Condition::Home => session.slot().is_own(),
            Condition::Away => !session.slot().is_own(),
            Condition::Assisted => is_assisted,
            Condition::Unassisted => !is_assisted,
            Condition::HasMenu => has_menu,
        });
        let badged = Some((session.slot().clone(), session.saved().facts.origin.clone()));
        if self.badged != badged {
            self.badged = badged;
            self.draw_badge(&shell.words());
        }
    }

    pub fn draw_badge(&self, words: &Words) {
        let Some((slot, origin)) = &self.badged else { return };
        let text = if *origin == Origin::Own && *slot == Slot::Beside {
            Some(Text::EarlierGame.into())
        } else {
            origin_text(origin, words).or(self.is_resumed.then(|| Text::Resumed.into()))
        };
        let badge = self.root.find(".origin");
        badge.show(text.is_some());
        badge.set_text(&text.map(|text| words.say(text)).unwrap_or_default());
        self.root.set("data-slot", slot.name());
    }
}

pub fn origin_text(origin: &Origin, words: &Words) -> Option<Message> {
    Some(match origin {
        Origin::Own => return None,
        Origin::Daily(day) => Text::DailyOf.with(Value::Plain(words.date(day.0.as_str().into()))),
        Origin::Shared => Text::SharedGame.into(),
        Origin::Imported => Text::ImportedGame.into(),
        Origin::Practice => Text::PracticeGame.into(),
    })
}
