//! The words and figures around the field: its badges, the header, a replay's slider and the result.

use crate::message::Text;
use crate::session::options::Chosen;
use crate::session::{Game as _, Session};
use crate::snake::kept::Colour;
use crate::snake::rerun::Rerun;
use crate::snake::style::Pace;
use crate::snake::{Game, speech};
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::frame::{Conditionals, Verdict};

/// The element's `state.status`.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Ready,
    Running,
    Paused,
    Over,
    Won,
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Condition {
    Ready,
    Paused,
    Counting,
    Rerun,
    Rising,
    Steady,
    Racing,
    Result,
    Won,
    Over,
    Watchable,
}

/// What the view is showing.
pub struct Scene<'a> {
    pub status: Status,
    pub is_running: bool,
    pub is_counting: bool,
    pub rerun: Option<&'a Rerun>,
    pub rival: Option<&'a Rerun>,
}

/// Someone else's game cannot be played on, as its turns are all that makes it theirs.
pub fn is_playable(session: &Session<Game>) -> bool {
    session.game().end().is_none()
        && (session.saved().standing().ledger.is_some() || session.has_one_start())
}

pub struct Hud {
    conditionals: Conditionals<Condition>,
    pub slider: Node,
    /// What the words were last made from. Most frames change none of it.
    worded: Option<(bool, bool, usize, Option<u64>)>,
}

impl Hud {
    pub fn new(root: &Node) -> Self {
        Self {
            conditionals: Conditionals::new(root),
            slider: root.find(".seeker input"),
            worded: None,
        }
    }

    /// Call when the game, the language or the settings have changed.
    pub fn forget(&mut self) {
        self.worded = None;
    }

    pub fn draw(&mut self, scene: &Scene, cx: &Context<Game>) {
        let (session, is_rerun) = (cx.session(), scene.rerun.is_some());
        let game = scene.rerun.map_or(cx.game(), |rerun| &rerun.now);
        let (is_live, is_race) = (is_playable(session) && !is_rerun, scene.rival.is_some());
        let is_steady = game.rules().style().pace == Pace::Steady;
        self.conditionals.show(|condition| match condition {
            Condition::Ready => is_live && scene.status == Status::Ready,
            Condition::Paused => is_live && scene.status == Status::Paused,
            Condition::Counting => scene.is_counting,
            Condition::Rerun => is_rerun,
            Condition::Rising => !is_steady && !is_race,
            Condition::Steady => is_steady,
            Condition::Racing => is_race && !is_rerun,
            Condition::Result => !is_live && !is_rerun && !session.saved().facts.end_dismissed,
            Condition::Won => scene.status == Status::Won && !is_race,
            Condition::Over => scene.status == Status::Over && !is_race,
            Condition::Watchable => !is_race,
        });
        if let Some(rerun) = scene.rerun {
            self.slider
                .update("max", &rerun.original.ticks().to_string());
            self.slider
                .input()
                .set_value_as_number(rerun.now.ticks() as f64);
        }
        let news = (
            scene.is_running,
            game.end().is_some(),
            game.level(),
            scene.rival.map(|rival| rival.now.score()),
        );
        if self.worded.replace(news) != Some(news) {
            word(scene, game, cx);
        }
    }
}

fn word(scene: &Scene, game: &Game, cx: &Context<Game>) {
    let (root, words, tenths) = (&cx.root, cx.words(), game.speed_in_tenths());
    root.flag("data-strip", scene.rerun.is_some());
    root.update(
        "data-colour",
        cx.session().settings().get::<Colour>().name(),
    );
    root.find(".level").update_text(&game.level().to_string());
    root.find(".speed")
        .update_text(&format!("{}.{}0", tenths / 10, tenths % 10));
    if let Some((rival, rerun)) = cx.session().saved().facts.origin.rival().zip(scene.rival) {
        root.find(".rival dt")
            .update_text(&words.say(rival.opponent.text()));
        root.find(".rival dd")
            .update_text(&rerun.now.score().to_string());
    }
    let verdict = scene
        .rival
        .and_then(|rival| Verdict::of_race(cx.session(), rival.original.progress()));
    Verdict::draw(verdict, speech::cause(cx.game()).into(), root, &words);

    let (button, label) = (
        root.find(".tool.toggle"),
        words.say(if scene.is_running {
            Text::Pause
        } else {
            Text::Play
        }),
    );
    button.flag("data-playing", scene.is_running);
    button.find("span").update_text(&label);
    button.update("title", &label);
}
