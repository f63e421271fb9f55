//! The history panel: past games, and statistics about them.

use super::{Answer, Control, Panel, Reply, Sheet, chart, choices, daily, sharing};
use crate::session::options::Variant;
use crate::session::{
    Command, Event, Failure, Help, Origin, ScoreCategory, Statistics, Stop, Summary, figure,
};
use crate::web::dom::Node;
use crate::web::frame::origin_text;
use crate::web::playable::Playable;
use tilecade_words::{Text, Value};

/// The list starts short, so that the statistics under it are near.
const FIRST_PAGE: usize = 4;
const PAGE: usize = 20;

#[derive(Default)]
pub struct History {
    /// Every game, as last drawn. It is `None` until the database has answered.
    games: Option<Vec<Summary>>,
    /// The name of the rules whose games are listed.
    rules: String,
    rows: usize,
    /// How many games had been deleted when the panel opened. Undo brings back the rest.
    deleted_before: usize,
    /// A button that was pressed for a game that is still being read.
    pressed: Option<(Action, u64)>,
}

#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Action {
    Rules,
    More,
    Continue,
    Replay,
    Share,
    Delete,
    Undelete,
}

impl<G: Playable> Panel<G> for History {
    fn template(&self) -> (&'static str, Text) {
        ("history", Text::PanelHistory)
    }

    fn fill(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        self.rules = sheet.session.game().variant().category();
        self.rows = FIRST_PAGE;
        self.deleted_before = sheet.session.deletions();
        self.draw_if_changed(sheet);
        Ok(Reply::Stay)
    }

    fn act(&mut self, control: &Control, sheet: &Sheet<G>) -> Answer<G> {
        match (control.action(), control.0.inherited("data-id")) {
            (Some(Action::Continue), Some(id)) => return Ok(Reply::Run(Command::Resume(id))),
            (Some(action @ (Action::Replay | Action::Share)), Some(id)) => {
                return self.open_game(action, id, sheet);
            }
            (Some(Action::Delete), Some(id)) => return Ok(Reply::Run(Command::Delete(id))),
            (Some(Action::Undelete), _) => {
                return Ok(Reply::Run(Command::UndeleteSince(self.deleted_before)));
            }
            (Some(Action::Rules), _) => {
                self.rules = control.0.input().value();
                self.rows = FIRST_PAGE;
                self.draw(sheet);
            }
            (Some(Action::More), _) => {
                self.rows += PAGE;
                self.draw(sheet);
                // The button may have gone, and the new rows are what the player asked for.
                let buttons = sheet.body.find_all("[data-do=replay]");
                if let Some(button) = buttons.get(self.rows - PAGE) {
                    button.focus_soon();
                }
            }
            _ => {}
        }
        Ok(Reply::Stay)
    }

    fn follow(&mut self, event: &Event<G>, sheet: &Sheet<G>) {
        if !matches!(event, Event::Deleted | Event::Undeleted) {
            return;
        }
        let offer = sheet.body.find(".undelete");
        let deleted = self.deleted(sheet);
        self.draw_if_changed(sheet);
        if deleted == 0 {
            sheet.dialog.keep_focus_from(&offer);
        } else {
            let count = Value::Count(deleted as u64);
            offer.fill("deleted", &sheet.words.say(Text::Deleted.with(count)));
            offer.find("button").focus_soon();
        }
        offer.show(deleted > 0);
    }

    fn refresh(&mut self, sheet: &Sheet<G>) -> Answer<G> {
        self.draw_if_changed(sheet);
        // A full database refuses even a deletion, and the panel may hide the notice that says so.
        let is_full = sheet.session.platform().store.failure() == Some(Failure::Full);
        if is_full && self.deleted(sheet) > 0 {
            sheet.dialog.report_error(Text::StorageFull);
        }
        match self.pressed.take() {
            Some((action, id)) => self.open_game(action, id, sheet),
            None => Ok(Reply::Stay),
        }
    }
}

impl History {
    /// How many games Undo would bring back.
    fn deleted<G: Playable>(&self, sheet: &Sheet<G>) -> usize {
        sheet
            .session
            .deletions()
            .saturating_sub(self.deleted_before)
    }

    fn open_game<G: Playable>(&mut self, action: Action, id: u64, sheet: &Sheet<G>) -> Answer<G> {
        match sheet.session.find(id) {
            Ok(saved) if action == Action::Replay => Ok(Reply::Replay(saved)),
            Ok(saved) => Ok(Reply::Open(sharing(&saved, sheet.session))),
            Err(Stop::Refused(error)) => Err(error),
            Err(Stop::Unread) => {
                self.pressed = Some((action, id));
                Ok(Reply::Stay)
            }
        }
    }

