//! The optional warning before a blunder. The coach looks at each position while the player thinks,
//! and a move made before it has finished simply goes through.

use super::engine::Grade;
use crate::Direction;
use crate::web::g2048::menu::Menu;
use crate::web::settings::WARN;

impl Menu {
    pub fn look_for_blunders(&mut self) {
        if self.coach.is_looking || self.coach.autoplay.is_some() {
            return;
        }
        let position = (WARN.value(&self.dialog.store()) == "on").then(|| self.position()).flatten();
        // Turning the setting off and on tries again.
        self.coach.has_failed &= position.is_some();
        let Some(position) = position.filter(|_| !self.coach.has_failed) else { return self.port.hold(0) };
        // The player has seen the grades, so the next move goes through.
        if self.coach.bar.has_marks() {
            return;
        }
        self.coach.is_looking = true;
        self.ask(position, false, move |menu, advice| {
            menu.coach.is_looking = false;
            let Ok(advice) = advice.map_err(|why| menu.port.warn(&why)) else { return menu.port.hold(0) };
            if menu.position() != Some(position) || menu.coach.autoplay.is_some() || menu.coach.bar.has_marks() {
                return menu.look_for_blunders();
            }
            let is_blunder = |direction: &Direction| advice.on(*direction).is_some_and(|it| it.grade == Grade::Blunder);
            menu.port.hold(Direction::ALL.into_iter().filter(is_blunder).map(|direction| 1 << direction as u8).sum());
            menu.coach.watched = Some((position, advice));
        });
    }

    pub(super) fn warn_of(&mut self, direction: Direction) {
        let (words, now) = (&self.dialog.words, self.position());
        if let Some((_, advice)) = self.coach.watched.filter(|(watched, _)| Some(*watched) == now) {
            self.coach.bar.open(words);
            self.coach.bar.say(&words.format("blunder-warning", &[&words.get(direction.name())]));
            self.coach.bar.mark(words, &advice);
            self.coach.expected = now;
            self.port.assist();
        }
    }
}
