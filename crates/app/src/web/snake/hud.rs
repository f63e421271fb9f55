//! Draws the words and figures around the field: its badges, the header and the result's headlines.

use crate::session::figure;
use crate::session::options::Chosen;
use crate::snake::hud::{Badge, Hud};
use crate::web::catalog::Catalog;
use crate::web::dom::{Node, elements};
use crate::web::frame::Conditionals;
use tilecade_words::Text;

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
enum Condition {
    Ready,
    Daily,
    Paused,
    Replay,
    Counting,
    Rising,
    Racing,
    HasTimeLimit,
    Won,
    Over,
    Watchable,
}

elements!(Elements {
    level: ".level",
    speed: ".speed",
    rival_label: ".rival dt",
    rival_score: ".rival dd",
    time_left: ".time-left",
    toggle: ".tool.toggle",
    toggle_label: ".tool.toggle span",
});

pub struct HudView {
    root: Node,
    elements: Elements,
    conditionals: Conditionals<Condition>,
    pub drawn: Option<Hud>,
}

impl HudView {
    pub fn new(root: &Node) -> Self {
        Self {
            root: root.clone(),
            elements: Elements::of(root),
            conditionals: Conditionals::new(root),
            drawn: None,
        }
    }

    pub fn draw(&mut self, hud: Hud, words: &Catalog) {
        if self.drawn == Some(hud) {
            return;
        }
        self.drawn = Some(hud);
        let elements = &self.elements;
        let seconds_left = hud.race.and_then(|race| race.seconds_left);
        self.conditionals.show(|condition| match condition {
            Condition::Ready => hud.badge == Some(Badge::Ready),
            Condition::Daily => hud.is_daily,
            Condition::Paused => hud.badge == Some(Badge::Paused),
            Condition::Replay => hud.badge == Some(Badge::Replay),
            Condition::Counting => hud.is_counting,
            Condition::Rising => hud.pace.is_some(),
            Condition::Racing => hud.race.is_some(),
            Condition::HasTimeLimit => seconds_left.is_some(),
            Condition::Won => hud.says_won,
            Condition::Over => hud.says_over,
            Condition::Watchable => hud.offers_replay,
        });
        self.root
            .flag("data-strip", hud.badge == Some(Badge::Replay));
        self.root.flag("data-tall", hud.is_tall);
        self.root.update("data-colour", hud.colour.name());
        if let Some((level, tenths)) = hud.pace {
            elements.level.update_text(&level.to_string());
            elements
                .speed
                .update_text(&format!("{}.{}0", tenths / 10, tenths % 10));
        }
        if let Some(race) = hud.race {
            words.put_text(&elements.rival_label, race.label);
            elements.rival_score.update_text(&race.score.to_string());
        }
        if let Some(seconds) = seconds_left {
            elements
                .time_left
                .update_text(&figure::whole_seconds(seconds));
        }
        let label = words.text(if hud.is_running {
            Text::Pause
        } else {
            Text::Play
        });
        elements.toggle.flag("data-playing", hud.is_running);
        elements.toggle.update("title", &label);
        elements.toggle_label.update_text(&label);
    }
}
