//! The panel that is open, and the calls that reach it.

use super::{Answer, Dialog, Panel, Reply, Sheet, choices, transfer};
use crate::session::input::Input;
use crate::session::{Event, Session};
use crate::web::app::Link;
use crate::web::dom::Node;
use crate::web::handles::Task;
use crate::web::host::Host;
use crate::web::playable::Playable;
use crate::web::shell::{PageEvent, Shell};
use std::any::Any;
use tilecade::web::values::object;
use tilecade_words::Error;

pub struct Panels<G: Playable> {
    shell: Shell,
    link: Link<Host<G>>,
    /// Built when it is first needed.
    dialog: Option<Dialog>,
    panel: Option<Box<dyn Panel<G>>>,
    /// Text on its way to the clipboard or the share sheet.
    sending: Option<Task>,
}

impl<G: Playable> Panels<G> {
    pub fn new(shell: &Shell, link: Link<Host<G>>) -> Self {
        Self {
            shell: shell.clone(),
            link,
            dialog: None,
            panel: None,
            sending: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.panel.is_some()
    }

    pub fn is_staged(&self) -> bool {
        self.panel.as_ref().is_some_and(|panel| panel.is_staged())
    }

    pub fn shows<P: Panel<G>>(&self) -> bool {
        self.panel
            .as_deref()
            .is_some_and(|panel| (panel as &dyn Any).is::<P>())
    }

    pub fn open(&mut self, panel: Box<dyn Panel<G>>, session: &Session<G>) {
        let dialog = self
            .dialog
            .get_or_insert_with(|| Dialog::new(&self.shell, &self.link));
        dialog.show(panel.template(), panel.is_staged());
        self.sending = None;
        if self.panel.replace(panel).is_none() {
            self.tell_page();
        }
        if let Some(Err(error)) = self.with_panel(session, |panel, sheet| panel.fill(sheet)) {
            self.report_error(error);
        }
    }

    fn tell_page(&self) {
        self.shell
            .emit(PageEvent::Panel, object(&[("open", self.is_open().into())]));
    }

    /// While a staged panel is open, it gets what would play the game behind it.
    pub fn input(&mut self, input: Input, session: &Session<G>) -> Option<Answer<G>> {
        match input {
            _ if !self.is_staged() => None,
            Input::Dismiss => Some(Ok(Reply::Close)),
            _ if input.is_for_the_board() => {
                self.with_panel(session, |panel, sheet| panel.input(input, sheet))
            }
            _ => None,
        }
    }

    pub fn follow(&mut self, event: &Event<G>, session: &Session<G>) {
        self.with_panel(session, |panel, sheet| {
            match event {
                &Event::Progress { done, total } => sheet.dialog.show_progress(done, total),
                Event::Restored(count) if count.refused > 0 => {
                    sheet.dialog.report_error(count.phrase())
                }
                Event::Restored(count) => sheet.dialog.report(count.phrase()),
                Event::BackupMade { .. }
                | Event::BackupChecked { .. }
                | Event::BackupRefused(_) => {
                    sheet.dialog.hide_progress();
                }
                _ => {}
            }
            panel.follow(event, sheet);
        });
    }

    pub fn refresh(&mut self, session: &Session<G>) -> Option<Answer<G>> {
        self.with_panel(session, |panel, sheet| panel.refresh(sheet))
    }

    pub fn ticked_variant(&mut self, session: &Session<G>) -> Option<G::Variant> {
        let is_choosing = self.shows::<choices::Choices>();
        self.with_panel(session, |_, sheet| choices::ticked(sheet).ok())
            .filter(|_| is_choosing)?
    }

    fn with_panel<R>(
        &mut self,
        session: &Session<G>,
        call: impl FnOnce(&mut dyn Panel<G>, &Sheet<G>) -> R,
    ) -> Option<R> {
        let (panel, dialog, shell) = (
            self.panel.as_deref_mut()?,
            self.dialog.as_ref()?,
            &self.shell,
        );
        Some(call(
            panel,
            &Sheet {
                session,
                dialog,
                body: &dialog.body,
                words: shell.words(),
                shell,
                link: &self.link,
            },
        ))
    }

    pub fn report_error(&self, error: Error) {
        if let Some(dialog) = &self.dialog {
            dialog.report_error(error);
        }
    }

    pub(super) fn close(&mut self) {
        if let Some(dialog) = self.panel.take().and(self.dialog.as_ref()) {
            dialog.close();
            self.tell_page();
        }
    }

    /// For when the next thing that the player does is play.
    pub fn close_to_board(&mut self) {
        self.close();
        self.shell.frame().find(".board").focus_soon();
    }

    pub(super) fn copy(&mut self, field: &Node) {
        let link = self.link.clone();
        self.sending = Some(transfer::copy(&self.shell, field, move |outcome| {
            link.update(|host| {
                host.cx
                    .panels
                    .dialog
                    .as_ref()
                    .map(|dialog| dialog.report(outcome))
            });
        }));
    }

    /// Opens the system's share sheet or, where there is none or it is forbidden, copies.
    pub(super) fn send(&mut self, field: Node) {
        if !self.shell.sharer().is_available() {
            return self.copy(&field);
        }
        let link = self.link.clone();
        self.sending = Some(Task::new(
            self.shell.sharer().send(&field.input().value()),
            move |outcome| {
                if outcome.is_err() {
                    link.update(|host| host.cx.panels.copy(&field));
                }
            },
        ));
    }
}

/// Calls the open panel, and does what it asks.
pub fn consult<G: Playable>(
    link: &Link<Host<G>>,
    call: impl FnOnce(&mut dyn Panel<G>, &Sheet<G>) -> Answer<G>,
) {
    link.update(|host| {
        if let Some(answer) = host.cx.panels.with_panel(&host.cx.session, call) {
            host.answer(answer);
        }
    });
}
