//! What sits behind 2048's menu. It is a wasm file of its own, loaded on first use, and knows the
//! game only through the library and the [`Port`].

mod backup;
mod chart;
mod choices;
mod coach;
mod daily;
mod exports;
mod history;
mod import;
mod port;
mod replay;
mod share;

use super::library::{GAME, Library};
use super::saved::Saved;
use super::slot::Slot;
use crate::Error;
use crate::g2048::Rules;
use crate::web::app::Link;
use crate::web::dom::Node;
use crate::web::handles::FrameRequest;
use crate::web::panels::{Dialog, PanelEvent};
use crate::web::shell::Shell;
use crate::web::words::Words;
use coach::{Coach, Engine, Review};
use port::Port;
use replay::Replay;
use std::rc::Rc;

struct Menu {
    dialog: Dialog,
    port: Port,
    link: Link<Self>,
    /// The game that the replay and share panels show, if it is not the current one.
    subject: Option<Saved>,
    replay: Option<Replay>,
    replay_frames: FrameRequest,
    engine: Engine,
    coach: Coach,
    review: Option<Review>,
}

impl Drop for Menu {
    fn drop(&mut self) {
        self.engine.close();
    }
}

impl Menu {
    fn new(shell: Shell, port: Port, engine: Engine, link: Link<Self>) -> Self {
        let (for_events, for_frames) = (link.clone(), link.clone());
        let send = Rc::new(move |event| _ = for_events.update(|menu| menu.handle(event)));
        let replay_frames = FrameRequest::new(&shell, move |time| _ = for_frames.update(|menu| menu.play_frame(time)));
        let dialog = Dialog::new(
            shell,
            concat!("<div>", asset!("2048-panels.html"), asset!("coach.html"), "</div>"),
            concat!(asset!("2048-panels.css"), asset!("coach.css")),
            send,
        );
        Self {
            coach: Coach::new(&dialog, &link),
            review: None,
            replay_frames,
            dialog,
            engine,
            port,
            link,
            subject: None,
            replay: None,
        }
    }

    fn set_language(&mut self, words: Words) {
        self.coach.set_language(&words);
        self.dialog.set_language(words);
    }

    fn library(&self) -> Library {
        Library { store: self.dialog.store() }
    }

    fn current(&self) -> Result<Saved, Error> {
        self.library().load(self.port.current_slot()).saved.ok_or(Error::new("game-gone"))
    }

    fn subject(&self) -> Result<Saved, Error> {
        self.subject.clone().map_or_else(|| self.current(), Ok)
    }

    /// Every game that is in a slot.
    fn games_in_progress(&self) -> Vec<(Slot, Saved)> {
        let library = self.library();
        let slots = library.store.keys(GAME).into_iter().filter_map(|key| Slot::from_name(&key[GAME.len()..]));
        slots.filter_map(|slot| Some((slot, library.load(slot).saved?))).collect()
    }

    /// The game with that id, and its slot if it is in one.
    fn find(&self, id: u64) -> Result<(Option<Slot>, Saved), Error> {
        match self.games_in_progress().into_iter().find(|(_, saved)| saved.facts.id == id) {
            Some((slot, saved)) => Ok((Some(slot), saved)),
            None => Ok((None, self.library().past_game(id).ok_or(Error::new("game-gone"))??)),
        }
    }

    /// Goes on with the game that has `saved`'s id, wherever it is, or else starts `saved` in `slot`.
    fn resume_or_start(&self, slot: Slot, saved: Saved) {
        match self.find(saved.facts.id) {
            Ok((Some(slot), _)) => self.port.play(slot, None),
            Ok((None, past)) => self.port.play(slot, Some(&past)),
            Err(_) => self.port.play(slot, Some(&saved)),
        }
        if !self.dialog.panel.is_empty() {
            self.dialog.close_to_board();
        }
    }

    fn rules_text(&self, rules: Rules) -> String {
        let values = [rules.size.rows(), rules.size.cols(), rules.fours.percent()].map(|value| value.to_string());
        self.dialog.words.format("rules", &[&values[0], &values[1], &values[2]])
    }

    fn handle(&mut self, event: PanelEvent) {
        let outcome = match self.dialog.handle(event) {
            Some(PanelEvent::Open(panel)) => self.show(&panel),
            Some(PanelEvent::Act(action, node)) => self.act(&action, &node),
            Some(PanelEvent::Key(key)) => return self.replay_key(&key),
            Some(PanelEvent::Closed) => return (self.replay, self.review) = (None, None),
            None => return,
        };
        self.report(outcome);
    }

    fn report(&self, outcome: Result<(), Error>) {
        if let Err(error) = outcome {
            self.dialog.report_error(&error);
        }
    }

    fn show(&mut self, panel: &str) -> Result<(), Error> {
        self.stop_autoplay();
        (self.replay, self.review) = (None, None);
        if !matches!(panel, "replay" | "review" | "share") {
            self.subject = None;
        }
        self.dialog.show(panel);
        match panel {
            "choices" => self.fill_choices()?,
            "daily" => self.fill_daily(),
            "history" => self.fill_history()?,
            "replay" => self.fill_replay()?,
            "review" => self.fill_review()?,
            "share" => self.fill_share()?,
            _ => {}
        }
        Ok(())
    }

    fn act(&mut self, action: &str, node: &Node) -> Result<(), Error> {
        match (self.dialog.panel.as_str(), action) {
            (_, "settings") => {
                self.port.refresh();
                self.look_for_blunders();
            }
            ("menu", "hint" | "autoplay") => {
                self.dialog.close_to_board();
                if action == "hint" { self.give_hint(None) } else { self.toggle_autoplay() }
            }
            ("review", _) => self.review_action(action, node)?,
            ("choices", "fours") => self.show_choice_bests(),
            ("choices", "play") => self.play_choice(),
            ("daily", "play") => self.play_daily(),
            ("history", _) => self.history_action(action, node)?,
            ("replay", _) => self.replay_action(action, node)?,
            ("share", "vrs") => self.download_vrs()?,
            ("files", "backup") => self.download_backup(),
            ("files", "file") => self.import_picked_file(node),
            ("files", "import") => self.import_typed_text()?,
            _ => {}
        }
        Ok(())
    }
}
