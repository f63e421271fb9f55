//! Tells a screen reader what happens to the game.

use super::save::Action;
use super::speech;
use crate::app::context::Context;
use crate::session::settings::Speech;
use crate::session::{Event, Verdict};
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::Effect as TileChange;
use tilecade_words::{Named, Text, Value};

/// `verdict` is what a mode or a race says of the game, if it is over.
pub fn follow(event: &Event<Game>, verdict: Option<Verdict>, cx: &mut Context<Game>) {
    let meta = &cx.session().saved().meta;
    match event {
        Event::Played(action, _) if action.is_undo() => announce_position(Text::SayUndone, cx),
        Event::Played(_, change) => announce_move(change, verdict, cx),
        &Event::Blocked(Action::Move(direction)) if !meta.has_ended_early => {
            cx.announce(vec![Text::SayBlocked.with(direction.text())]);
        }
        Event::GameChanged if meta.origin.is_reply() => announce_result(cx),
        Event::GameChanged => announce_position(Text::SayGame, cx),
        Event::Ended if meta.has_ended_early => announce_result(cx),
        _ => {}
    }
}

fn announce_move(change: &TileChange, verdict: Option<Verdict>, cx: &mut Context<Game>) {
    let game = cx.game();
    let mut sentences = speech::changes(change);
    if cx.session().settings().get::<Speech>() == Speech::Full {
        sentences.extend(speech::position(game));
    }
    match verdict {
        Some(verdict) if game.is_over() => {
            sentences.push(verdict.headline);
            if let Some(stars) = verdict.stars {
                let stars = Text::Stars.with(Value::Count(stars.into()));
                sentences.push(Text::Sentence.with(stars));
            }
            sentences.push(verdict.cause);
        }
        _ => {
            if cx.session().saved().meta.shows_win {
                sentences.push(Text::Win.into());
            }
            if game.is_over() {
                sentences.push(Text::SayOver.with(Value::plain(game.score())));
            }
        }
    }
    cx.announce(sentences);
}

fn announce_result(cx: &mut Context<Game>) {
    if let Some(sentences) = cx.session().saved().spoken_result() {
        cx.announce(sentences);
    }
}

fn announce_position(news: Text, cx: &mut Context<Game>) {
    let mut sentences = speech::position(cx.game());
    sentences.insert(0, news.into());
    cx.announce(sentences);
}
