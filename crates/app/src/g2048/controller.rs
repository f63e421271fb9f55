//! 2048's part of the loop: it passes each input and message to the state machine whose business it is.

use super::coach::asking;
use super::coach::bar::Bar;
use super::coach::page_reviews::PageReviews;
use super::consent::{Consent, has_undo, is_hidden_help};
use super::effect::Effect2048;
use super::message::{Asker, CoachAnswer, Input2048, Message2048, Panel2048};
use super::milestone::milestone;
use super::modes::strip::Modes;
use super::original_save::OriginalStorage;
use super::panels::Panels;
use super::save::Action;
use super::screen::{PanelScreen2048, Screen2048};
use super::{announcements, endgames, result, speech};
use crate::app::context::Context;
use crate::app::controller::Controller;
use crate::app::input::Input;
use crate::app::notices::Notice;
use crate::app::panels::panel::Panel;
use crate::app::result::ResultWords;
use crate::app::update::App;
use crate::session::settings::HelpRule;
use crate::session::{Command, Event, Game as _, Saved, Session};
use tilecade::g2048::Game;
use tilecade::g2048::modes::power_ups::{Effect as TileChange, PowerUp};
use tilecade_words::{Phrase, Text};

pub type App2048 = App<Game, Controller2048>;

/// How many moves the news of a win stays for, once the player has gone straight through its card.
const WIN_NEWS_MOVES: u8 = 40;

#[derive(Clone)]
pub struct Setup {
    /// The lite script has no coach.
    pub has_coach: bool,
    pub original: OriginalStorage,
}

pub struct Controller2048 {
    setup: Setup,
    consent: Consent,
    modes: Modes,
    bar: Bar,
    page_reviews: PageReviews,
    panels: Panels,
    /// The win's card was showing at the end of the last update.
    showed_win: bool,
}

impl Controller<Game> for Controller2048 {
    type Setup = Setup;
    type Screen<'a> = Screen2048<'a>;
    type PanelScreen = PanelScreen2048;

    fn new(setup: Setup, cx: &mut Context<Game>) -> Self {
        setup.original.offer(cx);
        cx.emit_own(Effect2048::Deal(*cx.game().board()));
        Self {
            consent: Consent::new(setup.has_coach),
            setup,
            modes: Modes::new(cx),
            bar: Bar::default(),
            page_reviews: PageReviews::default(),
            panels: Panels::default(),
            showed_win: false,
        }
    }

    fn input(&mut self, input: Input<Input2048>, cx: &mut Context<Game>) -> bool {
        let leaves_autoplay_on = matches!(input, Input::Sound | Input::Own(Input2048::Pace));
        let was_autoplaying = !leaves_autoplay_on && self.bar.stop_autoplay(cx);
        if self.modes.input(input, cx) {
            return true;
        }
        match input {
            // These have done their work by stopping it.
            Input::Steer(_) | Input::Own(Input2048::Autoplay) if was_autoplaying => {}
            Input::Steer(_) if is_done_as_guest(cx) => return false,
            Input::Steer(direction) => {
                if !self.bar.holds(direction, cx) {
                    cx.play(Action::Move(direction));
                }
            }
            Input::Undo | Input::Redo => return self.undo_or_redo(input, cx),
            Input::Dismiss if !cx.session().saved().shows_result() => {
                return self.bar.close(cx) || was_autoplaying;
            }
            Input::Confirm if result::offers_next_endgame(cx.session()) => endgames::start_next(cx),
            Input::ReadRow(row) => return read_out(speech::row(cx.game().board(), row), cx),
            Input::ReadColumn(col) => return read_out(speech::column(cx.game().board(), col), cx),
            Input::ReadBoard => cx.announce(speech::position(cx.game())),
            Input::Own(own) => return self.own_input(own, cx),
            _ => return false,
        }
        true
    }

    fn is_hidden_help(input: Input<Input2048>, cx: &Context<Game>) -> bool {
        is_hidden_help(input, cx)
    }

    fn panel_input(&mut self, panel: Panel2048, input: Input<Input2048>, cx: &mut Context<Game>) {
        self.panels.input(panel, input, cx);
    }

