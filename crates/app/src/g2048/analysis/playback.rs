//! Plays a game through by itself.

use tilecade::g2048::Game;

const SPEEDS: [(&str, f64); 5] = [
    ("1×", 1.0),
    ("4×", 4.0),
    ("16×", 16.0),
    ("128×", 128.0),
    ("½×", 0.5),
];

/// A game that has times plays at its player's own pace, with long thoughts cut short.
const USUAL_MOVE_MS: u64 = 250;
const LONGEST_MOVE_MS: u64 = 5000;

/// After a longer gap between frames, as in a hidden tab, playback does not catch up.
const LONGEST_FRAME_MS: f64 = 100.0;

#[derive(Default)]
pub struct Playback {
    is_playing: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
    last_frame: Option<f64>,
    /// The game's milliseconds that have passed since the move on show.
    waited: f64,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// The first move comes at once.
    pub fn start(&mut self) {
        self.is_playing = true;
        self.last_frame = None;
        self.waited = USUAL_MOVE_MS as f64;
    }

    pub fn stop(&mut self) {
        self.is_playing = false;
    }

    pub fn speed(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// How many of the game's moves are made by the frame that has that time.
    pub fn advance(&mut self, time: f64, game: &Game) -> usize {
        let elapsed = time - self.last_frame.unwrap_or(time);
        self.last_frame = Some(time);
        self.waited += elapsed.min(LONGEST_FRAME_MS) * SPEEDS[self.speed].1;
        let mut moves = game.moves();
        while moves < game.line().len() && self.waited >= duration(game, moves) {
            self.waited -= duration(game, moves);
            moves += 1;
        }
        moves
    }
}

/// How long the move with that index took.
fn duration(game: &Game, index: usize) -> f64 {
    let times = game.times();
    let milliseconds = match times.get(index) {
        Some(made) if index > 0 => made - times[index - 1],
        _ => USUAL_MOVE_MS,
    };
    milliseconds.min(LONGEST_MOVE_MS) as f64
}
