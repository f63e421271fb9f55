//! Plays the game through by itself.

use super::Analysis;
use crate::g2048::Game;
use crate::web::handles::FrameRequest;
use crate::web::panels::{Answer, Reply, Sheet};

/// Each speed's name, and its moves a second.
const SPEEDS: [(&str, f64); 5] = [("1×", 4.0), ("4×", 16.0), ("16×", 64.0), ("128×", 512.0), ("½×", 2.0)];

/// After a longer gap between frames, as in a hidden tab, playback does not catch up.
const LONGEST_FRAME_MS: f64 = 100.0;

#[derive(Default)]
pub struct Playback {
    frames: Option<FrameRequest>,
    /// An index into [`SPEEDS`].
    speed: usize,
    last_frame: Option<f64>,
    /// Moves that time has paid for, and that are not yet shown.
    due: f64,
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

    /// How many moves to show in this frame. It asks for the next.
    fn advance(&mut self, time: f64) -> usize {
        let elapsed = (time - self.last_frame.replace(time).unwrap_or(time)).min(LONGEST_FRAME_MS);
        let due = self.due + elapsed * SPEEDS[self.speed].1 / 1000.0;
        self.due = due.fract();
        self.frames.iter_mut().for_each(FrameRequest::start);
        due as usize
    }
}

impl Analysis {
    pub(super) fn toggle_playback(&mut self, sheet: &Sheet<Game>) {
        if self.playback.is_playing() {
            return self.stop_at(self.game.moves(), sheet);
        }
        (self.playback.last_frame, self.playback.due) = (None, 1.0);
        self.playback.frames.insert(FrameRequest::new(sheet.shell, sheet.callback(Self::play_frame))).start();
        self.go_to(self.game.moves() % self.review.length().max(1), sheet);
    }

    fn play_frame(&mut self, time: f64, sheet: &Sheet<Game>) -> Answer<Game> {
        let target = self.game.moves() + self.playback.advance(time);
        if target >= self.review.length() {
            self.stop_at(target, sheet);
        } else if target > self.game.moves() {
            self.go_to(target, sheet);
        }
        Ok(Reply::Stay)
    }
}
