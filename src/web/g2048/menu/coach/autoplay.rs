//! The coach plays the game itself, until any key stops it.

use crate::web::g2048::menu::Menu;

/// While it plays, a direction key stops it rather than moving.
const ALL_DIRECTIONS: u8 = 0b1111;

impl Menu {
    pub fn toggle_autoplay(&mut self) {
        if self.coach.autoplay.is_some() {
            return self.stop_autoplay();
        }
        self.coach.runs += 1;
        self.coach.autoplay = Some(self.coach.runs);
        self.coach.bar.show_playing(&self.dialog.words, true);
        self.coach.bar.root.find("[data-do=autoplay]").focus_soon();
        self.ask_for_next_move();
    }

    pub fn stop_autoplay(&mut self) {
        if self.coach.autoplay.take().is_some() {
            self.coach.next_move.stop();
            self.coach.bar.show_playing(&self.dialog.words, false);
            self.port.hold(0);
            self.look_for_blunders();
        }
    }

    pub(super) fn ask_for_next_move(&mut self) {
        let (run, Some(position)) = (self.coach.autoplay, self.position()) else { return self.stop_autoplay() };
        self.port.hold(ALL_DIRECTIONS);
        self.ask(position, false, move |menu, advice| match advice.map(|advice| advice.best) {
            _ if menu.coach.autoplay != run => {}
            Ok(_) if menu.position() != Some(position) => menu.ask_for_next_move(),
            Ok(Some(best)) => {
                menu.port.assist();
                menu.port.make_move(best.name());
                menu.port.hold(ALL_DIRECTIONS);
                menu.coach.expected = menu.position();
                // Browsers stretch a chain of zero timeouts to 4 ms each.
                match menu.coach.bar.pace() {
                    0 => menu.ask_for_next_move(),
                    pace => menu.coach.next_move.start(pace),
                }
            }
            Ok(None) => menu.stop_autoplay(),
            Err(why) => {
                menu.stop_autoplay();
                menu.port.warn(&why);
            }
        });
    }
}
