//! The frame: the element that surrounds any game, with its scores, buttons, caption and result.

use super::asset;
use super::dom::{Node, adopt_styles};
use super::playable::Playable;
use super::shell::Shell;
use super::words::{Words, key_of};
use crate::session::options::Variant;
use crate::session::{Event, NextStep, Opponent, Origin, Session, Slot, Verdict, figure};
use std::str::FromStr;
use tilecade_words::{Phrase, Text, Value};

/// The elements that come and go. Each has a `data-if` that names a `C`.
pub struct Conditionals<C> {
    board: Node,
    /// With whether each shows.
    nodes: Vec<(Node, C, Option<bool>)>,
}

impl<C: FromStr + Copy> Conditionals<C> {
    pub fn new(root: &Node) -> Self {
        let with_condition = |node: Node| {
            node.inherited("data-if")
                .map(|condition| (node, condition, None))
        };
        Self {
            board: root.find(".board"),
            nodes: root
                .find_all("[data-if]")
                .into_iter()
                .filter_map(with_condition)
                .collect(),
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
    HasBest,
    NewBest,
    Timed,
    Untimed,
    /// These are for a result that the player cannot play on from. Each names its main button.
    EndHome,
    EndAway,
    Retry,
    Reply,
    Rematch,
    Challenge,
    /// A way back to the player's own game, where the main button is not one.
    Return,
    /// The result's figures are those of one game, and a race's verdict has both sides'.
    HasTally,
    MayDismiss,
    MayFinish,
    AsSent,
}

/// Words the result, with `cause` where there is no verdict.
pub fn draw_verdict(verdict: Option<Verdict>, cause: Phrase, root: &Node, words: &Words) {
    let headline = root.find("[data-fill=verdict]");
    headline.show(verdict.is_some());
    if let Some(verdict) = &verdict {
        headline.update(
            "class",
            if verdict.is_triumph {
                "headline win"
            } else {
                "headline"
            },
        );
        headline.update_text(&words.say(verdict.headline.clone()));
    }
    root.find(".cause")
        .update_text(&words.say(verdict.map_or(cause, |verdict| verdict.cause)));
}

/// The line of small print beside the board.
#[derive(Clone, PartialEq)]
enum Caption {
    Origin(Origin),
    /// A race that is under way, against that rival and with that to beat.
    Race(Opponent, Phrase),
    /// One of the player's own, beside the one under way.
    Earlier,
    /// The game was under way when the page opened.
    Resumed,
    /// How to play, until a newcomer first scores.
    Welcome,
}

pub struct Frame {
    root: Node,
    score: Node,
    best: Node,
    result: Node,
    /// When the result appeared.
    pub(super) result_since: Option<f64>,
    conditionals: Conditionals<Condition>,
    /// What the caption says while no other game is open.
    greeting: Option<Caption>,
    captioned: Option<(Slot, Caption)>,
}

impl Frame {
    /// Fills the shadow root, and returns the frame's element.
    pub fn build<G: Playable>(shell: &Shell) -> Node {
        let root = Node::parse(shell, asset!("www/markup/frame.html"));
        root.set("data-game", G::ID);
        root.find("[name=title] b")
            .set("data-text", &key_of(G::TITLE));
        root.find(".result .peak dt")
            .set("data-text", &key_of(G::PEAK));
        for piece in Node::parse(shell, G::MARKUP).find_all("[data-into]") {
            root.find(&piece.get_attribute("data-into").unwrap_or_default())
                .add(piece);
        }
        let styles = asset!(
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
        );
        adopt_styles(shell, styles);
        adopt_styles(shell, G::STYLES);
        shell.words().translate(&root);
        shell.root().set_text_content(None);
        let _ = shell.root().append_child(&root);
        root
    }

    pub fn new<G: Playable>(root: &Node, session: &Session<G>) -> Self {
        let progress = session.saved().progress();
        let resumed = (progress.moves > 0 && !progress.is_over).then_some(Caption::Resumed);
        Self {
            root: root.clone(),
            score: root.find("[part=score]"),
            best: root.find(".best"),
            result: root.find(".result"),
            result_since: None,
            conditionals: Conditionals::new(root),
            greeting: resumed.or(session.is_newcomer().then_some(Caption::Welcome)),
            captioned: None,
        }
    }

    pub fn follow<G: Playable>(&mut self, event: &Event<G>) {
        if matches!(
            event,
            Event::Played(..) | Event::GameChanged | Event::SyncedFromTab(_)
        ) {
            self.greeting
                .take_if(|greeting| *greeting == Caption::Resumed);
        }
    }

    pub fn translate(&mut self) {
        self.captioned = None;
    }

    pub fn draw<G: Playable>(&mut self, session: &Session<G>, score: u64, shell: &Shell) {
        let is_busy = shell.awaits_link() || session.is_waiting();
        self.root
            .update("aria-busy", if is_busy { "true" } else { "false" });
        self.score.update_text(&score.to_string());
        let is_timed = session.game().variant().is_timed();
        let best_time = || session.best_time().map_or("–".into(), figure::time);
        self.best.update_text(&if is_timed {
            best_time()
        } else {
            session.shown_best().to_string()
        });
        let shown = session.shown();
        let is_assisted = shown.progress().is_assisted;
        let shows_result = !self.result.hidden();
        self.result_since = shows_result.then(|| self.result_since.unwrap_or_else(|| shell.now()));
        let is_end = session.saved().shows_end() || !session.saved().meta.shows_win;
        let next_step = session.next_step();
        let leads_to = |step| is_end && next_step == step;
        let is_watching = session.is_watching_another();
        let is_reply = shown.meta.origin.is_reply();
        let is_race = shown.meta.origin.is_raced() || is_reply;
        let is_as_sent = session.is_as_sent() && !is_watching;
        self.conditionals.show(|condition| match condition {
            Condition::Home => session.slot().is_own(),
            Condition::Away => !session.slot().is_own(),
            Condition::Assisted => is_assisted,
            Condition::Unassisted => !is_assisted,
            Condition::NewBest => shows_result && session.holds_best(),
            Condition::HasBest => !is_race && !is_as_sent && !shown.game.is_puzzle(),
            Condition::Timed => is_timed,
            Condition::Untimed => !is_timed,
            Condition::EndHome => leads_to(NextStep::NewGame),
            Condition::EndAway => leads_to(NextStep::Leave),
            Condition::Retry => leads_to(NextStep::Retry),
            Condition::Reply => leads_to(NextStep::SendResult),
            Condition::Rematch => leads_to(NextStep::Rematch),
            Condition::Challenge => leads_to(NextStep::SendChallenge),
            Condition::Return => {
                is_end && !matches!(next_step, NextStep::NewGame | NextStep::Leave)
            }
            Condition::HasTally => !is_reply && shown.meta.origin.rival().is_none(),
            Condition::MayDismiss => !is_reply,
            Condition::MayFinish => session.saved().may_finish_race() && !is_watching,
            Condition::AsSent => is_as_sent,
        });
        if shows_result {
            let progress = session.game().progress();
            let [score, peak, moves] =
                [progress.score, progress.peak, progress.moves].map(|it| it.to_string());
            for (name, text) in [
                ("figure", progress.time.map_or(score, figure::time)),
                ("peak", peak),
                ("moves", moves),
            ] {
                self.result
                    .find(&format!("[data-fill={name}]"))
                    .update_text(&text);
            }
        }
        self.draw_caption(session, shell);
    }

    fn draw_caption<G: Playable>(&mut self, session: &Session<G>, shell: &Shell) {
        let is_welcome_over =
            || session.game().progress().score > 0 || !self.root.has_attribute("data-owns-page");
        self.greeting
            .take_if(|greeting| *greeting == Caption::Welcome && is_welcome_over());
        let shown = session.shown();
        let is_watching = session.is_watching_another();
        let caption = match &shown.meta.origin {
            Origin::Practice if shown.game.is_puzzle() => Caption::Origin(Origin::Puzzle),
            Origin::Own if is_watching || *session.slot() == Slot::Beside => Caption::Earlier,
            Origin::Own => self
                .greeting
                .clone()
                .unwrap_or(Caption::Origin(Origin::Own)),
            origin => match origin.rival().zip(shown.race_target()) {
                Some((rival, target)) => Caption::Race(rival.opponent, target),
                None => Caption::Origin(origin.clone()),
            },
        };
        let captioned = Some((session.slot().clone(), caption.clone()));
        if captioned == self.captioned {
            return;
        }
        self.captioned = captioned;
        let words = shell.words();
        let text = match caption {
            Caption::Origin(origin) => origin_text(&origin, &words),
            Caption::Race(opponent, target) => Some(Text::AsIs.with(Value::Plain(format!(
                "{} · {}",
                words.say(Text::RaceWith.with(opponent.text())),
                words.say(target)
            )))),
            Caption::Earlier => Some(Text::EarlierGame.into()),
            Caption::Resumed => Some(Text::Resumed.into()),
            Caption::Welcome => Some(G::WELCOME.into()),
        };
        self.root
            .find(".caption")
            .set_text(&text.map(|text| words.say(text)).unwrap_or_default());
        self.root.set("data-slot", session.slot().name());
    }
}

pub fn origin_text(origin: &Origin, words: &Words) -> Option<Phrase> {
    Some(match origin {
        Origin::Own => return None,
        Origin::Daily(day) => Text::DailyOf.with(Value::Plain(words.date(day.0.as_str().into()))),
        Origin::Shared => Text::SharedGame.into(),
        Origin::Imported => Text::ImportedGame.into(),
        Origin::Practice => Text::PracticeGame.into(),
        Origin::Puzzle => Text::ModePuzzle.into(),
        Origin::Race(rival) => Text::RaceWith.with(rival.opponent.text()),
        Origin::Reply(_) => Text::ReplyGame.into(),
        Origin::Rematch => Text::RematchGame.into(),
    })
}
