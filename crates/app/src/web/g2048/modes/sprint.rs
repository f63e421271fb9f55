//! Draws a sprint's clock, its splits, and the cover that hides the tiles in a pause.
//!
//! While it runs, the clock is reels of digits that CSS turns, which takes no script and no layout.

use super::piece::Piece;
use crate::g2048::modes::sprint::{SplitScreen, SprintScreen};
use crate::session::figure;
use crate::web::catalog::Catalog;
use crate::web::dom::{Node, elements};
use crate::web::shell::Shell;

/// The reels have two digits for the minutes. After that, the time is written at each move.
const LONGEST_ON_REELS: u64 = 100 * 60 * 1000;

elements!(Elements {
    toggle: ".toggle",
    time: "[role=timer]",
    reels: ".reels",
    task: "[data-fill=goal]",
    splits: ".splits",
});

pub struct SprintView {
    face: Piece,
    cover: Piece,
    /// The counted time from which the reels are turning, if they are.
    running_from: Option<u64>,
}

impl SprintView {
    pub fn new() -> Self {
        Self {
            face: Piece::in_strip("sprint"),
            cover: Piece::over_board("pause"),
            running_from: None,
        }
    }

    pub fn remove(&mut self) {
        self.face.remove();
        self.cover.remove();
        self.running_from = None;
    }

    pub fn draw(&mut self, sprint: &SprintScreen, shell: &Shell) {
        let is_running = sprint.is_under_way && !sprint.is_paused;
        let elements = Elements::of(self.face.show(shell));
        let words = shell.words();
        if sprint.is_paused {
            self.cover.show(shell);
        } else {
            self.cover.remove();
        }
        elements.toggle.flag("data-playing", !sprint.is_paused);
        elements
            .toggle
            .set_state("aria-disabled", !sprint.is_under_way);
        elements.toggle.set_state("aria-pressed", sprint.is_paused);
        words.put(&elements.task, &sprint.task);
        draw_splits(&sprint.splits, &elements.splits, &words);

        let running_from = is_running.then_some(sprint.counted_time);
        if is_running && running_from == self.running_from {
            return;
        }
        self.running_from = running_from;
        elements.time.update_text(&figure::time(sprint.time));
        elements
            .reels
            .show(is_running && sprint.time < LONGEST_ON_REELS);
        if is_running {
            elements
                .reels
                .set_style("--elapsed", &format!("{}ms", sprint.time));
            elements.reels.replay_animation();
        }
    }
}

fn draw_splits(splits: &[SplitScreen], list: &Node, words: &Catalog) {
    let items = list.keep_children(splits.len(), &|| {
        let item = Node::create("li");
        for tag in ["b", "span", "small"] {
            item.add(Node::create(tag));
        }
        item
    });
    for (
        SplitScreen {
            split,
            lead,
            is_ahead,
        },
        item,
    ) in splits.iter().zip(&items)
    {
        item.find("b").update_text(&split.tile.value().to_string());
        item.find("span").update_text(&figure::time(split.time));
        let lead = words.say(lead);
        let small = item.find("small");
        small.show(!lead.is_empty());
        small.update_text(&lead);
        item.flag("data-ahead", *is_ahead);
    }
}
