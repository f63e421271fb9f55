//! The notices that are the same in every game.

use super::browser;
use super::host::Host;
use super::notices::Notice;
use super::playable::Playable;
use crate::session::input::Input;
use crate::session::{Event, Failure};
use tilecade_words::Text;

impl<G: Playable> Host<G> {
    pub(super) fn notify(&mut self, event: &Event<G>) {
        let notices = &mut self.cx.notices;
        let offering_backup = |text: Text| Notice::new(text).button(Text::Backup, Input::Files);
        match event {
            Event::GameChanged => {
                for text in [
                    Text::BadLink,
                    Text::PlayedOnBefore,
                    Text::FinishQuestion,
                    Text::WentApart,
                ] {
                    notices.withdraw(text);
                }
            }
            Event::Ended => notices.withdraw(Text::FinishQuestion),
            Event::PlayedOnBefore(id) => {
                self.played_on = Some(*id);
                let notice = Notice::new(Text::PlayedOnBefore);
                notices.add(notice.button(Text::Continue, Input::Continue).passing());
            }
            Event::Archived => {
                let notice = Notice::new(Text::Filed);
                notices.add(notice.button(Text::BringBack, Input::BringBack).passing());
            }
            Event::BroughtBack => notices.withdraw(Text::Filed),
            Event::WentApart => notices.add(Notice::new(Text::WentApart).lasting(20)),
            Event::Unreadable(cause) => notices.complain(Text::UnreadableSave.with(cause.clone())),
            Event::BackupDue => notices.add(offering_backup(Text::MayEvict)),
            Event::SavingStopped(failure) => {
                notices.withdraw(Text::StorageFull);
                notices.withdraw(Text::CannotSave);
                notices.add(offering_backup(match failure {
                    Failure::Full => Text::StorageFull,
                    Failure::Denied => Text::CannotSave,
                }));
            }
            Event::SavingResumed => {
                notices.withdraw(Text::StorageFull);
                notices.withdraw(Text::CannotSave);
            }
            Event::Restored(count) => {
                notices.withdraw(Text::EmptyApp);
                if !self.cx.panels.is_open() {
                    notices.add(Notice::new(count.phrase()).passing());
                }
            }
            _ => {}
        }
    }

    /// An app that Safari has installed starts with none of the games that were played in Safari.
    pub(super) fn welcome_to_app(&mut self) {
        let is_saving = self.cx.session.platform().store.name().is_some();
        let is_empty_app = browser::is_installed_from_safari() && self.cx.session.is_newcomer();
        if is_empty_app && is_saving && self.cx.shell.host().has_attribute("fullpage") {
            let notice = Notice::new(Text::EmptyApp).button(Text::Import, Input::Files);
            self.cx.notices.add(notice.lasting(20));
        }
    }
}
