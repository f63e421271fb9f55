//! At the limits of storage and of a game's length.

use crate::machine::{DAY, Drive, Machine, Tab, config, data};
use tilecade::Direction;
use tilecade::g2048::save::Action;
use tilecade::g2048::variant::Variant;
use tilecade::g2048::{Game, MAX_MOVES, speech};
use tilecade::message::Value;
use tilecade::session::options::Variant as _;
use tilecade::session::{Command, Game as _, Platform, Preview, Session};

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
fn a_backup_is_offered_once_before_storage_is_full() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    machine.fill(101_000);
    let events: Vec<String> = (0..20).map(|_| start_afresh(&mut tab, 5)).collect();
    assert_eq!(
        (
            &*events[0],
            events.iter().filter(|event| *event == "LittleRoom").count()
        ),
        ("Archived", 1)
    );
    assert_eq!(
        (tab.history().len(), machine.keys_with("probe").len()),
        (20, 0)
    );
}

#[test]
fn a_browser_that_evicts_offers_a_backup_monthly_to_a_player_with_much_to_lose() {
    let machine = Machine::new();
    let visit = |evicts, moves| {
        let mut tab = machine.tab();
        let platform = Platform {
            evicts,
            ..machine.platform(&Drive::default())
        };
        tab.session = Session::resume(platform, config("rows=8 cols=8").0);
        start_afresh(&mut tab, moves) == "Eviction"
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
fn a_preview_changes_nothing_and_tells_exactly_what_a_restore_will_do() {
    let backup = data("v1/842bb81/backup.json");
    for room in [0, 300, 900, 2_000, 4_000, 1 << 20] {
        let machine = Machine::new();
        let mut tab = machine.tab();
        start_afresh(&mut tab, 30);
        machine.fill(room);
        let before = machine.entries();
        let Ok(Preview::Backup(tally)) = tab.preview(backup.as_bytes()) else {
            panic!("not read as a backup")
        };
        assert_eq!(
            (machine.entries(), tally.added + tally.refused),
            (before, 13)
        );
        let events = tab.import(&backup);
        assert_eq!(
            events.last(),
            Some(&Value::from(tally.message()).to_string()),
            "with {room} free: {events:?}"
        );
    }
    let preview = Machine::new().tab().preview(b"2 4 / 8 0");
    assert!(matches!(preview, Ok(Preview::Game(game)) if game.board().to_string() == "2 4\n8 ."));
}

#[test]
fn a_game_that_takes_over_half_of_storage_is_filed_and_brought_back() {
    let (machine, huge) = (Machine::new(), long_game(200_000));
    let mut tab = machine.open::<Game>("rows=8 cols=8 fours=10");
    start_afresh(&mut tab, 5);
    tab.run(Command::ImportInPlace(huge.write().into()));
    let id = tab.id();
    machine.fill(1_000);
    for command in [Command::NewGame, Command::BringBack] {
        let events = tab.run(command);
        assert!(
            !events
                .iter()
                .any(|event| event == "SavingStopped" || event.starts_with("MadeRoom")),
            "{events:?}"
        );
        let reopened = machine.open::<Game>("rows=8 cols=8 fours=10");
        assert!(reopened.saved() == tab.saved() && reopened.find(id).unwrap().game == huge);
        assert_eq!(reopened.history().len(), 2);
    }

    // With no room even for that, a backup still has it.
    let machine = Machine::new();
    let mut tab = machine.open::<Game>("rows=8 cols=8 fours=10");
    tab.run(Command::ImportInPlace(huge.write().into()));
    machine.fill(0);
    tab.run(Command::NewGame);
    assert!(tab.backup().contains(&huge.write()));
}

#[test]
fn a_tab_follows_across_a_rewritten_save_and_a_changed_line() {
    let machine = Machine::new();
    let [mut one, mut other] = [(); 2].map(|()| machine.open::<Game>("rows=8 cols=8"));
    for undos in [0, 70, 3] {
        (0..undos).for_each(|_| drop(one.undo()));
        one.run(Command::Play(Action::Move(Direction::Up)));
        one.play(500);
        other.run(Command::Refresh);
        assert!(
            other.saved() == one.saved() && other.saved() == machine.open("rows=8 cols=8").saved()
        );
    }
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
