//! Snake in words.

use crate::Cell;
use crate::snake::{End, Game};
use crate::web::words::Words;

/// What was hit. A game that has not ended shows a message only when it is someone else's.
pub fn cause(words: &Words, game: &Game) -> String {
    words.get(match game.end() {
        Some(End::Wall) => "hit-wall",
        Some(End::Body) => "hit-body",
        Some(End::Full) => "filled-field",
        Some(End::TooLong) => "too-long",
        None => "shared-game",
    })
}

/// What has happened, and where the food is. `event` is a status, or `ate`.
pub fn news(words: &Words, game: &Game, event: &str, with_head: bool) -> String {
    let at = |key, cell: Cell| {
        let [row, col] = [cell.row, cell.col].map(|index| (index + 1).to_string());
        words.format(key, &[&row, &col, &words.get(game.heading().name())])
    };
    let mut sentences =
        vec![words.format(&format!("say-snake-{event}"), &[&game.score().to_string(), &cause(words, game)])];
    if game.end().is_none() {
        sentences.extend(with_head.then(|| at("say-head", game.head())));
        sentences.extend(game.food().map(|food| at("say-food", food)));
    }
    sentences.join(" ")
}
