//! The notices that are the same in every game.

use super::context::Context;
use super::daily;
use super::input::Input;
use super::notices::Notice;
use super::playable::Playable;
use crate::session::{Event, Failure};
use tilecade_words::Text;

const SAVING_FAILURES: &[Text] = &[Text::StorageFull, Text::CannotSave];

/// These are true only of the game that they were shown with.
const ABOUT_ONE_GAME: &[Text] = &[
    Text::BadLink,
    Text::PlayedOnBefore,
    Text::FinishQuestion,
    Text::WentApart,
    Text::DailyRules,
    Text::YesterdayCounts,
];

/// How many moves a notice stays for, if it must not be missed.
const MANY_MOVES: u8 = 20;

pub fn follow<G: Playable>(event: &Event<G>, cx: &mut Context<G>) {
    match event {
        Event::GameChanged => {
            cx.withdraw(ABOUT_ONE_GAME);
            if !cx.session().may_bring_back() {
                cx.withdraw(&[Text::Archived]);
            }
            daily::introduce(cx);
        }
        // It quotes the score, and to play on is to answer it.
        Event::Played(..) | Event::Ended | Event::SyncedFromTab(_) => {
            cx.withdraw(&[Text::FinishQuestion]);
        }
        &Event::PlayedOnBefore(id) => {
            let offer = Notice::new(Text::PlayedOnBefore).button(Text::Continue, Input::Resume(id));
            cx.notices.add(offer.passing());
        }
        Event::Archived => {
            let offer = Notice::new(Text::Archived).button(Text::BringBack, Input::BringBack);
            cx.notices.add(offer.passing());
        }
        &Event::TryLeft(id) => {
            let offer = Notice::new(Text::Archived).button(Text::BringBack, Input::Resume(id));
            cx.notices.add(offer.passing());
        }
        Event::WentApart => {
            let news = Notice::new(Text::WentApart);
            cx.notices.add(news.lasting(MANY_MOVES));
        }
        Event::Unreadable(cause) => {
            cx.complain(Notice::new(Text::UnreadableSave.with(cause.clone())));
        }
        Event::BackupDue => cx.notices.add(offering_backup(Text::MayEvict)),
        &Event::SavingStopped(failure) => tell_of(failure, cx),
        Event::SavingResumed => cx.withdraw(SAVING_FAILURES),
        Event::Restored(count) => {
            cx.withdraw(&[Text::EmptyApp]);
            if !cx.panels.is_open() {
                cx.notices.add(Notice::new(count.phrase()).passing());
            }
        }
        _ => {}
    }
    keep_failure_in_view(event, cx);
}

/// A player who sees no warning takes it that their game is saved. So news never covers the warning, and a
/// question or an error does so only until the next move.
fn keep_failure_in_view<G: Playable>(event: &Event<G>, cx: &mut Context<G>) {
    let may_be_covered = matches!(
        event,
        Event::Played(..)
            | Event::GameChanged
            | Event::PlayedOnBefore(_)
            | Event::Archived
            | Event::TryLeft(_)
            | Event::WentApart
            | Event::BackupDue
            | Event::Restored(_)
    );
    if may_be_covered {
        for &text in SAVING_FAILURES {
            cx.notices.bring_to_front(text);
        }
    }
}

fn tell_of<G: Playable>(failure: Failure, cx: &mut Context<G>) {
    cx.withdraw(SAVING_FAILURES);
    let notice = offering_backup(match failure {
        Failure::Full => Text::StorageFull,
        Failure::Denied => Text::CannotSave,
    });
    // A restore's outcome says as much already, and how many games were not kept.
    if cx.panels.says(Text::RestoredPart) {
        cx.notices.add(notice);
    } else {
        cx.warn(notice);
    }
}

fn offering_backup<Own>(text: Text) -> Notice<Own> {
    Notice::new(text).button(Text::Backup, Input::Files)
}

/// An app that Safari has installed starts with none of the games that were played in Safari.
pub fn welcome_to_empty_app<G: Playable>(cx: &mut Context<G>) {
    let is_saving = cx.session().platform().store.name().is_some();
    let is_empty_app = cx.device.is_safari_app && cx.session().is_newcomer();
    if is_empty_app && is_saving && cx.page.is_fullpage {
        let offer = Notice::new(Text::EmptyApp).button(Text::Import, Input::Files);
        cx.notices.add(offer.lasting(MANY_MOVES));
    }
}
