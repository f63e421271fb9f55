//! The panels that every game has: what each of their messages does, and what each shows.

use super::choices::Choices;
use super::history::History;
use super::message::PanelMessage;
use super::panel::Panel;
use super::screen::{Body, PanelScreen};
use super::{calendar, daily, import, rules, settings, share};
use crate::app::context::Context;
use crate::app::daily::follow_copy;
use crate::app::effect::Effect;
use crate::app::playable::Playable;
use crate::session::options::Variant;
use crate::session::{Command, Event, Preview, Saved};
use tilecade_words::{Error, Text};

#[derive(Default)]
pub struct SharedPanels {
    history: Option<History>,
    /// What the box for pasting holds.
    typed: String,
    /// It counts back from the page that has today.
    calendar_page: i32,
}

impl SharedPanels {
    pub fn update<G: Playable>(&mut self, message: PanelMessage, cx: &mut Context<G>) {
        if let Err(error) = self.try_update(message, cx) {
            cx.panels.report_error(error);
        }
    }

    fn try_update<G: Playable>(
        &mut self,
        message: PanelMessage,
        cx: &mut Context<G>,
    ) -> Result<(), Error> {
        match message {
            PanelMessage::Up => cx.panels.go_up(),
            PanelMessage::Back => {
                let depth = cx.panels.depth();
                cx.panels.close_down_to(depth.saturating_sub(1));
            }
            PanelMessage::Close => cx.close_panel(),
            PanelMessage::Send(text) if cx.device.can_share => cx.emit(Effect::Share(text)),
            PanelMessage::Send(text) | PanelMessage::Copy(text) => {
                // A screen reader hears "Copied" again only if it has gone meanwhile.
                cx.panels.set_status(None);
                cx.emit(Effect::Copy(text));
            }
            PanelMessage::Copied(is_copied) if !cx.panels.is_open() => {
                if cx.session().daily_result().is_some() {
                    follow_copy(is_copied, cx);
                }
            }
            PanelMessage::Copied(true) => cx.panels.report(Text::Copied),
            PanelMessage::Copied(false) => cx.panels.report(Text::CopyYourself),
            PanelMessage::DownloadGame => download_game(cx),
            PanelMessage::Challenge => challenge(cx),
            PanelMessage::Tick { field, value } => {
                cx.choices.tick(field, value, &cx.session);
                cx.panels.set_status(None);
            }
            PanelMessage::Play if cx.choices.keeps_puzzle(cx.session()) => cx.return_to_board(),
            PanelMessage::Play => {
                let variant = cx.choices.variant(cx.session())?;
                cx.try_run(Command::Choose(variant))?;
            }
            PanelMessage::TurnCalendar(pages) => {
                let page = self.calendar_page + pages;
                if page >= 0 && !calendar::screen(page, cx.session()).days.is_empty() {
                    self.calendar_page = page;
                }
            }
            PanelMessage::PlayDay(day) => {
                if calendar::may_play(day, cx.session()) {
                    cx.try_run(Command::OpenDaily(day))?;
                }
            }
            PanelMessage::Set { name, value } => cx.try_run(Command::Set { name, value })?,
            PanelMessage::History(message) => {
                if let Some(history) = &mut self.history {
                    history.update(message, cx)?;
                }
            }
            // A second press must not download a second file.
            PanelMessage::MakeBackup if cx.session().is_busy() => {}
            PanelMessage::MakeBackup => cx.try_run(Command::MakeBackup)?,
            PanelMessage::Typed(text) => {
                self.typed = text;
                cx.panels.set_status(None);
            }
            PanelMessage::ImportTyped => import::receive(Ok(self.typed.clone().into_bytes()), cx),
            PanelMessage::Accept => {
                import::accept(cx)?;
                self.typed.clear();
            }
        }
        Ok(())
    }

    pub fn follow<G: Playable>(&mut self, event: &Event<G>, cx: &mut Context<G>) {
        import::follow(event, cx);
        if let Some(history) = &mut self.history {
            history.follow(event, cx);
        }
        if matches!(event, Event::GameChanged) {
            cx.choices = Choices::default();
        }
    }

    /// Follows the stack of panels. Returns a game of the history that is to be replayed.
    pub fn finish_update<G: Playable>(&mut self, cx: &mut Context<G>) -> Option<Saved<G>> {
        if !cx.panels.has(Text::PanelDaily) {
            self.calendar_page = 0;
        }
        if !cx.panels.has(Text::PanelHistory) {
            self.history = None;
            return None;
        }
        let history = self
            .history
            .get_or_insert_with(|| History::new(cx.session()));
        history.open_wanted(cx)
    }

    pub fn screen<'a, G: Playable>(&'a self, cx: &'a Context<G>) -> Option<PanelScreen<'a, G>> {
        let panel = cx.panels.front()?;
        Some(PanelScreen {
            visit: cx.panels.visit(),
            title: panel.title(),
            is_staged: panel.is_staged(),
            may_go_up: !panel.is_staged() && !matches!(panel, Panel::Menu),
            can_share: cx.device.can_share,
            status: cx.panels.status(),
            body: self.body(panel, cx),
        })
    }

    fn body<'a, G: Playable>(&'a self, panel: &'a Panel<G>, cx: &Context<G>) -> Body<'a, G> {
        let session = cx.session();
        match panel {
            Panel::Menu => Body::Menu,
            Panel::Learn => Body::Learn,
            Panel::Help => Body::Help,
            Panel::Choices => Body::Choices(cx.choices.groups(session)),
            Panel::Daily => Body::Daily(daily::screen(self.calendar_page, cx)),
            Panel::History => {
                let history = self.history.as_ref();
                Body::History(history.and_then(|history| history.screen(session)))
            }
            Panel::Files => Body::Files {
                typed: &self.typed,
                formats: G::IMPORT_NOTE,
                // Only our own pages can be installed.
                advises_install: cx.page.is_owned_by_game(cx.device) && session.platform().evicts,
            },
            Panel::Settings => Body::Settings(settings::screen(session, cx.device)),
            Panel::Share(offer) => Body::Share(share::screen(offer, cx)),
            Panel::Preview(preview, _) => preview_body(preview),
            Panel::Restore(restore) => Body::Restore(restore),
            Panel::Own(panel) => Body::Own(*panel),
        }
    }
}

fn preview_body<G: Playable>(preview: &Preview<G>) -> Body<'_, G> {
    let (game, open) = match preview {
        Preview::Reply(verdict) => return Body::ReplyPreview(verdict),
        Preview::Game(game) => (game, Text::OpenBeside),
        Preview::Challenge(game) => (game, Text::AcceptChallenge),
    };
    Body::GamePreview {
        game,
        rules: rules::describe::<G::Variant>(&game.variant().name()),
        open,
    }
}

fn download_game<G: Playable>(cx: &mut Context<G>) {
    if let Some(Panel::Share(offer)) = cx.panels.front() {
        cx.emit(Effect::Download {
            name: format!("{}-game.txt", G::ID),
            bytes: offer.code.as_bytes().to_vec(),
        });
    }
}

fn challenge<G: Playable>(cx: &mut Context<G>) {
    let game = match cx.panels.front() {
        Some(Panel::Share(offer)) => Some(offer.game.clone()),
        Some(Panel::Daily) => daily::finished_game(cx.session()),
        _ => None,
    };
    if let Some(game) = game {
        cx.open(Panel::challenge(game));
    }
}
