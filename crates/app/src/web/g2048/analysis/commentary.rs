//! What the analysis says: the chart, the report on the game, and the verdict on one move.

use super::super::viewer::Viewer;
use crate::g2048::study;
use crate::web::panels::{Sheet, chart};
use tilecade::Direction;
use tilecade::g2048::Game;
use tilecade_coach::advice::{Grade, HORIZON, Opinion, Verdict};
use tilecade_coach::reason::percent;
use tilecade_coach::review::Review;
use tilecade_words::{Named, Text, Value};

const CHART_POINTS: usize = 300;

pub fn chance(opinion: Option<&Opinion>, sheet: &Sheet<Game>) -> String {
    let chance = opinion.map_or(Value::plain("–"), |opinion| percent(opinion.chance));
    sheet.words.say(
        Text::ChanceOfLasting
            .with(Value::plain(HORIZON))
            .with(chance),
    )
}

/// The indices of the blamed moves that have that grade.
fn graded(review: &Review, grade: Grade) -> impl Iterator<Item = usize> {
    review.mistakes().filter(move |&index| {
        review
            .played(index)
            .is_some_and(|(_, it, _)| it.grade() == grade)
    })
}

pub fn draw_chart(review: &Review, sheet: &Sheet<Game>) {
    let (positions, height) = (review.length() + 1, |opinion: &Opinion| {
        (opinion.chance * 1000.0) as u64
    });
    // Each point is the worst of its stretch, so that no crisis is hidden.
    let stride = positions.div_ceil(CHART_POINTS);
    let heights: Vec<u64> = review
        .opinions
        .chunks(stride)
        .filter_map(|stretch| stretch.iter().map(height).min())
        .collect();
    let line = chart::paths(&heights, positions.div_ceil(stride), 1000).0;
    sheet.body.find(".line").set("d", &line);
    for grade in [Grade::Mistake, Grade::Blunder] {
        let dot = |index: usize| {
            format!(
                "M{} {}h0",
                index as u64 * 1000 / review.length() as u64,
                1000 - height(&review.opinions[index])
            )
        };
        sheet
            .body
            .find(&format!(".dots.{}", <&str>::from(grade)))
            .set("d", &graded(review, grade).map(dot).collect::<String>());
    }
}

pub fn draw_report(review: &Review, sheet: &Sheet<Game>) {
    let (Some(report), body, words) = (&review.report, sheet.body, &sheet.words) else {
        return;
    };
    body.fill(
        "accuracy",
        &format!(
            "{}%",
            (100.0 * report.accuracy.unwrap_or(1.0)).round() as u64
        ),
    );
    for grade in [Grade::Mistake, Grade::Blunder] {
        body.fill(
            grade.into(),
            &words.count(graded(review, grade).count() as u64),
        );
    }
    let luck = match report
        .share_of_choices
        .map(|share| (100.0 * share).round() as u64)
    {
        None => Text::NothingLost.into(),
        Some(100) => Text::AllChoices.into(),
        Some(share) => Text::LuckAndChoices
            .with(Value::Count(share))
            .with(Value::Count(100 - share)),
    };
    body.fill("luck", &words.say(luck));
    body.fill(
        "habit",
        &words.say(report.habit.map_or(Text::Flawless, |habit| habit.habit())),
    );
    body.find(".habit b").show(report.habit.is_some());
    body.find("[data-do=learn]")
        .show(!report.lessons.is_empty());
}

pub fn say(headline: &str, detail: &str, sheet: &Sheet<Game>) {
    sheet.body.find(".remark").show(!headline.is_empty());
    sheet.body.fill("headline", headline);
    sheet.body.fill("detail", detail);
    sheet.body.find(".outcomes").set_text("");
}

/// The move that was played next. One that is blamed gets its reason, and its board beside the best move's.
pub fn draw_move(
    game: &Game,
    played: Option<(Direction, Verdict, &Opinion)>,
    viewer: &Viewer,
    sheet: &Sheet<Game>,
) {
    let Some((played, verdict, opinion)) = played else {
        return say("", "", sheet);
    };
    let words = &sheet.words;
    let headline = words.say(
        Text::NextMove
            .with(played.text())
            .with(verdict.grade().text()),
    );
    say(
        &headline,
        &words.sentences(opinion.criticism(played)),
        sheet,
    );
    let (Some((_, reason)), Some(best)) = (opinion.blame(played), opinion.advice.best) else {
        return;
    };
    viewer.marks.show(&opinion.advice, &reason.places);
    for (label, direction) in [(Text::YouPlayed, played), (Text::BetterIs, best)] {
        let Some(after) = game
            .board()
            .after_slide(direction)
            .and_then(|it| study::position(it, game.rules().fours))
        else {
            continue;
        };
        let figure = sheet
            .body
            .find(".outcomes")
            .add(sheet.dialog.instantiate("outcome"));
        figure.fill("label", &words.say(label.with(direction.text())));
        figure.add(Viewer::new(&after, sheet).node);
    }
}
