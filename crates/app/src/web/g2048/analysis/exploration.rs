//! Free moves from any point of the game, with the coach's opinion of each position.

use super::super::coach::{Engine, Thought, read};
use super::{Analysis, commentary};
use crate::session::{Command, Help};
use crate::web::handles::Task;
use crate::web::panels::{Answer, Reply, Sheet};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::advice::{Opinion, Question};
use tilecade_words::Text;

pub struct Exploration {
    /// It has a seed of its own, so it gives away none of the real game's tiles.
    pub game: Game,
    asking: Option<Task>,
}

impl Analysis {
    pub(super) fn toggle_exploration(&mut self, sheet: &Sheet<Game>) -> Reply<Game> {
        if self.exploration.is_some() {
            self.stop_at(self.game.moves(), sheet);
            return Reply::Stay;
        }
        let helped = sheet.session.helped_by_advice(&self.subject);
        if !self.has_asked && helped.is_some_and(|saved| saved.has_much_at_stake()) {
            self.ask_before_helping(sheet);
            return Reply::Stay;
        }
        self.explore_with_help(sheet)
    }

    pub(super) fn would_assist(&self, sheet: &Sheet<Game>) -> bool {
        let helped = sheet.session.helped_by_advice(&self.subject);
        helped.is_some_and(|saved| !saved.game.is_assisted())
    }

    pub(super) fn ask_before_helping(&mut self, sheet: &Sheet<Game>) {
        self.has_asked = true;
        let question = sheet.body.find(".question");
        question.fill(
            "cost",
            &sheet.words.say(Text::WillAssist.with(Text::Explore)),
        );
        question.show(true);
        sheet.body.set_scroll_top(0);
        question.find("button").focus_soon();
    }

    /// Free moves name the best move, so in an unfinished game they count as a hint.
    pub(super) fn explore_with_help(&mut self, sheet: &Sheet<Game>) -> Reply<Game> {
        let question = sheet.body.find(".question");
        sheet.dialog.keep_focus_from(&question);
        question.show(false);
        self.start_exploration(sheet);
        let Some(helped) = sheet.session.helped_by_advice(&self.subject) else {
            return Reply::Stay;
        };
        // A link that is shared from this panel must carry the mark too.
        self.game.mark_assisted();
        Reply::Run(Command::TakeHelpIn(helped.meta.id, Help::Hint))
    }

    pub(super) fn start_exploration(&mut self, sheet: &Sheet<Game>) {
        self.stop_at(self.game.moves(), sheet);
        let seed = (sheet.session.platform().seeds)();
        let fours = self.game.rules().fours;
        if let Ok(game) = Game::from_position(*self.game.board(), self.game.score(), fours, seed) {
            self.exploration = Some(Exploration { game, asking: None });
            self.ask_about_exploration(sheet);
        }
    }

    /// Makes that move, or with `None` takes one back.
    pub(super) fn explore(&mut self, direction: Option<Direction>, sheet: &Sheet<Game>) {
        let (Some(Exploration { game, .. }), Some(viewer)) =
            (&mut self.exploration, &mut self.viewer)
        else {
            return;
        };
        match (
            direction,
            direction.and_then(|direction| game.play(direction)),
        ) {
            (Some(_), Some(diff)) => viewer.tiles.apply(&diff),
            (Some(_), None) => return,
            (None, _) => viewer.tiles.revert(&game.undo().unwrap_or_default()),
        }
        self.ask_about_exploration(sheet);
    }

    fn ask_about_exploration(&mut self, sheet: &Sheet<Game>) {
        let (Some(exploration), Some(viewer)) = (&mut self.exploration, &self.viewer) else {
            return;
        };
        viewer.describe(&exploration.game, sheet);
        exploration.asking = Some(Engine::of(sheet.shell).ask(
            Question::explain(&exploration.game),
            sheet.callback(Self::show_opinion),
        ));
        commentary::say(&sheet.words.say(Text::Exploring), "", sheet);
        sheet.body.fill("chance", &commentary::chance(None, sheet));
        self.draw(sheet);
    }

    fn show_opinion(&mut self, thought: Thought, sheet: &Sheet<Game>) -> Answer<Game> {
        let opinion: Opinion = read(thought)?;
        commentary::say(
            &sheet.words.say(Text::Exploring),
            &sheet.words.sentences(opinion.hint()),
            sheet,
        );
        sheet
            .body
            .fill("chance", &commentary::chance(Some(&opinion), sheet));
        if let Some(viewer) = &self.viewer {
            viewer.marks.show(&opinion.advice, &opinion.places());
        }
        Ok(Reply::Stay)
    }
}