    fn update(&mut self, message: Message2048, cx: &mut Context<Game>) {
        match message {
            Message2048::Answered(asker, answer) => self.take_answer(asker, answer, cx),
            Message2048::AutoplayDue => self.bar.end_rest(cx),
            Message2048::Interrupted => _ = self.bar.stop_autoplay(cx),
            // Every update ends by bringing the rival level.
            Message2048::RivalDue => {}
            Message2048::Picked(cell) => self.modes.tray.pick(cell, cx),
            Message2048::PickerAt(cell) => self.modes.tray.follow_focus(cell, cx.game()),
            Message2048::HintWanted(caller) => self.bar.hint(Some(caller), cx),
            Message2048::ReviewWanted(caller) => self.page_reviews.add(caller, cx),
            Message2048::Panel(message) => {
                if let Err(error) = self.panels.update(message, cx) {
                    cx.panels.report_error(error);
                }
            }
        }
    }

    fn pause(&mut self, cx: &mut Context<Game>) {
        // Even with no clock to stop, as it is also a time to save what the database has refused.
        cx.run(Command::Pause);
    }

    fn replay(&mut self, saved: Saved<Game>, cx: &mut Context<Game>) {
        self.panels.open_review(saved, true, cx);
    }

    fn follow(&mut self, event: &Event<Game>, cx: &mut Context<Game>) {
        self.keep_notices_true(event, cx);
        self.modes.follow(event, cx);
        move_tiles(event, cx);
        if matches!(event, Event::Won) {
            endgames::keep_result(cx);
        }
        announcements::follow(event, self.modes.verdict(cx.session()), cx);
        self.bar.follow(event, cx);
    }

    fn finish_update(&mut self, cx: &mut Context<Game>) {
        self.showed_win = cx.session().saved().meta.shows_win && !cx.game().is_over();
        self.modes.finish_update(cx);
        self.panels.finish_update(cx);
    }

    fn result(&self, session: &Session<Game>) -> Option<ResultWords> {
        result::words(session, &self.modes)
    }

    fn screen<'a>(&'a self, cx: &'a Context<Game>) -> Screen2048<'a> {
        let session = cx.session();
        let game = session.game();
        let is_settled = session.saved().meta.has_ended_early;
        let has_free_undo = game.ruleset().has_free_undo && game.moves() > 0;
        Screen2048 {
            game,
            best: session.best(),
            daily: session.daily().on_screen.as_ref(),
            is_over: session.saved().progress().is_over,
            has_coach: self.setup.has_coach,
            forbids_help: cx.page.help == HelpRule::Off,
            has_undo: has_undo(cx),
            can_undo: !is_settled && (has_free_undo || game.can_use(PowerUp::Undo)),
            can_redo: !is_settled && game.moves() < game.line().len(),
            result: result::extras(&self.modes, cx),
            bar: self.bar.screen(cx),
            is_autoplaying: self.bar.is_autoplaying(),
            marks: self.bar.marks(),
            grade: self.bar.commentary.grade.as_ref(),
            is_from_review: self.panels.reviews.source_of(cx.game()).is_some(),
            strip: self.modes.screen(session),
        }
    }

    fn panel_screen(&self, cx: &Context<Game>) -> Option<PanelScreen2048> {
        self.panels.screen(cx)
    }
}

impl Controller2048 {
    /// Returns whether it took the input.
    fn own_input(&mut self, input: Input2048, cx: &mut Context<Game>) -> bool {
        match input {
            Input2048::Hint => {
                if self.consent.may_take_advice(Text::Hint, input, cx) {
                    self.bar.hint(None, cx);
                }
            }
            Input2048::Autoplay => {
                if self.consent.may_take_advice(Text::Autoplay, input, cx) {
                    self.bar.start_autoplay(cx);
                }
            }
            Input2048::Pace => self.bar.change_pace(),
            Input2048::CloseCoach => _ = self.bar.close(cx),
            Input2048::PagePuzzle => {
                if let Some(puzzle) = cx.session().config().puzzle() {
                    cx.run(Command::Choose(puzzle.variant()));
                }
            }
            Input2048::NextEndgame => endgames::start_next(cx),
            Input2048::TakeOriginal => self.setup.original.take(cx),
            Input2048::DeclineOriginal => cx.run(Command::Inherit(None)),
            Input2048::Lesson => self.panels.open_lesson(cx),
            Input2048::Endgames => cx.open(Panel::Own(Panel2048::Endgames)),
            Input2048::Practice => self.panels.open_practice(cx),
            Input2048::Editor => self.panels.open_editor(cx),
            Input2048::Review => {
                let saved = cx.session().saved().clone();
                self.panels.open_review(saved, false, cx);
            }
            Input2048::TurningPoint => {
                let saved = cx.session().saved().clone();
                self.panels.open_review(saved, false, cx);
                if let Some(analysis) = &mut self.panels.reviews.current {
                    analysis.seek_turning_point();
                }
            }
            Input2048::BackToReview => {
                if let Some(source) = self.panels.reviews.source_of(cx.game()).cloned() {
                    self.panels.open_review(source, false, cx);
                }
            }
            Input2048::Rivals => cx.open(Panel::Own(Panel2048::Rivals)),
            // These are the tray's, in a game that has one.
            Input2048::Swap | Input2048::Clear | Input2048::GiveUp => return false,
        }
        true
    }

