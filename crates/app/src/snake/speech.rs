//! Snake in words.

use tilecade::Cell;
use tilecade::snake::{End, Game};
use tilecade_words::{Named, Phrase, Text, Value};

/// What was hit. A game that has not ended shows a message only when it is someone else's.
pub fn cause(game: &Game) -> Text {
    match game.end() {
        Some(End::Wall) => Text::HitWall,
        Some(End::Body) => Text::HitBody,
        Some(End::Obstacle) => Text::HitObstacle,
        Some(End::Full) => Text::FilledField,
        Some(_) => Text::TooLong,
        None => Text::SharedGame,
    }
}

/// What has happened, and where the food is.
pub fn news(game: &Game, headline: Text, with_head: bool) -> Vec<Phrase> {
    let at = |text: Text, cell: Cell| {
        let row = Value::plain(usize::from(cell.row) + 1);
        let col = Value::plain(usize::from(cell.col) + 1);
        text.with(row).with(col).with(game.heading().text())
    };
    let mut sentences = vec![headline.with(Value::plain(game.score())).with(cause(game))];
    if game.end().is_none() {
        sentences.extend(with_head.then(|| at(Text::SayHead, game.head())));
        sentences.extend(game.foods().iter().map(|&food| at(Text::SayFood, food)));
        sentences.extend(
            game.obstacles()
                .last()
                .map(|&block| at(Text::SayObstacle, block)),
        );
    }
    sentences
}
