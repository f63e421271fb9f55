//! Snake's panels: the choices and the link to share.

use super::config::{rules_from_name, rules_name};
use super::player::Player;
use super::session::best_key;
use crate::snake::{Rules, record};
use crate::web::app::Link;
use crate::web::input::Input;
use crate::web::panels::{Dialog, PanelEvent};
use crate::web::shell::Shell;
use crate::web::words::Words;
use crate::{Error, text};
use std::rc::Rc;

pub struct Menu {
    pub dialog: Dialog,
    player: Link<Player>,
}

impl Menu {
    pub fn new(shell: Shell, player: Link<Player>, link: Link<Self>) -> Self {
        let send = Rc::new(move |event| _ = link.update(|menu| menu.handle(event)));
        Self { dialog: Dialog::new(shell, asset!("snake-panels.html"), "", send), player }
    }

    pub fn set_language(&mut self, words: Words) {
        self.dialog.set_language(words);
    }

    fn handle(&mut self, event: PanelEvent) {
        match self.dialog.handle(event) {
            Some(PanelEvent::Open(panel)) => self.show(&panel),
            Some(PanelEvent::Act(action, _)) => match action.as_str() {
                "settings" => _ = self.player.update(|player| player.handle(Input::Refresh)),
                "play" => self.play_choice(),
                "field" | "walls" | "speed" => self.show_best(),
                _ => {}
            },
            _ => {}
        }
    }

    pub fn show(&mut self, panel: &str) {
        let Some(game) = self.player.update(|player| player.session.game.clone()) else { return };
        self.dialog.show(panel);
        match panel {
            "choices" => self.fill_choices(game.rules()),
            "share" => {
                self.dialog.body.find(".no-links").show(!self.dialog.has_links());
                self.dialog.body.field("game").input().set_value(&self.dialog.link_to(&record::write(&game)));
            }
            _ => {}
        }
    }

    fn fill_choices(&self, rules: Rules) {
        let body = &self.dialog.body;
        for (name, value) in ["field", "walls", "speed"].into_iter().zip(rules_name(rules).split('-')) {
            // The page may have set a size or speed that we do not offer.
            if !body.choose(name, value) {
                let options = body.field(name).within(".options").unwrap_or_else(|| body.clone());
                let custom = options.add(self.dialog.instantiate("custom-choice"));
                custom.fill("value", &value.replace('x', "×"));
                custom.find("input").set("name", name);
                custom.find("input").set("value", value);
                body.choose(name, value);
            }
        }
        self.show_best();
    }

    fn chosen_rules(&self) -> Option<Rules> {
        rules_from_name(&["field", "walls", "speed"].map(|name| self.dialog.body.chosen(name)).join("-"))
    }

    fn show_best(&self) {
        let best = self.chosen_rules().map_or(0, |rules| self.dialog.store().number(&best_key(rules)));
        self.dialog.body.fill("best", &self.dialog.words.format("best-is", &[&self.dialog.locale.number(best)]));
    }

    fn play_choice(&self) {
        if let Some(rules) = self.chosen_rules() {
            self.player.update(|player| player.change_game(|session| session.switch(rules)));
            self.dialog.close_to_board();
        }
    }

    /// Opens a link beside the player's own game. An empty link goes back to that game.
    pub fn visit(&self, link: &str) -> Result<(), Error> {
        let game = (!text::link_payload(link).is_empty()).then(|| record::read(link)).transpose()?;
        self.player.update(|player| match game {
            Some(game) => player.change_game(|session| (session.game, session.is_visit) = (game, true)),
            None if player.session.is_visit => _ = player.handle(Input::Leave),
            None => {}
        });
        Ok(())
    }
}
