//! Draws whichever of 2048's panels is in front, and reads its controls.

use super::review::ReviewView;
use super::{editor, extras, ladder, quiz, review};
use crate::app::message::Message;
use crate::g2048::message::{Message2048, Panel2048, PanelMessage2048};
use crate::g2048::modes::race::COACHES;
use crate::g2048::screen::PanelScreen2048;
use crate::session::Opponent;
use crate::web::g2048::viewer::Viewer;
use crate::web::handles::Listeners;
use crate::web::panels::control::{self, Control};
use crate::web::panels::dialog::Dialog;
use crate::web::sender::Sender;
use crate::web::shell::Shell;
use tilecade::g2048::Game;

pub fn template(panel: Panel2048) -> &'static str {
    match panel {
        Panel2048::Lesson => "lesson",
        Panel2048::Practice | Panel2048::Mistakes => "quiz",
        Panel2048::Endgames => "endgames",
        Panel2048::Editor => "editor",
        Panel2048::Review => "review",
        Panel2048::Rivals => "rivals",
    }
}

pub fn listen(
    screen: &PanelScreen2048,
    listeners: &mut Listeners,
    shell: &Shell,
    sender: &Sender<Game>,
) {
    let read: fn(&Control) -> Option<PanelMessage2048> = match screen {
        PanelScreen2048::Lesson(_) => quiz::read_lesson,
        PanelScreen2048::Ladder(_) => ladder::read,
        PanelScreen2048::Quiz(_) => quiz::read,
        PanelScreen2048::Editor(_) => editor::read,
        PanelScreen2048::Review(_) => {
            review::listen_to_keys(listeners, shell, sender);
            review::read
        }
        PanelScreen2048::Rivals(_) => read_rival,
        PanelScreen2048::Share(_) => extras::read_share,
        _ => return,
    };
    control::listen(listeners, &shell.frame(), sender, move |control| {
        Some(Message::Own(Message2048::Panel(read(control)?)))
    });
}

fn read_rival(control: &Control) -> Option<PanelMessage2048> {
    let name: String = control.action()?;
    Opponent::named(&name, COACHES).map(PanelMessage2048::Race)
}

#[derive(Default)]
pub struct OwnPanels {
    /// The board of the staged panel that was last in front.
    viewer: Option<Viewer>,
    review: ReviewView,
}

impl OwnPanels {
    pub fn draw(&mut self, screen: &PanelScreen2048, dialog: &Dialog) {
        if dialog.is_fresh {
            *self = Self::default();
        }
        let viewer = &mut self.viewer;
        match screen {
            PanelScreen2048::Lesson(lesson) => {
                staged(viewer, dialog).draw(&lesson.picture, dialog);
                quiz::draw_lesson(lesson, dialog);
            }
            PanelScreen2048::Ladder(screen) => ladder::draw(screen, dialog),
            PanelScreen2048::Quiz(screen) => {
                staged(viewer, dialog).draw(&screen.picture, dialog);
                quiz::draw(screen, dialog);
            }
            PanelScreen2048::Editor(screen) => editor::draw(screen, staged(viewer, dialog), dialog),
            PanelScreen2048::Review(screen) => {
                staged(viewer, dialog).draw(&screen.picture, dialog);
                self.review.draw(screen, dialog);
            }
            PanelScreen2048::Rivals(rivals) => {
                dialog.words.put(&dialog.body.find("h3"), &rivals.rules);
                dialog
                    .body
                    .find("[data-do=own-best]")
                    .show(rivals.has_own_best);
            }
            PanelScreen2048::Learn { practice_note } => {
                extras::draw_entry("[data-action=practice]", practice_note.as_ref(), dialog)
            }
            PanelScreen2048::Choices { puzzle } => {
                extras::draw_entry("[data-action=page-puzzle]", puzzle.as_ref(), dialog);
                extras::draw_sizes(dialog);
            }
            PanelScreen2048::History { accuracies, trend } => {
                extras::draw_trend(accuracies, trend, dialog)
            }
            PanelScreen2048::Share(share) => extras::draw_share(share, dialog),
        }
    }
}

/// The board in the game's own place, which is put there when it is first asked for.
fn staged<'a>(viewer: &'a mut Option<Viewer>, dialog: &Dialog) -> &'a mut Viewer {
    viewer.get_or_insert_with(|| {
        let viewer = Viewer::new(dialog);
        dialog.stage(&viewer.node);
        viewer
    })
}
