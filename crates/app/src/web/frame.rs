//! Draws the frame: the element that surrounds any game, with its scores, buttons, caption and result.

use super::catalog::{Catalog, key_of};
use super::dom::{Node, asset, elements};
use super::shell::Shell;
use crate::app::frame::{Frame, ResultCard};
use crate::app::playable::Playable;
use crate::session::NextStep;
use std::str::FromStr;

/// The elements that come and go. Each has a `data-if` that names a `C`.
pub struct Conditionals<C>(Vec<Conditional<C>>);

struct Conditional<C> {
    node: Node,
    condition: C,
    is_shown: Option<bool>,
}

impl<C: FromStr + Copy> Conditionals<C> {
    pub fn new(root: &Node) -> Self {
        let mut conditionals = Vec::new();
        for node in root.find_all("[data-if]") {
            if let Some(condition) = node.inherited("data-if") {
                conditionals.push(Conditional {
                    node,
                    condition,
                    is_shown: None,
                });
            }
        }
        Self(conditionals)
    }

    pub fn show(&mut self, holds: impl Fn(C) -> bool) {
        for conditional in &mut self.0 {
            let is_shown = holds(conditional.condition);
            if conditional.is_shown != Some(is_shown) {
                conditional.is_shown = Some(is_shown);
                conditional.node.show(is_shown);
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
    HasBest,
    MayFinish,
    AsSent,
    Result,
    NewBest,
    HasTally,
    Timed,
    Untimed,
    MayDismiss,
    /// These are for a result that the player cannot play on from. Each names its main button.
    EndHome,
    EndAway,
    Retry,
    Reply,
    Rematch,
    Challenge,
    /// A way back to the player's own game, where the main button is not one.
    Return,
}

elements!(Elements {
    score: "[part=score]",
    best: ".best",
    caption: ".caption",
    verdict: "[data-fill=verdict]",
    cause: ".cause",
    figure: "[data-fill=figure]",
    peak: "[data-fill=peak]",
    moves: "[data-fill=moves]",
});

pub struct FrameView {
    root: Node,
    elements: Elements,
    conditionals: Conditionals<Condition>,
    /// Most of Snake's frames change none of it.
    drawn: Option<Frame>,
}

/// Fills the shadow root, and returns the frame's element.
/// Each child of the game's `markup` that has a `data-into` selector moves into the element that matches it.
pub fn build<G: Playable>(shell: &Shell, markup: &str, styles: &str) -> Node {
    let root = shell.parse(asset!("www/markup/frame.html"));
    root.set("data-game", G::ID);
    let title = root.find("[name=title] b");
    title.set("data-text", &key_of(G::TITLE));
    let peak = root.find(".result .peak dt");
    peak.set("data-text", &key_of(G::PEAK));
    for piece in shell.parse(markup).find_all("[data-into]") {
        let place = piece.get_attribute("data-into").unwrap_or_default();
        root.find(&place).add(piece);
    }
    shell.adopt_styles(asset!(
        "www/styles/themes.css",
        "www/styles/frame.css",
        "www/styles/buttons.css",
        "www/styles/notices.css",
        "www/styles/result.css",
        "www/styles/fullpage/column.css",
        "www/styles/fullpage/wide.css",
        "www/styles/fullpage/upright.css",
        "www/styles/fullpage/sideways.css",
        "www/styles/fullpage/result-card.css"
    ));
    shell.adopt_styles(styles);
    shell.words().translate(&root);
    shell.root().set_text_content(None);
    let _ = shell.root().append_child(&root);
    root
}

impl FrameView {
    pub fn new(root: &Node) -> Self {
        Self {
            root: root.clone(),
            elements: Elements::of(root),
            conditionals: Conditionals::new(root),
            drawn: None,
        }
    }

    pub fn draw(&mut self, frame: Frame, words: &Catalog) {
        if self.drawn.as_ref() == Some(&frame) {
            return;
        }
        self.root.set_state("aria-busy", frame.is_busy);
        self.root.update("data-slot", frame.slot.name());
        self.elements.score.update_text(&frame.score.to_string());
        self.elements.best.update_text(&frame.best);
        words.put(&self.elements.caption, &frame.caption);
        self.conditionals.show(|condition| holds(condition, &frame));
        if let Some(result) = &frame.result {
            self.draw_result(result, words);
        }
        self.drawn = Some(frame);
    }

    fn draw_result(&self, result: &ResultCard, words: &Catalog) {
        let elements = &self.elements;
        let verdict = result.words.verdict.as_ref();
        elements.verdict.show(verdict.is_some());
        if let Some(verdict) = verdict {
            let class = if verdict.is_triumph {
                "headline win"
            } else {
                "headline"
            };
            elements.verdict.update("class", class);
            words.put_phrase(&elements.verdict, &verdict.headline);
        }
        let cause = verdict.map_or(&result.words.cause, |verdict| &verdict.cause);
        words.put_phrase(&elements.cause, cause);
        if let Some(tally) = &result.tally {
            elements.figure.update_text(&tally.figure);
            elements.peak.update_text(&tally.peak.to_string());
            elements.moves.update_text(&tally.moves.to_string());
        }
    }
}

fn holds(condition: Condition, frame: &Frame) -> bool {
    let result = frame.result.as_ref();
    let tally = result.and_then(|result| result.tally.as_ref());
    let next_step = result.and_then(|result| result.next_step);
    match condition {
        Condition::Home => frame.slot.is_own(),
        Condition::Away => !frame.slot.is_own(),
        Condition::Assisted => frame.is_assisted,
        Condition::Unassisted => !frame.is_assisted,
        Condition::HasBest => frame.has_best,
        Condition::MayFinish => frame.may_finish_race,
        Condition::AsSent => frame.is_as_sent,
        Condition::Result => result.is_some(),
        Condition::NewBest => result.is_some_and(|result| result.is_new_best),
        Condition::HasTally => tally.is_some(),
        Condition::Timed => tally.is_some_and(|tally| tally.is_timed),
        Condition::Untimed => tally.is_some_and(|tally| !tally.is_timed),
        Condition::MayDismiss => result.is_some_and(|result| result.may_dismiss),
        Condition::EndHome => next_step == Some(NextStep::NewGame),
        Condition::EndAway => next_step == Some(NextStep::Leave),
        Condition::Retry => next_step == Some(NextStep::Retry),
        Condition::Reply => next_step == Some(NextStep::SendResult),
        Condition::Rematch => next_step == Some(NextStep::Rematch),
        Condition::Challenge => next_step == Some(NextStep::SendChallenge),
        Condition::Return => !matches!(next_step, None | Some(NextStep::NewGame | NextStep::Leave)),
    }
}
