//! Everything on the 2048 screen: tiles, scores, buttons, the message and the table for screen readers.

use super::session::Session;
use super::slot::Slot;
use super::speech;
use super::tiles::Tiles;
use crate::Direction;
use crate::g2048::Board;
use crate::web::dom::Node;
use crate::web::frame::Frame;
use crate::web::settings::UNDO;
use crate::web::words::Words;

pub struct View {
    pub tiles: Tiles,
    score: Node,
    best: Node,
    gain: Node,
    cue: Node,
    table: Table,
    undo: Node,
}

impl View {
    pub fn new(root: &Node) -> Self {
        Self {
            tiles: Tiles::new(root.find(".stage")),
            score: root.find("[part=score]"),
            best: root.find(".best"),
            gain: root.find(".gain"),
            cue: root.find(".cue"),
            table: Table { body: root.find("tbody"), cells: Vec::new(), shown: None },
            undo: root.find(".tools [data-action=undo]"),
        }
    }

    /// Brings everything but the tiles up to date.
    pub fn draw(&mut self, frame: &Frame, session: &Session) {
        let (game, facts) = (session.game(), &session.saved.facts);
        self.score.update_text(&game.score().to_string());
        self.best.update_text(&session.best().to_string());
        self.table.draw(&frame.words, game.board());

        let has_undo = UNDO.value(&frame.store) == "on";
        let can_undo = has_undo && game.moves() > 0;
        let shows_end = game.is_over() && !facts.end_dismissed;
        let is_home = matches!(session.slot, Slot::Own(_));
        self.undo.set("aria-disabled", if can_undo { "false" } else { "true" });
        frame.show_conditionals(&|condition| match condition {
            "message" => facts.shows_win || shows_end,
            "win" => facts.shows_win,
            "end" => shows_end,
            "win-only" => !shows_end,
            "has-undo" => has_undo,
            "end-daily" => shows_end && session.slot == Slot::Daily && frame.shell.has_menu(),
            "end-home" => shows_end && is_home,
            "end-review" => shows_end && game.moves() > 0 && frame.shell.has_menu(),
            "can-redo" => has_undo && game.moves() < game.line().len(),
            "assisted" => game.is_assisted(),
            "unassisted" => !game.is_assisted(),
            "home" => is_home,
            "away" => !is_home,
            "daily" => session.slot == Slot::Daily,
            "imported" => is_home && facts.unranked,
            "visit" => session.slot == Slot::Visit,
            _ => false,
        });
    }

    /// Makes the next [`Self::draw`] rewrite the table, as a new language needs.
    pub fn forget_table(&mut self) {
        self.table.shown = None;
    }

    /// The small "+n" that floats from the score. Like all motion, the last one ends with the next move.
    pub fn show_gain(&self, points: u64) {
        self.gain.show(points > 0);
        if points > 0 {
            self.gain.set_text(&format!("+{points}"));
            self.gain.replay_animation();
        }
    }

    /// Flashes the wall that the tiles are already against.
    pub fn show_blocked(&self, direction: Direction) {
        self.cue.set("data-side", direction.name());
        self.cue.replay_animation();
    }
}

/// The board as screen readers get it. The tiles are hidden from them, being in no reading order.
struct Table {
    body: Node,
    cells: Vec<Node>,
    shown: Option<Board>,
}

impl Table {
    fn draw(&mut self, words: &Words, board: &Board) {
        let size = board.size();
        let shown = self.shown.replace(*board).filter(|shown| shown.size() == size);
        if shown.is_none() {
            self.body.set_text("");
            self.cells.clear();
            for _ in 0..size.rows() {
                let row = self.body.add(Node::create("tr"));
                self.cells.extend((0..size.cols()).map(|_| row.add(Node::create("td"))));
            }
        }
        for (node, cell) in self.cells.iter().zip(size.cells()) {
            if shown.is_none_or(|shown| shown.get(cell) != board.get(cell)) {
                node.set_text(&speech::cell(words, board.get(cell)));
            }
        }
    }
}
