//! Free moves from any point of the game, with the coach's opinion of each position.

use super::super::coach::{Engine, Thought, read};
use super::{Analysis, commentary};
use crate::Direction;
use crate::g2048::Game;
use crate::g2048::advice::{Opinion, Question};
use crate::message::Text;
use crate::web::handles::Task;
use crate::web::panels::{Answer, Reply, Sheet};

pub struct Exploration {
    /// It has a seed of its own, so it gives away none of the real game's tiles.
    pub game: Game,
    asking: Option<Task>,
}

impl Analysis {
    pub(super) fn toggle_exploration(&mut self, sheet: &Sheet<Game>) {
        let was_exploring = self.exploration.is_some();
        self.stop_at(self.game.moves(), sheet);
        let seed = (sheet.session.world().seeds)();
        let game = Game::from_position(
            *self.game.board(),
            self.game.score(),
            self.game.rules().fours,
            seed,
        );
        if let Some(game) = game.ok().filter(|_| !was_exploring) {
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
