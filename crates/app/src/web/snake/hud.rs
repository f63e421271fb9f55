//! The words and figures around the field: its badges, the header, a replay's slider and the result.

use crate::session::options::Chosen;
use crate::session::{Session, figure};
use crate::snake::save::Colour;
use crate::snake::speech;
use crate::web::context::Context;
use crate::web::dom::Node;
use crate::web::frame::{Conditionals, draw_verdict};
use tilecade::snake::replay::Replay;
use tilecade::snake::style::Pace;
use tilecade::snake::{Game, Status};
use tilecade_words::Text;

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
    /// The race ends when the rival's game does.
    HasTimeLimit,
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
    pub rerun: Option<&'a Replay>,
    pub rival: Option<&'a Replay>,
}

/// Someone else's game cannot be played on, as its turns are all that makes it theirs.
pub fn is_playable(session: &Session<Game>) -> bool {
    let saved = session.saved();
    !saved.progress().is_over
        && (saved.standing().score_category.is_some() || saved.meta.origin.is_raced())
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
        let origin = &session.saved().meta.origin;
        let has_verdict = is_race || origin.is_reply();
        let is_steady = game.rules().style().pace == Pace::Steady;
        self.conditionals.show(|condition| match condition {
            Condition::Ready => is_live && scene.status == Status::Ready,
            Condition::Paused => is_live && scene.status == Status::Paused,
            Condition::Counting => scene.is_counting,
            Condition::Rerun => is_rerun,
            Condition::Rising => !is_steady && (!is_race || is_rerun),
            Condition::Steady => is_steady,
            Condition::Racing => is_race && !is_rerun,
            Condition::HasTimeLimit => seconds_left(session).is_some(),
            Condition::Result => !is_live && !is_rerun && !session.saved().meta.end_dismissed,
            Condition::Won => scene.status == Status::Won && !has_verdict,
            Condition::Over => scene.status == Status::Over && !has_verdict,
            Condition::Watchable => !has_verdict && !origin.is_raced(),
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
            seconds_left(session),
        );
        if self.worded.replace(news) != Some(news) {
            word(scene, game, cx);
        }
    }
}

/// How long a race with a fixed length has to run, at the present speed.
fn seconds_left(session: &Session<Game>) -> Option<u64> {
    if session.saved().progress().is_over {
        return None;
    }
    let ticks = session.saved().moves_left_in_race()?;
    Some((10 * ticks).div_ceil(session.game().speed_in_tenths() as u64))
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
    let saved = cx.session().saved();
    if let Some(rival) = scene.rival {
        let label = if saved.meta.origin.is_reply() {
            Text::Challenger
        } else {
            Text::ToBeat
        };
        root.find(".rival dt").update_text(&words.say(label));
        root.find(".rival dd")
            .update_text(&rival.original.score().to_string());
    }
    if let Some(seconds) = seconds_left(cx.session()) {
        root.find(".time-left")
            .update_text(&figure::whole_seconds(seconds));
    }
    let cause = if saved.meta.has_ended_early {
        Text::FinishedEarly
    } else {
        speech::cause(cx.game())
    };
    draw_verdict(saved.verdict(), cause.into(), root, &words);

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
