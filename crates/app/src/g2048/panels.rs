//! 2048's own panels. Their work outlives them, so the player finds it as they left it.

use super::analysis::reviews::Reviews;
use super::analysis::scope::Scope;
use super::analysis::screen;
use super::editor::Editor;
use super::endgames::{self, GradeMoves};
use super::lesson::Lesson;
use super::message::{Asker, CoachAnswer, Input2048, Panel2048, PanelMessage2048};
use super::modes::puzzle;
use super::quiz::{Problem, Quiz};
use super::rivals::Rivals;
use super::screen::PanelScreen2048;
use super::{share, study};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::panels::panel::Panel;
use crate::session::options::Chosen;
use crate::session::{Command, Saved};
use tilecade::g2048::Game;
use tilecade_words::{Error, Text, Value};

#[derive(Default)]
pub struct Panels {
    lesson: Option<Lesson>,
    practice: Option<Quiz>,
    /// One for each size. The last is the one that was last opened.
    editors: Vec<Editor>,
    pub reviews: Reviews,
    /// Those of one part of the current review.
    mistakes: Option<(Quiz, Scope)>,
    rivals: Option<Rivals>,
}

impl Panels {
    pub fn open_lesson(&mut self, cx: &mut Context<Game>) {
        match &mut self.lesson {
            Some(lesson) if !lesson.is_finished() => lesson.resume(),
            _ => self.lesson = Some(Lesson::default()),
        }
        cx.open(Panel::Own(Panel2048::Lesson));
    }

    pub fn open_practice(&mut self, cx: &mut Context<Game>) {
        match &mut self.practice {
            Some(quiz) if !quiz.is_finished() => quiz.resume(cx),
            _ => {
                let cards = study::due_cards(cx.session()).into_iter();
                let problems = cards.map(Box::new).map(Problem::Practice).collect();
                self.practice = Some(Quiz::start(Asker::Practice, problems, cx));
            }
        }
        cx.open(Panel::Own(Panel2048::Practice));
    }

    fn open_mistakes(&mut self, cx: &mut Context<Game>) {
        let Some(analysis) = &mut self.reviews.current else {
            return;
        };
        match &mut self.mistakes {
            Some((quiz, scope)) if *scope == analysis.scope && !quiz.is_finished() => {
                quiz.resume(cx)
            }
            _ => {
                let quiz = Quiz::start(Asker::Mistakes, analysis.problems(), cx);
                self.mistakes = Some((quiz, analysis.scope));
            }
        }
        cx.open(Panel::Own(Panel2048::Mistakes));
    }

    pub fn open_editor(&mut self, cx: &mut Context<Game>) {
        let board = *cx.game().board();
        self.editors.retain(Editor::is_edited);
        let kept = self
            .editors
            .iter()
            .rposition(|it| it.size() == board.size());
        let editor = match kept {
            Some(index) => self.editors.remove(index),
            None => Editor::new(board),
        };
        self.editors.push(editor);
        cx.open(Panel::Own(Panel2048::Editor));
    }

    pub fn open_review(&mut self, saved: Saved<Game>, is_replay: bool, cx: &mut Context<Game>) {
        if !self.reviews.turn_to(&saved) {
            self.mistakes = None;
        }
        cx.open(Panel::Own(Panel2048::Review));
        if let Some(analysis) = &mut self.reviews.current {
            analysis.open(saved, is_replay, cx);
        }
    }

    fn quiz(&mut self, panel: Panel2048) -> Option<&mut Quiz> {
        match panel {
            Panel2048::Practice => self.practice.as_mut(),
            Panel2048::Mistakes => self.mistakes.as_mut().map(|(quiz, _)| quiz),
            _ => None,
        }
    }

    /// Takes what the player does on the board of that staged panel.
    pub fn input(&mut self, panel: Panel2048, input: Input<Input2048>, cx: &mut Context<Game>) {
        if let Some(quiz) = self.quiz(panel) {
            quiz.input(input, cx);
        } else if let (Panel2048::Lesson, Some(lesson)) = (panel, &mut self.lesson) {
            lesson.input(input, cx);
        } else if let (Panel2048::Review, Some(analysis)) = (panel, &mut self.reviews.current) {
            analysis.input(input, cx);
        }
    }

