//! Imports and backups: what comes in is shown first, and changes nothing until the player says so.

use super::panel::{Panel, Restore, RestoreStage};
use super::stack::Status;
use crate::app::context::Context;
use crate::app::daily;
use crate::app::effect::Effect;
use crate::app::playable::Playable;
use crate::session::backup::Contents;
use crate::session::{Command, Event};
use std::rc::Rc;
use tilecade::link::holds_daily_link;
use tilecade_words::{Error, Text};

pub fn receive<G: Playable>(input: Result<Vec<u8>, Error>, cx: &mut Context<G>) {
    if let Err(error) = input.and_then(|input| preview(input, cx)) {
        open_files(cx);
        cx.panels.report_error(error);
    }
}

fn preview<G: Playable>(input: Vec<u8>, cx: &mut Context<G>) -> Result<(), Error> {
    if let Some(contents) = Contents::of_backup(&input, cx.session().platform().games)? {
        open_files(cx);
        return cx.try_run(Command::CheckBackup(Rc::new(contents)));
    }
    if holds_daily_link(&input) {
        daily::play_today(cx);
        return Ok(());
    }
    let preview = cx.session().preview(&input)?;
    cx.open(Panel::Preview(Box::new(preview), input));
    Ok(())
}

fn shows_files<G: Playable>(cx: &Context<G>) -> bool {
    matches!(cx.panels.front(), Some(Panel::Files))
}

/// If it is in front already, the focus stays where the player has it.
fn open_files<G: Playable>(cx: &mut Context<G>) {
    if !shows_files(cx) {
        cx.open(Panel::Files);
    }
}

/// The player has said yes to the preview or the backup in front.
pub fn accept<G: Playable>(cx: &mut Context<G>) -> Result<(), Error> {
    let command = match cx.panels.front_mut() {
        Some(Panel::Preview(_, input)) => Command::Import(input.clone()),
        Some(Panel::Restore(restore)) if restore.stage == RestoreStage::Offered => {
            restore.stage = RestoreStage::Running;
            Command::Restore(restore.contents.clone())
        }
        _ => return Ok(()),
    };
    cx.try_run(command)
}

pub fn follow<G: Playable>(event: &Event<G>, cx: &mut Context<G>) {
    match event {
        &Event::Progress { done, total } => {
            cx.panels.set_status(Some(Status::Progress { done, total }));
        }
        Event::BackupMade { file, is_whole } => {
            end_progress(cx);
            cx.emit(Effect::Download {
                name: "tilecade-backup.json".into(),
                bytes: file.as_bytes().to_vec(),
            });
            if !is_whole {
                cx.panels.report_error(Text::BackupPartial);
            }
        }
        // If the player has left the panel, they have thought better of restoring.
        Event::BackupChecked { .. } | Event::BackupRefused(_) if !shows_files(cx) => {
            end_progress(cx)
        }
        Event::BackupChecked {
            contents,
            new_games,
        } => cx.open(Panel::Restore(Restore {
            contents: contents.clone(),
            new_games: *new_games,
            stage: RestoreStage::Offered,
        })),
        Event::BackupRefused(error) => cx.panels.report_error(error.clone()),
        Event::Restored(count) => {
            if let Some(Panel::Restore(restore)) = cx.panels.front_mut() {
                restore.stage = RestoreStage::Done;
            }
            if count.refused > 0 {
                cx.panels.report_error(count.phrase());
            } else {
                cx.panels.report(count.phrase());
            }
        }
        _ => {}
    }
}

/// Anything else that has been reported since stays.
fn end_progress<G: Playable>(cx: &mut Context<G>) {
    if matches!(cx.panels.status(), Some(Status::Progress { .. })) {
        cx.panels.set_status(None);
    }
}
