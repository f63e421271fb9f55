//! The position of the game of 2048 that was last used. A direction is its index in `Direction::ALL`.
//!
//! JavaScript keeps every other game's position as a copy of this one's bytes, so that its garbage collector frees
//! them. `www/engine/slot.js` is that side.

use std::cell::RefCell;
use strum::VariantArray;
use tilecade::g2048::modes::Mode;
use tilecade::g2048::modes::power_ups::{PowerUp, Use};
use tilecade::g2048::{Board, Game, Moment, Rules, Size, Tile};
use tilecade::{Cell, Direction, Seed};
use tilecade_words::{Error, Text};
use wasm_bindgen::prelude::*;

pub struct Present {
    pub moment: Moment,
    /// It tells whether a puzzle is an endgame.
    pub seed: Seed,
}

// Its bytes are all of it only while it owns no other memory.
const _: () = assert!(!std::mem::needs_drop::<Present>());

impl Present {
    fn of(game: &Game) -> Self {
        Self {
            moment: game.moment(),
            seed: game.setup().seed,
        }
    }
}

thread_local! {
    pub static PRESENT: RefCell<Present> = RefCell::new(Present::of(&Game::new(Rules::default(), Seed(0))));
    /// JavaScript reads these in place, since a new typed array would cost more than a move.
    static FIGURES: RefCell<Vec<f64>> = RefCell::default();
}

pub fn set(game: &Game) {
    PRESENT.set(Present::of(game));
}

/// Where its bytes start, and where they end.
#[wasm_bindgen(js_name = presentBytes)]
pub fn present_bytes() -> Vec<usize> {
    let start = PRESENT.with(|present| present.as_ptr() as usize);
    vec![start, start + size_of::<Present>()]
}

/// A listed spawn in one byte, which is never 0.
pub fn pack_spawn((cell, tile): (Cell, Tile)) -> u8 {
    64 * tile.exponent() + 8 * cell.row + cell.col
}

fn unpack_spawn(byte: u8) -> Option<(Cell, Tile)> {
    Some((
        Cell::new(byte / 8 % 8, byte % 8),
        Tile::from_exponent(byte / 64)?,
    ))
}

/// `spawn` is 0 unless an imported game lists this move's new tile.
#[wasm_bindgen]
pub fn play(direction: usize, spawn: u8) -> bool {
    PRESENT.with_borrow_mut(|present| {
        present
            .moment
            .play(Direction::ALL[direction], unpack_spawn(spawn))
    })
}

/// Whether that power-up is worth trying. Fails if its arguments are bad.
#[wasm_bindgen(js_name = mayUse)]
pub fn may_use(kind: &str, targets: Vec<String>) -> Result<bool, JsError> {
    PRESENT.with_borrow(|Present { moment, .. }| {
        Use::read(kind, &targets, moment.board().size())?;
        Ok(kind.parse().is_ok_and(|kind| moment.can_use(kind)))
    })
}

/// The points and then the cells after that slide, or nothing if it is blocked or the game is over.
#[wasm_bindgen]
pub fn peek(direction: usize) -> Vec<f64> {
    listed(PRESENT.with_borrow(|present| present.moment.peek(Direction::ALL[direction])))
}

/// The same for any cells, with no game.
#[wasm_bindgen]
pub fn slide(cells: &[f64], cols: usize, direction: usize) -> Result<Vec<f64>, JsError> {
    let size = Size::new(cells.len() / cols, cols)?;
    let mut board = Board::empty(size);
    for (cell, &value) in size.cells().zip(cells) {
        if value != 0.0 {
            board.set(cell, Some(read_tile(value)?));
        }
    }
    let diff = board.slide(Direction::ALL[direction]);
    Ok(listed(diff.map(|diff| (board, diff.points))))
}

fn read_tile(value: f64) -> Result<Tile, Error> {
    match Tile::new(value as u64) {
        Ok(tile) if tile.value() as f64 == value => Ok(tile),
        _ => Err(Error::new(Text::BadTile).with(value)),
    }
}

fn listed(slid: Option<(Board, u64)>) -> Vec<f64> {
    let Some((board, points)) = slid else {
        return Vec::new();
    };
    let figures = [points].into_iter().chain(board.values());
    figures.map(|figure| figure as f64).collect()
}

/// The modes' names, as [`figures`] numbers them.
#[wasm_bindgen]
pub fn modes() -> Vec<String> {
    Mode::VARIANTS
        .iter()
        .map(|mode| mode.name().into())
        .collect()
}

/// The rows, columns, score, moves, two flags, mode and power-ups, and then the cells.
#[wasm_bindgen]
pub fn figures() -> *const f64 {
    PRESENT.with_borrow(|Present { moment, .. }| {
        let size = moment.board().size();
        let counts = [
            size.rows() as u64,
            size.cols() as u64,
            moment.score(),
            moment.moves() as u64,
        ];
        let flags = [moment.is_won(), moment.is_over()].map(u64::from);
        let held = [PowerUp::Undo, PowerUp::Swap, PowerUp::Clear]
            .map(|kind| moment.stock().map_or(0, |it| it.count(kind).into()));
        let all = counts
            .into_iter()
            .chain(flags)
            .chain([moment.mode_config().mode() as u64])
            .chain(held);
        FIGURES.with_borrow_mut(|figures| {
            figures.clear();
            all.chain(moment.board().values())
                .for_each(|figure| figures.push(figure as f64));
            figures.as_ptr()
        })
    })
}