    /// Returns whether it took the input. With undo turned off, its keys are the page's.
    fn undo_or_redo(&mut self, input: Input<Input2048>, cx: &mut Context<Game>) -> bool {
        if !has_undo(cx) {
            return false;
        }
        if !cx.game().ruleset().has_free_undo {
            return true;
        }
        if input == Input::Redo {
            cx.play(Action::Redo);
        } else if self.consent.may_take_help(Text::Undo, input, cx) {
            cx.play(Action::Undo);
        }
        true
    }

    fn take_answer(&mut self, asker: Asker, answer: CoachAnswer, cx: &mut Context<Game>) {
        if answer.is_ok() {
            cx.withdraw(asking::FAILURES);
        }
        match asker {
            Asker::Hints => self.bar.take_hint(answer, cx),
            Asker::Autoplay => self.bar.take_move(answer, cx),
            Asker::Warning => self.bar.take_warning(answer, cx),
            Asker::Commentary => self.bar.commentary.take_answer(answer, cx),
            Asker::PageReviews => self.page_reviews.take_answer(answer, cx),
            _ => self.panels.take_answer(asker, answer, cx),
        }
    }

    /// A notice goes with its cause.
    fn keep_notices_true(&self, event: &Event<Game>, cx: &mut Context<Game>) {
        match event {
            Event::Played(action, _) if action.is_undo() => {
                cx.withdraw(&[Text::WonOn, Text::CoachObjects]);
            }
            Event::Played(..) => {
                cx.notices.count_move();
                if self.showed_win {
                    let news = Notice::new(Text::WonOn).button(Text::Share, Input::Share);
                    cx.notices.add(news.lasting(WIN_NEWS_MOVES));
                }
            }
            Event::GameChanged => {
                cx.withdraw(&[Text::WonOn, Text::WillAssist, Text::CoachObjects]);
                // Another size has another network.
                cx.withdraw(asking::FAILURES);
            }
            // The other tab may have begun another game.
            Event::SyncedFromTab(game) => {
                cx.withdraw(&[Text::WillAssist, Text::CoachObjects]);
                if !game.is_won() {
                    cx.withdraw(&[Text::WonOn]);
                }
            }
            Event::BecameAssisted => cx.withdraw(&[Text::WillAssist]),
            Event::Refreshed if !cx.session().may_inherit() => cx.withdraw(&[Text::OriginalFound]),
            _ => {}
        }
    }
}

/// Turns what has happened to the game into motion on the board.
fn move_tiles(event: &Event<Game>, cx: &mut Context<Game>) {
    let has_ended_early = cx.session().saved().meta.has_ended_early;
    match event {
        Event::Played(action, change) => {
            if action.is_undo() {
                cx.emit_own(Effect2048::TakeBack(change.clone()));
            } else {
                show_move(change, cx);
            }
            cx.mark_changed();
        }
        &Event::Blocked(Action::Move(direction)) if !has_ended_early => {
            cx.emit_own(Effect2048::Bump(direction));
        }
        Event::SyncedFromTab(game) => cx.emit_own(Effect2048::Show(*game.board())),
        Event::GameChanged => cx.emit_own(Effect2048::Deal(*cx.game().board())),
        _ => {}
    }
}

fn show_move(change: &TileChange, cx: &mut Context<Game>) {
    cx.emit_own(Effect2048::Play(change.clone()));
    let diff = change.diff();
    if let Some(cell) = diff.and_then(|diff| milestone(diff, cx.game().board())) {
        let is_win = cx.session().saved().meta.shows_win;
        cx.emit_own(Effect2048::Celebrate { cell, is_win });
    }
    cx.emit_own(Effect2048::Gain(diff.map_or(0, |diff| diff.points)));
}

/// Returns whether there was anything to read.
/// The arrows go back to the page once the result has been closed. Before that, one press too many would scroll it.
fn is_done_as_guest(cx: &Context<Game>) -> bool {
    let saved = cx.session().saved();
    saved.progress().is_over && !saved.shows_result() && !cx.page.is_owned_by_game(cx.device)
}

fn read_out(line: Option<Phrase>, cx: &mut Context<Game>) -> bool {
    let Some(line) = line else {
        return false;
    };
    cx.announce(vec![line]);
    true
}
