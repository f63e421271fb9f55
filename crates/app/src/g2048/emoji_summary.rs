//! A game as a few squares to share, which give away no move and no tile's place.

use tilecade::g2048::Game;

const ROWS: usize = 2;
const COLS: usize = 5;

/// One square for each tenth of the game: green if the board had room, yellow if it was tight, and red if it
/// was all but full.
pub fn squares(game: &Game) -> String {
    let mut viewed = game.clone();
    let mut squares = String::new();
    let cells = game.rules().size.cells().len();
    for part in 0..ROWS * COLS {
        let first = game.moves() * part / (ROWS * COLS);
        let last = game.moves() * (part + 1) / (ROWS * COLS);
        let mut free_at = |moves| {
            viewed.seek(moves);
            cells - viewed.board().tiles().count()
        };
        let free: usize = (first..=last).map(&mut free_at).sum();
        if part > 0 && part % COLS == 0 {
            squares.push('\n');
        }
        squares.push(match 100 * free / (cells * (last - first + 1)) {
            30.. => '🟩',
            18.. => '🟨',
            _ => '🟥',
        });
    }
    squares
}
