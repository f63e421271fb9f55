//! Draws the frame: the element that surrounds any game, with its scores, buttons, caption and result.

use super::catalog::{Catalog, key_of};
use super::daily;
use super::dom::{Node, asset, elements};
use super::figures::{draw_figures, draw_stars};
use super::shell::Shell;
use crate::app::frame::Frame;
use crate::app::playable::Playable;
use crate::app::result::ResultCard;
use crate::session::NextStep;
use std::str::FromStr;
use tilecade_words::{Text, Value};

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
    MayDismiss,
    /// These are for a result that the player cannot play on from. Each names its main button.
    EndHome,
    EndAway,
    Retry,
    Reply,
    Rematch,
    Challenge,
    ShareDaily,
    PlayToday,
    /// A way back to the player's own game, where the main button is not one.
    Return,
    /// Share, where there is room for it and the main button is something else.
    AlsoShare,
}

elements!(Elements {
    score: "[part=score]",
    best: ".best",
    caption: ".caption",
    verdict: "[data-fill=verdict]",
    cause: ".cause",
    stars: ".result .stars",
    figures: ".result .figures",
    share_daily: ".result [data-action=share-daily]",
    daily: "[part=daily]",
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
    root.add(shell.parse(asset!("www/markup/icons.html")));
    for piece in shell.parse(markup).find_all("[data-into]") {
        let place = piece.get_attribute("data-into").unwrap_or_default();
        root.find(&place).add(piece);
    }
    shell.adopt_styles(asset!(
        "www/styles/themes.css",
        "www/styles/scale.css",
        "www/styles/frame.css",
        "www/styles/buttons.css",
        "www/styles/header.css",
        "www/styles/notices.css",
        "www/styles/result.css",
        "www/styles/layouts/embedded.css",
        "www/styles/layouts/upright.css",
        "www/styles/layouts/square.css",
        "www/styles/layouts/sideways.css"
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
        self.root.flag("data-result", frame.result.is_some());
        let has_ended = frame.result.as_ref().is_some_and(|result| result.is_end);
        self.root.flag("data-ended", has_ended);
        self.root.flag("data-attended", frame.is_attended);
        if self.drawn.as_ref().map(|drawn| drawn.daily) != Some(frame.daily) {
            daily::draw_button(frame.daily, &self.elements.daily, words);
        }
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
        // A solved puzzle's cause is its figures. Any other is a sentence, which has its own full stop.
        let stars = verdict.and_then(|verdict| verdict.stars);
        let separator = if stars.is_some() { " · " } else { " " };
        let line = Value::Joined(separator, vec![cause.clone().into(), result.notes.clone()]);
        words.put(&elements.cause, &line);
        draw_stars(stars, &elements.stars, words);
        draw_figures(&result.figures, &elements.figures, words);
        let label = if result.is_copied {
            Text::Copied
        } else {
            Text::Share
        };
        words.put_text(&elements.share_daily, label);
    }
}

fn holds(condition: Condition, frame: &Frame) -> bool {
    let result = frame.result.as_ref();
    let offers_return = result.is_some_and(|result| result.offers_return);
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
        Condition::MayDismiss => result.is_some_and(|result| result.may_dismiss),
        Condition::EndHome => next_step == Some(NextStep::NewGame),
        Condition::EndAway => next_step == Some(NextStep::Leave),
        Condition::Retry => next_step == Some(NextStep::Retry),
        Condition::Reply => next_step == Some(NextStep::SendResult),
        Condition::Rematch => next_step == Some(NextStep::Rematch),
        Condition::Challenge => next_step == Some(NextStep::SendChallenge),
        Condition::ShareDaily => next_step == Some(NextStep::ShareDaily),
        Condition::PlayToday => next_step == Some(NextStep::PlayToday),
        Condition::Return => offers_return,
        Condition::AlsoShare => !offers_return,
    }
}
