//! Snake in the stand-in browser.

use crate::browser::{Browser, take};
use crate::machine::Machine;
use tilecade::Direction::{Down, Left, Right, Up};
use tilecade::snake::{Game, Status};
use tilecade_app::app::effect::Effect;
use tilecade_app::app::message::Message;
use tilecade_app::app::page::Device;
use tilecade_app::session::Command;
use tilecade_app::snake::controller::SnakeController;
use tilecade_app::snake::message::{SnakeEffect, SnakeMessage};
use tilecade_app::snake::save::Action;

pub type Snake = Browser<Game, SnakeController>;

impl Snake {
    pub fn new(attributes: &str) -> Self {
        Self::with_device(attributes, Device::default())
    }

    pub fn with_device(attributes: &str, device: Device) -> Self {
        let machine = Machine::new();
        Self::mount(
            &machine,
            machine.platform(),
            &format!("{attributes} seed=e2e"),
            device,
            (),
        )
    }

    pub fn status_now(&self) -> Status {
        self.screen().game.status
    }

    pub fn step(&mut self) -> bool {
        self.send(Message::Own(SnakeMessage::Step))
    }

    pub fn own_effects(&mut self) -> Vec<SnakeEffect> {
        take!(self, Effect::Own(effect) => effect)
    }

    /// Plays a screen of that rate, with a frame only where one has been asked for. Returns the effects.
    pub fn run_frames(&mut self, hertz: f64, seconds: f64) -> Vec<SnakeEffect> {
        let start = self.machine.clock.0.get() as f64;
        let mut seen = Vec::new();
        let mut wake_at = f64::MAX;
        let mut wants_frame = false;
        for frame in 1..=(hertz * seconds).round() as u32 {
            let now = start + f64::from(frame) * 1000.0 / hertz;
            for effect in self.own_effects() {
                match effect {
                    SnakeEffect::AskForFrame => wants_frame = true,
                    SnakeEffect::Sleep(wait) => wake_at = now - 1000.0 / hertz + f64::from(wait),
                    _ => {}
                }
                seen.push(effect);
            }
            if wake_at <= now {
                wake_at = f64::MAX;
                wants_frame = true;
            }
            if std::mem::take(&mut wants_frame) {
                self.send(Message::Own(SnakeMessage::Frame(now)));
            }
        }
        self.machine.wait((1000.0 * seconds) as u64);
        seen
    }

    /// Steps along a tour of every cell, for an even number of rows, for that many ticks or to the end.
    pub fn tour(&mut self, ticks: usize) -> Game {
        for _ in 0..ticks {
            let game = self.game();
            let [row, col] = [game.head().row, game.head().col].map(usize::from);
            let way = match (row, col) {
                (0, 0) => Right,
                (_, 0) => Up,
                _ if row % 2 == 0 && (col + 1 == game.rules().cols() || game.heading() == Left) => {
                    Down
                }
                _ if row % 2 == 0 => Right,
                (_, 1) if row + 1 < game.rules().rows() => Down,
                _ => Left,
            };
            self.call(Command::Play(Action::Turn(way)));
            if !self.step() {
                break;
            }
        }
        self.game().clone()
    }
}
