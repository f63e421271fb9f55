//! Works through the session's jobs: making a backup, checking one and restoring one.

use super::contents::Contents;
use super::export::Export;
use super::job::Job;
use super::restore::Restore;
use crate::session::bookmark::Bookmark;
use crate::session::storage::keys::{self, KeyKind};
use crate::session::storage::{GameStore, merge};
use crate::session::{Event, Game, GameInfo, Session, Stop};

impl<G: Game> Session<G> {
    pub(crate) fn begin_job(&mut self, job: Job) {
        self.jobs.push(job);
        self.events.push(Event::Progress { done: 0, total: 1 });
    }

    /// Takes one step of the first job. With no database to wait for, it takes them all.
    pub(crate) fn advance_jobs(&mut self) {
        while !self.jobs.is_empty() {
            let mut job = self.jobs.remove(0);
            match self.advance(&mut job) {
                Ok(JobProgress::Finished) => {}
                Err(Stop::Refused(error)) => self.events.push(Event::BackupRefused(error)),
                Ok(JobProgress::Going { done, total }) => {
                    self.jobs.insert(0, job);
                    self.events.push(Event::Progress { done, total });
                    if self.platform.store.name().is_some() {
                        // The page can draw while it waits for a read, and the answer brings the next step.
                        return self.platform.store.read_again(&[keys::SETTINGS.into()]);
                    }
                }
                Err(Stop::Unread) => return self.jobs.insert(0, job),
            }
        }
    }

    fn advance(&mut self, job: &mut Job) -> Result<JobProgress, Stop> {
        let store = self.platform.store.clone();
        let (done, total) = match job {
            Job::BeginExport => {
                *job = Job::Export(Export::begin(&store, self.platform.games)?);
                return self.advance(job);
            }
            Job::Export(export) => {
                if let Some(file) = export.advance(&store)? {
                    let is_whole = !store.has_missed_read();
                    self.events.push(Event::BackupMade { file, is_whole });
                    return Ok(JobProgress::Finished);
                }
                export.progress()
            }
            Job::Check {
                contents,
                done,
                new_games,
            } => {
                for index in contents.need_games_from(*done, &store)? {
                    let incoming = &contents.games[index];
                    contents.check_game(index)?;
                    let games = incoming.games(&store);
                    let place = merge::place_for(games, incoming.id, &incoming.game)?;
                    let header = games.game_key(incoming.id).header();
                    *new_games += usize::from(place.is_some() || store.is_unsaved(&header));
                    *done += 1;
                }
                store.release_records();
                if *done == contents.games.len() {
                    self.events.push(Event::BackupChecked {
                        contents: contents.clone(),
                        new_games: *new_games,
                    });
                    return Ok(JobProgress::Finished);
                }
                (*done, contents.games.len())
            }
            Job::BeginRestore(contents) => {
                contents.need_small_values(&store)?;
                let mut unplayed = self.platform.games.to_vec();
                unplayed.retain(|&info| {
                    GameStore {
                        store: &store,
                        info,
                    }
                    .in_progress()
                    .is_empty()
                });
                let restore = Restore::new(contents.clone());
                *job = Job::Restore { restore, unplayed };
                return self.advance(job);
            }
            Job::Restore { restore, unplayed } => {
                if !restore.is_finished() {
                    restore.advance(&store)?;
                }
                if let Some(count) = restore.count(&store) {
                    self.follow_other_tabs();
                    self.take_bookmarks(restore.contents(), unplayed)?;
                    self.events.push(Event::Restored(count));
                    return Ok(JobProgress::Finished);
                }
                (restore.done(), restore.contents().games.len())
            }
        };
        Ok(JobProgress::Going { done, total })
    }

    fn take_bookmarks(&mut self, contents: &Contents, games: &[&GameInfo]) -> Result<(), Stop> {
        for info in games {
            let key = KeyKind::Choice.key(info.id, "");
            let Some(text) = contents.values.get(&key) else {
                continue;
            };
            self.platform.store.set(&key, text);
            self.platform.tab.set(&key, "");
            if info.id == G::ID
                && let Some(bookmark) = Bookmark::read(text)
            {
                self.catch_up();
                self.go_to_bookmark(&bookmark)?;
            }
        }
        Ok(())
    }
}

enum JobProgress {
    Going { done: usize, total: usize },
    Finished,
}