    /// A message for a panel that is no longer in front is ignored.
    pub fn update(
        &mut self,
        message: PanelMessage2048,
        cx: &mut Context<Game>,
    ) -> Result<(), Error> {
        match (message, cx.panels.own()) {
            (PanelMessage2048::NextStep, Some(Panel2048::Lesson)) => {
                if let Some(lesson) = &mut self.lesson {
                    lesson.advance(cx);
                }
            }
            (PanelMessage2048::Quiz(message), Some(panel)) => {
                if let Some(quiz) = self.quiz(panel) {
                    quiz.update(message, cx);
                }
            }
            (PanelMessage2048::Editor(message), Some(Panel2048::Editor)) => {
                if let Some(editor) = self.editors.last_mut()
                    && let Some(position) = editor.update(message, cx)?
                {
                    self.open_review(position, false, cx);
                }
            }
            (PanelMessage2048::Review(message), Some(Panel2048::Review)) => {
                if let Some(analysis) = &mut self.reviews.current {
                    analysis.update(message, cx)?;
                }
            }
            (PanelMessage2048::LearnFromMistakes, Some(Panel2048::Review)) => {
                self.open_mistakes(cx)
            }
            (PanelMessage2048::PlayStage, Some(Panel2048::Review)) => {
                self.reviews.play_stage(cx)?
            }
            (PanelMessage2048::Endgame(index), Some(Panel2048::Endgames)) => {
                endgames::start(index, cx);
            }
            (PanelMessage2048::GradeMoves(is_on), _) => {
                let choice = if is_on {
                    GradeMoves::On
                } else {
                    GradeMoves::Off
                };
                cx.try_run(Command::Set {
                    name: GradeMoves::FIELD.name.into(),
                    value: choice.name().into(),
                })?;
            }
            (PanelMessage2048::Race(opponent), _) => {
                if let Some(rivals) = &mut self.rivals {
                    rivals.choose(opponent, cx)?;
                }
            }
            (PanelMessage2048::DownloadVrs, _) => share::download_vrs(cx)?,
            _ => {}
        }
        Ok(())
    }

    /// A failure is told only in the panel that asked.
    pub fn take_answer(&mut self, asker: Asker, answer: CoachAnswer, cx: &mut Context<Game>) {
        let panel = match asker {
            Asker::Practice => Panel2048::Practice,
            Asker::Mistakes => Panel2048::Mistakes,
            Asker::Rivals => Panel2048::Rivals,
            _ => Panel2048::Review,
        };
        let outcome = match (asker, &mut self.reviews.current, &mut self.rivals) {
            (Asker::Grading, Some(analysis), _) => analysis.take_grade(answer, cx),
            (Asker::Exploration, Some(analysis), _) => analysis.take_opinion(answer),
            (Asker::Rivals, _, Some(rivals)) => rivals.take_answer(answer, cx),
            _ => match self.quiz(panel) {
                Some(quiz) => quiz.take_answer(answer),
                None => Ok(()),
            },
        };
        if let Err(error) = outcome
            && cx.panels.own() == Some(panel)
        {
            cx.panels.report_error(error);
        }
    }

    /// Follows the panel in front.
    pub fn finish_update(&mut self, cx: &mut Context<Game>) {
        let front = cx.panels.own();
        if front != Some(Panel2048::Rivals) {
            self.rivals = None;
        } else if self.rivals.is_none() {
            self.rivals = Some(Rivals::new(cx));
        }
        if let Some(analysis) = &mut self.reviews.current {
            analysis.follow_panel(front == Some(Panel2048::Review), cx);
        }
    }

    pub fn screen(&self, cx: &Context<Game>) -> Option<PanelScreen2048> {
        Some(match cx.panels.front()? {
            Panel::Own(Panel2048::Lesson) => {
                PanelScreen2048::Lesson(self.lesson.as_ref()?.screen())
            }
            Panel::Own(Panel2048::Endgames) => {
                PanelScreen2048::Ladder(endgames::screen(cx.session()))
            }
            Panel::Own(Panel2048::Practice) => {
                PanelScreen2048::Quiz(self.practice.as_ref()?.screen())
            }
            Panel::Own(Panel2048::Mistakes) => {
                let (quiz, _) = self.mistakes.as_ref()?;
                PanelScreen2048::Quiz(quiz.screen())
            }
            Panel::Own(Panel2048::Editor) => PanelScreen2048::Editor(self.editors.last()?.screen()),
            Panel::Own(Panel2048::Review) => {
                PanelScreen2048::Review(Box::new(screen::of(self.reviews.current.as_ref()?, cx)))
            }
            Panel::Own(Panel2048::Rivals) => {
                PanelScreen2048::Rivals(self.rivals.as_ref()?.screen(cx))
            }
            Panel::Learn => {
                let due = study::due_cards(cx.session()).len() as u64;
                let practice_note =
                    (due > 0).then(|| Text::PracticeNote.with(Value::Count(due)).into());
                PanelScreen2048::Learn { practice_note }
            }
            Panel::Choices => {
                let puzzle = cx.session().config().puzzle();
                let puzzle = puzzle.map(|game| puzzle::task(game.mode_config()).into());
                PanelScreen2048::Choices { puzzle }
            }
            Panel::History => accuracy_trend(cx),
            Panel::Share(_) => PanelScreen2048::Share(share::extras(cx)?),
            _ => return None,
        })
    }
}

fn accuracy_trend(cx: &Context<Game>) -> PanelScreen2048 {
    let reviewed = study::accuracies(cx.session()).unwrap_or_default();
    let accuracies: Vec<u64> = reviewed.iter().map(|&(_, accuracy)| accuracy).collect();
    let in_percent = |accuracy: Option<&u64>| Value::Count((accuracy.unwrap_or(&0) + 5) / 10);
    let trend = Text::AccuracyTrend
        .with(Value::Count(accuracies.len() as u64))
        .with(in_percent(accuracies.first()))
        .with(in_percent(accuracies.last()));
    PanelScreen2048::History {
        accuracies,
        trend: trend.into(),
    }
}
