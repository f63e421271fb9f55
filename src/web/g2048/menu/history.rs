//! The history panel: past games, and statistics about them.

use super::{Menu, chart};
use crate::Error;
use crate::web::dom::Node;
use crate::web::g2048::saved::Summary;
use crate::web::g2048::slot::{Slot, rules_name};
use std::cmp::Reverse;

const PAGE: usize = 20;

impl Menu {
    /// Past games and games in progress, newest first.
    fn all_games(&self) -> Vec<Summary> {
        let in_progress = self.games_in_progress().into_iter().filter(|(_, saved)| saved.is_worth_keeping());
        let mut games: Vec<Summary> =
            in_progress.map(|(_, saved)| saved.summary()).chain(self.library().past()).collect();
        games.sort_by_key(|game| Reverse((game.facts.started, game.facts.id)));
        games
    }

    pub(super) fn fill_history(&self) -> Result<(), Error> {
        let (body, games) = (&self.dialog.body, self.all_games());
        body.find(".empty").show(games.is_empty());
        body.find(".filled").show(!games.is_empty());

        let mut kinds: Vec<_> = games.iter().map(|game| game.rules).collect();
        kinds.sort_by_key(|&rules| rules_name(rules));
        kinds.dedup();
        let (filter, current) = (body.field("rules"), self.current()?.game.rules());
        for &rules in &kinds {
            let option = filter.add(Node::create("option"));
            option.set("value", &rules_name(rules));
            option.set_text(&self.rules_text(rules));
            option.flag("selected", rules == current);
        }
        self.list_games(PAGE);
        Ok(())
    }

    fn list_games(&self, count: usize) {
        let body = &self.dialog.body;
        let mut games = self.all_games();
        let filter = body.field("rules").input().value();
        games.retain(|game| rules_name(game.rules) == filter);
        chart::fill_statistics(&self.dialog, &games);

        let list = body.find(".games");
        list.set_text("");
        for game in games.iter().take(count) {
            list.add(self.game_row(game));
        }
        body.find("[data-do=more]").show(games.len() > count);
    }

    fn game_row(&self, game: &Summary) -> Node {
        let (words, locale, row) = (&self.dialog.words, &self.dialog.locale, self.dialog.instantiate("game-row"));
        row.set("data-id", &game.facts.id.to_string());
        row.find(".chip").set("data-value", &game.top_tile.to_string());
        row.fill("tile", &game.top_tile.to_string());
        row.fill("score", &locale.number(game.score));
        let marks = [
            ("daily-game", !game.facts.day.is_empty()),
            ("assisted", game.assisted),
            ("unranked", game.facts.unranked),
        ];
        let mut details =
            vec![locale.date(game.facts.started), words.format("moves-count", &[&locale.number(game.moves)])];
        details.extend(marks.into_iter().filter(|(_, set)| *set).map(|(key, _)| words.get(key)));
        row.fill("details", &details.join(" · "));
        row.find("[data-do=continue]").show(!game.over);
        row
    }

    pub(super) fn history_action(&mut self, action: &str, node: &Node) -> Result<(), Error> {
        let id = node.within("[data-id]").and_then(|row| row.get_attribute("data-id")?.parse().ok());
        match (action, id) {
            ("rules", _) => self.list_games(PAGE),
            ("more", _) => {
                let shown = self.dialog.body.find_all(".games > *").len();
                self.list_games(shown + PAGE);
                // The button may have gone, and the new rows are what the player asked for.
                self.dialog.body.find_all("[data-do=replay]").get(shown).inspect(|button| button.focus_soon());
            }
            ("replay", Some(id)) => {
                self.subject = Some(self.find(id)?.1);
                self.show("replay")?;
            }
            ("continue", Some(id)) => {
                let (_, saved) = self.find(id)?;
                let slot = if saved.facts.day.is_empty() { Slot::Own(saved.game.rules()) } else { Slot::Daily };
                self.resume_or_start(slot, saved);
            }
            _ => {}
        }
        Ok(())
    }
}
