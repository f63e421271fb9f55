//! Shows the player's learning in the shared panels: the trend of their accuracy, and whether they have practised.

use crate::g2048::study;
use crate::web::panels::{Sheet, chart};
use tilecade::g2048::Game;
use tilecade_words::{Text, Value};

pub fn fill_extras(sheet: &Sheet<Game>) {
    if let Some(note) = sheet
        .body
        .try_find("[data-fill=practice]")
        .filter(|_| study::has_practised_today(sheet.session))
    {
        note.set_text(&sheet.words.say(Text::PractisedToday));
    }
    let Some(trend) = sheet.body.try_find(".trend") else {
        return;
    };
    let accuracies: Vec<u64> = study::accuracies(sheet.session)
        .unwrap_or_default()
        .into_iter()
        .map(|(_, accuracy)| accuracy)
        .collect();
    trend.show(!accuracies.is_empty());
    trend.find("svg").show(accuracies.len() > 1);
    let (Some(first), Some(last)) = (accuracies.first(), accuracies.last()) else {
        return;
    };
    // Even random play is right half of the time.
    let heights: Vec<u64> = accuracies
        .iter()
        .map(|accuracy| accuracy.saturating_sub(500))
        .collect();
    let (line, dots) = chart::paths(&heights, heights.len(), 500);
    trend.find(".line").set("d", &line);
    trend.find(".dots").set("d", &dots);
    let [first, last] = [first, last].map(|accuracy| Value::Count((accuracy + 5) / 10));
    trend.fill(
        "trend",
        &sheet.words.say(
            Text::AccuracyTrend
                .with(Value::Count(accuracies.len() as u64))
                .with(first)
                .with(last),
        ),
    );
}
