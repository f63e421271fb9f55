//! Draws a board as DOM tiles. It knows no rules: it applies a diff, or shows a board outright.
//!
//! A tile keeps its element for life, and CSS does all the motion. Nothing here waits for an
//! animation: whatever the last move left unfinished is cut short when the next one begins.

use crate::Cell;
use crate::g2048::{Board, Change, Diff, Size, Tile};
use crate::web::dom::{add_child, find, set_attribute, set_flag, set_style};
use web_sys::HtmlElement;

/// What a tile is doing. Its name is the tile's `data-state`, which `style.css` animates.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Motion {
    /// Nothing, apart from any slide.
    #[strum(serialize = "")]
    Still,
    /// It grows at once, as at the start of a game.
    Dealt,
    /// It grows when the slide is over.
    New,
    /// It is one of the two that a merge uses up.
    Merging,
    /// It is what a merge makes.
    Merged,
    /// It slides out of a merge that is undone.
    Split,
    /// It shrinks away.
    Unspawned,
    /// It is hidden, and its element is free.
    Spare,
}

/// The elements of one board.
pub struct Tiles {
    /// Carries the size, for the CSS to lay the board out by.
    stage: HtmlElement,
    size: Option<Size>,
    /// The element in each cell, row by row.
    placed: Vec<Option<HtmlElement>>,
    /// Tiles that the last move made, whose entrance may still be playing.
    entering: Vec<HtmlElement>,
    /// Tiles that the last move used up, which may still be sliding to their end.
    leaving: Vec<HtmlElement>,
    /// Hidden elements, ready to be the next new tiles.
    spare: Vec<HtmlElement>,
}

impl Tiles {
    /// Draws in the `.cells` and the `.tiles` that `stage` holds. Call [`Self::show`] first.
    pub fn new(stage: &HtmlElement) -> Self {
        Self {
            stage: stage.clone(),
            size: None,
            placed: Vec::new(),
            entering: Vec::new(),
            leaving: Vec::new(),
            spare: Vec::new(),
        }
    }

    /// Animates a move.
    pub fn apply(&mut self, diff: &Diff) {
        self.finish_last_move();
        for &change in &diff.changes {
            match change {
                Change::Slid { from, to } => self.slide(from, to),
                Change::Merged { from, to, tile } => {
                    self.leave(to, Motion::Merging);
                    self.slide(from, to);
                    self.leave(to, Motion::Merging);
                    self.enter(to, tile, Motion::Merged);
                }
                Change::Spawned { cell, tile } => self.enter(cell, tile, Motion::New),
            }
        }
    }

    /// Shows `board` with no sliding.
    pub fn show(&mut self, board: &Board, entrance: Motion) {
        if self.size != Some(board.size()) {
            self.build(board.size());
        }
        for cell in board.size().cells() {
            self.leave(cell, Motion::Spare);
        }
        self.finish_last_move();
        for (cell, tile) in board.tiles() {
            self.enter(cell, tile, entrance);
        }
    }

    /// Makes every element that a board of that size can need, so that a move makes none.
    fn build(&mut self, size: Size) {
        *self = Self::new(&self.stage);
        self.size = Some(size);
        set_style(&self.stage, "--rows", &size.rows().to_string());
        set_style(&self.stage, "--cols", &size.cols().to_string());
        let cell_layer = find(&self.stage, ".cells");
        let tile_layer = find(&self.stage, ".tiles");
        cell_layer.set_text_content(None);
        tile_layer.set_text_content(None);
        for _ in size.cells() {
            self.placed.push(None);
            set_attribute(&add_child(&cell_layer), "part", "cell");
            // The busiest move merges a full board: its tiles, half as many results and a spawn.
            for _ in 0..2 {
                let element = add_child(&tile_layer);
                set_attribute(&element, "data-state", Motion::Spare.into());
                self.spare.push(element);
            }
        }
    }

    pub(super) fn finish_last_move(&mut self) {
        for element in self.entering.drain(..) {
            set_attribute(&element, "data-state", Motion::Still.into());
        }
        for element in self.leaving.drain(..) {
            set_attribute(&element, "data-state", Motion::Spare.into());
            set_flag(&element, "part", false);
            element.set_text_content(None);
            self.spare.push(element);
        }
    }

    pub(super) fn element_in(&mut self, cell: Cell) -> &mut Option<HtmlElement> {
        let cols = self.size.map_or(0, Size::cols);
        &mut self.placed[usize::from(cell.row) * cols + usize::from(cell.col)]
    }

    /// A new `transform` is all that a slide takes: the CSS transition does the rest.
    pub(super) fn put(&mut self, element: HtmlElement, cell: Cell) {
        set_style(&element, "transform", &translation(cell));
        *self.element_in(cell) = Some(element);
    }

    pub(super) fn slide(&mut self, from: Cell, to: Cell) {
        if let Some(element) = self.element_in(from).take() {
            self.put(element, to);
        }
    }

    pub(super) fn enter(&mut self, cell: Cell, tile: Tile, motion: Motion) {
        // The longest-hidden element is reused first, so it does not slide in from its old place.
        let element = self.spare.remove(0);
        animate(&element, cell, motion);
        label(&element, tile);
        self.entering.push(element.clone());
        self.put(element, cell);
    }

    /// The tile gives up its cell at once, though it is seen a moment longer.
    pub(super) fn leave(&mut self, cell: Cell, motion: Motion) {
        if let Some(element) = self.element_in(cell).take() {
            animate(&element, cell, motion);
            self.leaving.push(element);
        }
    }
}

/// How far the cell is from the first one, in hundredths of a tile. A tile and a gap make 120.
fn offset(cell: Cell) -> (usize, usize) {
    (120 * usize::from(cell.col), 120 * usize::from(cell.row))
}

// This file adds texts up, as `format!` would make the wasm larger.
pub(super) fn translation(cell: Cell) -> String {
    let (right, down) = offset(cell);
    "translate(".to_owned() + &right.to_string() + "%," + &down.to_string() + "%)"
}

fn animate(element: &HtmlElement, cell: Cell, motion: Motion) {
    set_attribute(element, "data-state", motion.into());
    // `scale` is applied outside `transform`, so it must be told where the tile's centre is.
    let (right, down) = offset(cell);
    let centre = (right + 50).to_string() + "% " + &(down + 50).to_string() + "%";
    set_style(element, "transform-origin", &centre);
}

/// `style.css` takes the colours from `data-value`, and the font's size from `--digits`.
pub(super) fn label(element: &HtmlElement, tile: Tile) {
    let value = tile.value().to_string();
    element.set_text_content(Some(&value));
    set_attribute(element, "data-value", &value);
    set_attribute(element, "part", &("tile tile-".to_owned() + &value));
    set_style(element, "--digits", &value.len().to_string());
}
