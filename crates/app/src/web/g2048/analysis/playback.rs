//! Plays the game through by itself.

use super::Analysis;
use crate::web::handles::FrameRequest;
use crate::web::panels::{Answer, Reply, Sheet};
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
    frames: Option<FrameRequest>,
    /// An index into [`SPEEDS`].
    speed: usize,
    last_frame: Option<f64>,
    /// The game's milliseconds that have passed since the move on show.
    waited: f64,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.frames.is_some()
    }

    pub fn stop(&mut self) {
        self.frames = None;
    }

    /// Returns the new speed's name.
    pub fn change_speed(&mut self) -> &'static str {
        self.speed = (self.speed + 1) % SPEEDS.len();
        SPEEDS[self.speed].0
    }

    /// The move to show in this frame. It asks for the next.
    fn advance(&mut self, time: f64, game: &Game) -> usize {
        let elapsed = (time - self.last_frame.replace(time).unwrap_or(time)).min(LONGEST_FRAME_MS);
        self.waited += elapsed * SPEEDS[self.speed].1;
        self.frames.iter_mut().for_each(FrameRequest::start);
        let mut target = game.moves();
        while target < game.line().len() && self.waited >= duration(game, target) {
            self.waited -= duration(game, target);
            target += 1;
        }
        target
    }
}

/// How long the move with that index took.
fn duration(game: &Game, index: usize) -> f64 {
    let gap = game
        .times()
        .get(index)
        .zip(game.times().get(index.wrapping_sub(1)))
        .map(|(made, last)| made - last);
    gap.unwrap_or(USUAL_MOVE_MS).min(LONGEST_MOVE_MS) as f64
}

impl Analysis {
    pub(super) fn toggle_playback(&mut self, sheet: &Sheet<Game>) {
        if self.playback.is_playing() {
            return self.stop_at(self.game.moves(), sheet);
        }
        (self.playback.last_frame, self.playback.waited) = (None, USUAL_MOVE_MS as f64);
        self.playback
            .frames
            .insert(FrameRequest::new(
                sheet.shell,
                sheet.callback(Self::play_frame),
            ))
            .start();
        self.go_to(self.game.moves() % self.review.length().max(1), sheet);
    }

    fn play_frame(&mut self, time: f64, sheet: &Sheet<Game>) -> Answer<Game> {
        let target = self.playback.advance(time, &self.game);
        if target >= self.review.length() {
            self.stop_at(target, sheet);
        } else if target > self.game.moves() {
            self.go_to(target, sheet);
        }
        Ok(Reply::Stay)
    }
}
