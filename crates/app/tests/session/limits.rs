//! At the limits of storage and of a game's length.

use crate::machine::{DAY, Machine, Tab};
use tilecade::Direction;
use tilecade::g2048::{Game, MAX_MOVES};
use tilecade_app::g2048::speech;
use tilecade_app::g2048::variant::Variant;
use tilecade_app::session::options::Variant as _;
use tilecade_app::session::{Command, Game as _, Platform};
use tilecade_words::Value;

fn long_game(moves: usize) -> Game {
    let mut game = Game::new(
        Variant::from_name("8x8-10").unwrap().rules,
        tilecade::Seed(1),
    );
    for way in [
        Direction::Left,
        Direction::Down,
        Direction::Right,
        Direction::Up,
    ]
    .into_iter()
    .cycle()
    {
        if game.moves() == moves || game.is_over() {
            break;
        }
        game.play(way);
    }
    game
}

fn start_afresh(tab: &mut Tab<Game>, moves: usize) -> String {
    tab.play(moves);
    tab.run(Command::NewGame).pop().unwrap()
}

#[test]
fn a_browser_that_evicts_offers_a_backup_monthly_to_a_player_with_much_to_lose() {
    let machine = Machine::new();
    let visit = |evicts, moves| {
        let platform = Platform {
            evicts,
            ..machine.platform()
        };
        let mut tab = machine.open_on(platform, "rows=8 cols=8");
        start_afresh(&mut tab, moves) == "BackupDue"
    };
    assert_eq!(
        [
            visit(true, 2_998),
            visit(false, 2),
            visit(true, 0),
            visit(true, 1)
        ],
        [false, false, true, false]
    );
    machine.wait(30 * DAY - 1);
    assert!(!visit(true, 1));
    machine.wait(1);
    assert!(visit(true, 1));
}

#[test]
fn links_that_are_only_looked_at_are_not_stored() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    start_afresh(&mut tab, 30);
    let before = machine.entries();
    for moves in [200_000, 200_001, 200_002] {
        let record = long_game(moves).write();
        for link in [format!("#race.{record}"), format!("#{record}")] {
            assert_eq!(tab.run(Command::OpenLink(link)), ["GameChanged"]);
            tab.run(Command::CloseResult);
            tab.run(Command::Pause);
        }
    }
    assert_eq!(machine.entries(), before);
}

#[test]
fn a_race_stores_its_rival_once_and_a_move_in_it_writes_little() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    let record = long_game(200_000).write();
    tab.run(Command::OpenLink(format!("#race.{record}")));
    tab.play(1);
    assert!(machine.disk().used() < record.len() + 1_000);
    machine.disk().bytes_written = 0;
    tab.play(10);
    assert!(machine.disk().bytes_written < 2_000);
}

#[test]
fn a_long_game_is_listed_unread_and_needs_no_room_to_be_left_and_brought_back() {
    let machine = Machine::new();
    let huge = long_game(200_000);
    let mut tab = machine.open::<Game>("rows=8 cols=8 fours=10");
    start_afresh(&mut tab, 5);
    tab.run(Command::ImportInPlace(huge.write().into()));
    let id = tab.id();
    machine.fill(1_000);
    assert_eq!(tab.run(Command::NewGame), ["GameChanged", "Archived"]);

    machine.disk().bytes_read = 0;
    let reopened = machine.open::<Game>("rows=8 cols=8 fours=10");
    assert_eq!(reopened.history().len(), 2);
    assert!(machine.disk().bytes_read < 2_000);
    assert!(reopened.find(id).unwrap().game == huge);

    assert_eq!(tab.run(Command::BringBack), ["GameChanged"]);
    assert!(machine.open("rows=8 cols=8 fours=10").saved() == tab.saved());
}

#[test]
fn the_last_move_names_the_limit() {
    let ending = |game: &Game| Value::from(speech::ending(game)).to_string();
    let game = long_game(MAX_MOVES);
    assert!(game.is_over() && !game.board().is_stuck());
    assert_eq!(
        ending(&game),
        "The game has reached its limit of 2000000 moves."
    );
    assert_eq!(ending(&long_game(3)), "No tile can move.");
}