    fn draw_if_changed<G: Playable>(&mut self, sheet: &Sheet<G>) {
        let games = sheet.session.history_by_category().ok();
        if games == self.games {
            return;
        }
        self.games = games;
        let focused = focused_row_button(sheet);
        self.draw(sheet);
        daily::fill_calendar(sheet);
        G::fill_extras(sheet);
        if let Some(selector) = focused {
            let button = sheet.body.try_find(&selector);
            button.unwrap_or(sheet.dialog.heading()).focus_soon();
        }
    }

    fn draw<G: Playable>(&self, sheet: &Sheet<G>) {
        let body = sheet.body;
        let games = self.games.as_deref().unwrap_or_default();
        body.find(".empty").show(games.is_empty());
        body.find(".filled").show(!games.is_empty());

        let filter = body.field("rules");
        let mut kinds = Vec::new();
        filter.set_text("");
        for game in games {
            if !kinds.contains(&&game.rules) {
                kinds.push(&game.rules);
                let option = filter.add(Node::create("option"));
                option.set("value", &game.rules);
                option.set_text(&choices::describe::<G::Variant>(&game.rules, &sheet.words));
                option.flag("selected", game.rules == self.rules);
            }
        }
        filter.show(kinds.len() > 1);
        let shown = filter.input().value();
        let mut games = games.to_vec();
        games.retain(|game| game.rules == shown);

        chart::fill_shelf(sheet, &shown);

        let ledgers = body.find(".ledgers");
        ledgers.set_text("");
        for score_category in [ScoreCategory::Unaided, ScoreCategory::Assisted] {
            let statistics = Statistics::of(&games, score_category);
            if statistics.wins + statistics.finished.len() > 0 {
                ledgers
                    .add(chart::statistics(sheet, &statistics))
                    .find("h3")
                    .show(score_category == ScoreCategory::Assisted);
            }
        }
        body.find(".no-statistics")
            .show(ledgers.child_element_count() == 0);

        let list = body.find(".games");
        list.set_text("");
        for game in games.iter().take(self.rows) {
            list.add(row(game, sheet));
        }
        body.find("[data-do=more]").show(games.len() > self.rows);
    }
}

/// A selector that will find the button again once the rows have been drawn anew.
fn focused_row_button<G: Playable>(sheet: &Sheet<G>) -> Option<String> {
    let button = Node::from_js(sheet.shell.root().active_element()?);
    let id: u64 = button.inherited("data-id")?;
    let action = button.get_attribute("data-do")?;
    Some(format!("[data-id='{id}'] [data-do={action}]:not([hidden])"))
}

fn row<G: Playable>(game: &Summary, sheet: &Sheet<G>) -> Node {
    let words = &sheet.words;
    let meta = &game.meta;
    let row = sheet.dialog.instantiate("game-row");
    row.set("data-id", &meta.id.to_string());
    chart::fill_chip(&row, game.peak);
    row.find(".chip").show(G::PEAKS_ARE_TILES);
    let points = || words.say(Text::Points.with(Value::Count(game.score)));
    row.fill(
        "score",
        &game.progress().finish().map_or_else(points, figure::time),
    );

    let name = |help: &Help| match help {
        Help::Undo => Text::Undo,
        Help::Hint => Text::Hint,
        Help::Autoplay => Text::Autoplay,
        Help::Warning => Text::HelpWarning,
    };
    let help: Vec<Value> = meta.help.iter().map(|help| name(help).into()).collect();
    let assisted = if help.is_empty() {
        Text::Assisted.into()
    } else {
        Text::AssistedBy.with(Value::List(help))
    };
    // A rematch's caption says what to do, which a list need not.
    let origin = match &meta.origin {
        Origin::Rematch => Some(Text::Rematch.into()),
        origin => origin_text(origin, words),
    };
    let mut details = vec![
        words.date((meta.started as f64).into()),
        words.say(G::extent(game)),
    ];
    details.extend(
        origin
            .into_iter()
            .chain(game.assisted.then_some(assisted))
            .map(|it| words.say(it)),
    );
    if game.over
        && let Some(placing) = meta.origin.rival().and_then(|rival| rival.placing.text())
    {
        details.push(words.say(placing));
    }
    details.retain(|detail| !detail.is_empty());
    row.fill("details", &details.join(" · "));
    row.find("[data-do=continue]").show(!game.over);
    row.find("[data-do=delete]")
        .show(meta.id != sheet.session.saved().meta.id);
    row
}
