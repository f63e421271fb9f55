//! What is kept of the player's learning.

use crate::machine::{DAY, Machine, Tab};
use tilecade::g2048::Game;
use tilecade_app::g2048::study::{self, Card};
use tilecade_app::session::Command;
use tilecade_coach::review::{Report, Review};

/// Reviews the game on the screen as having those moves to practise.
fn review(tab: &mut Tab<Game>, accuracy: f32, puzzles: &[usize]) {
    let mut review = Review::of(tab.game());
    let (lessons, puzzles) = (puzzles.to_vec(), puzzles.to_vec());
    review.report = Some(Report {
        accuracy,
        mistakes: lessons.len(),
        blunders: 0,
        turning_point: None,
        lessons,
        puzzles,
        share_of_choices: None,
        habit: None,
    });
    let command = study::keep(tab.saved(), &mut review, tab);
    tab.run(command);
}

fn due(tab: &Tab<Game>) -> Vec<Card> {
    study::due_cards(tab)
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_solved() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    tab.play(30);
    review(&mut tab, 0.5, &[12]);
    let mut days_due = Vec::new();
    for day in 0..30 {
        for card in due(&tab) {
            days_due.push(day);
            tab.run(card.answered(day != 3, machine.clock.0.get()));
        }
        machine.wait(DAY);
    }
    assert_eq!(days_due, [0, 3, 4, 7, 14]);
    review(&mut tab, 0.5, &[12]);
    assert_eq!(
        (
            due(&tab).len(),
            tab.game().moves(),
            tab.game().is_assisted()
        ),
        (0, 30, false)
    );
    tab.play(10);
    review(&mut tab, 0.5, &[12, 30]);
    assert_eq!(due(&tab).len(), 1, "a mistake made since the last review");
}

#[test]
fn what_is_kept_is_bounded_in_backups_and_of_the_players_own_games() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    for game in 0..105 {
        machine.wait(1);
        tab.run(Command::NewGame);
        tab.play(20);
        review(&mut tab, game as f32 / 1000.0, &[19]);
    }
    let accuracies = |tab: &Tab<Game>| {
        accuracies(tab)
            .into_iter()
            .map(|(_, it)| it)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (
            machine.keys_with(":card:").len(),
            machine.keys_with(":accuracy:").len()
        ),
        (50, 100)
    );
    assert_eq!(accuracies(&tab), (5..105).collect::<Vec<_>>());

    let elsewhere = Machine::with([].into());
    elsewhere.wait(DAY);
    let mut restored = elsewhere.tab();
    restored.import(&tab.backup());
    assert_eq!(
        (due(&restored), accuracies(&restored)),
        (due(&tab), accuracies(&tab))
    );

    let mut visitor = Machine::new().tab();
    visitor.import(&tilecade_app::session::Game::write(tab.game()));
    review(&mut visitor, 0.5, &[3]);
    assert_eq!((due(&visitor).len(), accuracies(&visitor).len()), (0, 0));
}

#[test]
fn what_version_1_stored_is_read() {
    let machine = Machine::with_file("v1/study.json");
    let tab = machine.tab();
    assert_eq!((due(&tab).len(), accuracies(&tab).len()), (1, 1));
}

fn accuracies(tab: &Tab<Game>) -> Vec<(u64, u64)> {
    tab.read_stored(|| Ok(study::accuracies(tab)?)).unwrap()
}

#[test]
fn the_cards_that_have_waited_longest_come_first() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    let mut positions = Vec::new();
    for _ in 0..6 {
        tab.run(Command::NewGame);
        tab.play(25);
        review(&mut tab, 0.5, &[24]);
        tab.undo();
        positions.push(*tab.game().board());
        machine.wait(1000);
    }
    let boards: Vec<_> = due(&tab)
        .iter()
        .map(|card| *card.position.board())
        .collect();
    assert_eq!(boards, positions[..5]);
}
