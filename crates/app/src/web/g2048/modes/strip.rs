//! Draws the strip under the board: the tray of power-ups, a sprint's clock, a puzzle's task and a rival's board.

use super::picker::PickerView;
use super::piece::Piece;
use super::sprint::SprintView;
use crate::g2048::modes::puzzle::PuzzleScreen;
use crate::g2048::modes::race::RivalScreen;
use crate::g2048::modes::tray::TrayScreen;
use crate::g2048::screen::Screen2048;
use crate::web::catalog::Catalog;
use crate::web::dom::{Node, elements};
use crate::web::g2048::small_board;
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::PowerUp;
use tilecade_words::Value;

elements!(PuzzleElements {
    task: "[data-fill=task]",
    count: "small",
    grade: "[role=status]",
});

elements!(RivalElements {
    board: ".small-board",
    name: "[data-fill=name]",
    score: "b",
    standing: "[data-fill=standing]",
});

pub struct StripView {
    tray: Piece,
    picker: PickerView,
    sprint: SprintView,
    puzzle: Piece,
    rival: Piece,
}

impl StripView {
    pub fn new() -> Self {
        Self {
            tray: Piece::in_strip("power-ups"),
            picker: PickerView::new(),
            sprint: SprintView::new(),
            puzzle: Piece::in_strip("puzzle"),
            rival: Piece::in_strip("rival"),
        }
    }

    /// Another game has taken the board. Its pieces are added afresh, so that they come in order.
    pub fn clear(&mut self) {
        self.tray.remove();
        self.picker.remove();
        self.sprint.remove();
        self.puzzle.remove();
        self.rival.remove();
    }

    pub fn draw(&mut self, screen: &Screen2048, shell: &Shell, sender: &Sender<Game>) {
        let strip = &screen.strip;
        let board = screen.game.board();
        match &strip.tray {
            Some(tray) => draw_tray(tray, self.tray.show(shell), &shell.words()),
            None => self.tray.remove(),
        }
        match strip.tray.as_ref().and_then(|tray| tray.picker) {
            Some(picker) => self.picker.draw(picker, board, shell, sender),
            None => self.picker.remove(),
        }
        match &strip.sprint {
            Some(sprint) => self.sprint.draw(sprint, shell),
            None => self.sprint.remove(),
        }
        match &strip.puzzle {
            Some(puzzle) => draw_puzzle(
                puzzle,
                screen.grade,
                self.puzzle.show(shell),
                &shell.words(),
            ),
            None => self.puzzle.remove(),
        }
        match &strip.rival {
            Some(rival) => draw_rival(rival, self.rival.show(shell), &shell.words()),
            None => self.rival.remove(),
        }
    }
}

fn draw_tray(tray: &TrayScreen, node: &Node, words: &Catalog) {
    for (button, node) in tray.buttons.iter().zip(node.find_all("button")) {
        node.find("b").update_text(&button.count.to_string());
        words.put(&node.find("small"), &button.note);
        node.set_state("aria-disabled", !button.can_use);
        if button.kind != PowerUp::Undo {
            let is_chosen = tray.picker.is_some_and(|picker| picker.kind == button.kind);
            node.set_state("aria-pressed", is_chosen);
        }
    }
}

fn draw_puzzle(puzzle: &PuzzleScreen, grade: Option<&Value>, node: &Node, words: &Catalog) {
    let elements = PuzzleElements::of(node);
    words.put(&elements.task, &puzzle.task);
    words.put(&elements.count, &puzzle.count);
    words.put(&elements.grade, grade.unwrap_or(&Value::default()));
}

fn draw_rival(rival: &RivalScreen, node: &Node, words: &Catalog) {
    let elements = RivalElements::of(node);
    small_board::draw(rival.game.board(), &elements.board);
    words.put_text(&elements.name, rival.name);
    elements.score.update_text(&rival.game.score().to_string());
    words.put(&elements.standing, &rival.standing);
}
