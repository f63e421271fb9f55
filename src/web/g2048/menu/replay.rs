//! The replay panel: any game, move by move.

use super::Menu;
use crate::g2048::Game;
use crate::web::dom::Node;
use crate::web::g2048::saved::Saved;
use crate::web::g2048::slot::Slot;
use crate::web::g2048::speech;
use crate::web::g2048::tiles::Tiles;
use crate::{Direction, Error};
use web_sys::KeyboardEvent;

/// After a longer gap between frames, as in a hidden tab, playback does not catch up.
const LONGEST_FRAME_MS: f64 = 100.0;

pub struct Replay {
    /// A copy, whose cursor is the position on show.
    game: Game,
    unranked: bool,
    length: usize,
    tiles: Tiles,
    playback: Option<Playback>,
    /// From a review: the key of each move's grade, and the better move if there was one.
    notes: Vec<(String, Option<Direction>)>,
}

struct Playback {
    last_frame: Option<f64>,
    /// Moves that time has paid for, and that are not yet shown.
    due: f64,
}

impl Replay {
    fn go_to(&mut self, target: usize) {
        let (here, target) = (self.game.moves(), target.min(self.length));
        if target == here + 1 {
            self.game.redo().inspect(|diff| self.tiles.apply(diff));
        } else if target + 1 == here {
            self.game.undo().inspect(|diff| self.tiles.revert(diff));
        } else if target != here {
            self.game.seek(target);
            self.tiles.show(self.game.board(), "");
        }
    }
}

impl Menu {
    pub(super) fn fill_replay(&mut self) -> Result<(), Error> {
        let Saved { mut game, facts } = self.subject()?;
        let (length, mut tiles) = (game.moves(), Tiles::new(self.dialog.body.find(".viewer")));
        game.seek(0);
        tiles.show(game.board(), "");
        self.dialog.body.field("position").set("max", &length.to_string());
        self.replay = Some(Replay { game, unranked: facts.unranked, length, tiles, playback: None, notes: Vec::new() });
        self.draw_replay();
        Ok(())
    }

    pub(super) fn annotate_replay(&mut self, notes: Vec<(String, Option<Direction>)>) {
        if let Some(replay) = &mut self.replay {
            replay.notes = notes;
        }
        self.draw_replay();
    }

    fn draw_replay(&self) {
        let Some(Replay { game, length, playback, notes, .. }) = &self.replay else { return };
        let (body, words, locale) = (&self.dialog.body, &self.dialog.words, &self.dialog.locale);
        let [moves, length, score] = [game.moves() as u64, *length as u64, game.score()].map(|n| locale.number(n));
        let progress = words.format("replay-progress", &[&moves, &length, &score]);
        body.fill("progress", &progress);
        let note = notes.get(game.moves()).map(|(grade, better)| {
            let [played, grade] = [game.line()[game.moves()].name(), grade].map(|key| words.get(key));
            let better = better.map(|better| words.format("better-is", &[&words.get(better.name())]));
            words.format("next-move", &[&played, &grade, &better.unwrap_or_default()])
        });
        body.find(".note").show(!notes.is_empty());
        body.find(".note").set_text(&note.unwrap_or_default());
        body.field("position").input().set_value(&game.moves().to_string());
        body.field("position").set("aria-valuetext", &progress);
        body.find(".board").set("aria-label", &speech::position(words, game));
        let toggle = body.find("[data-do=toggle]");
        toggle.flag("data-playing", playback.is_some());
        toggle.set("aria-label", &words.get(if playback.is_some() { "pause" } else { "play" }));
    }

    pub(super) fn replay_action(&mut self, action: &str, node: &Node) -> Result<(), Error> {
        let Some(replay) = &mut self.replay else { return Ok(()) };
        let here = replay.game.moves();
        let target = match action {
            "position" => node.input().value().parse().unwrap_or(here),
            "first" => 0,
            "back" => here.saturating_sub(1),
            "forward" => here + 1,
            "last" => replay.length,
            "toggle" if replay.playback.is_some() => here,
            "toggle" => {
                replay.go_to(if here == replay.length { 0 } else { here });
                replay.playback = Some(Playback { last_frame: None, due: 1.0 });
                self.replay_frames.start();
                return Ok(());
            }
            "play-on" => {
                let (game, unranked) = (replay.game.clone(), replay.unranked);
                return self.play_on(&game, unranked);
            }
            _ => return Ok(()),
        };
        replay.playback = None;
        replay.go_to(target);
        self.draw_replay();
        Ok(())
    }

    /// Starts a copy of the game from its cursor. It counts as assisted, as an undo would.
    pub(super) fn play_on(&self, game: &Game, unranked: bool) -> Result<(), Error> {
        let mut setup = game.setup().clone();
        setup.spawns.truncate(game.moves());
        let mut copy = Saved::new(Game::replay(setup, &game.line()[..game.moves()])?);
        copy.game.mark_assisted();
        copy.facts.unranked = unranked;
        self.resume_or_start(Slot::Own(game.rules()), copy);
        Ok(())
    }

    pub(super) fn replay_key(&mut self, key: &KeyboardEvent) {
        let Some(target) = Node::origin_of(key).filter(|_| self.replay.is_some()) else { return };
        let action = match key.key().as_str() {
            _ if target.within("select").is_some() || key.ctrl_key() || key.alt_key() || key.meta_key() => return,
            "ArrowLeft" => "back",
            "ArrowRight" => "forward",
            "Home" => "first",
            "End" => "last",
            " " if target.within("button").is_none() => "toggle",
            _ => return,
        };
        key.prevent_default();
        let outcome = self.replay_action(action, &target);
        self.report(outcome);
    }

    pub(super) fn play_frame(&mut self, time: f64) {
        let Some(replay) = &mut self.replay else { return };
        let Some(playback) = &mut replay.playback else { return };
        let per_second: u32 = self.dialog.body.field("speed").input().value().parse().unwrap_or(1);
        let elapsed = (time - playback.last_frame.replace(time).unwrap_or(time)).min(LONGEST_FRAME_MS);
        playback.due += elapsed * f64::from(per_second) / 1000.0;
        let steps = playback.due as usize;
        playback.due = playback.due.fract();

        replay.go_to(replay.game.moves() + steps);
        if replay.game.moves() == replay.length {
            replay.playback = None;
        } else {
            self.replay_frames.start();
        }
        if steps > 0 {
            self.draw_replay();
        }
    }
}
