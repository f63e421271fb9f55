//! A player goes between two tabs, while the database refuses writes now and then. What the tab that was left saves
//! late must not swap the board that the player is using.

use crate::machine::{Machine, Tab};
use proptest::prelude::*;
use tilecade::g2048;
use tilecade_app::g2048::save::Action;
use tilecade_app::session::Command;
use tilecade_app::session::options::Variant;

type Tabs = [Tab<g2048::Game>; 2];

fn choose(rules: &str) -> Command<g2048::Game> {
    Command::Choose(Variant::from_name(rules).unwrap())
}

fn settle(tabs: &mut Tabs) {
    for index in [0, 1, 0, 1, 0] {
        tabs[index].settle();
    }
}

/// The first tab is in use, and has the game as it is stored. The second has five more moves, which were refused.
fn with_refused_moves(machine: &Machine) -> Tabs {
    let mut left = machine.tab();
    left.play(10);
    let used = machine.tab();
    machine.disk().faults = u32::MAX;
    left.play(5);
    machine.disk().faults = 0;
    [used, left]
}

#[test]
fn the_board_in_use_does_not_jump_ahead_to_a_longer_copy_that_was_refused() {
    for moves in 1..5 {
        let machine = Machine::new();
        let mut tabs = with_refused_moves(&machine);
        let longer = tabs[1].game().clone();
        tabs[0].play(moves);
        let shown = tabs[0].game().clone();
        assert!(longer.extends(&shown));
        settle(&mut tabs);
        assert_eq!([tabs[0].game(), machine.tab().game()], [&shown, &shown]);
        assert_eq!(*tabs[1].game(), longer);
    }
}

#[test]
fn the_longer_copy_is_saved_when_the_player_is_back() {
    let machine = Machine::new();
    let mut tabs = with_refused_moves(&machine);
    tabs[0].play(1);
    settle(&mut tabs);
    assert_eq!(tabs[1].play(1), ["SavingResumed"]);
    assert_eq!(machine.tab().games(), [tabs[1].game().clone()]);
}

#[test]
fn the_longer_copy_is_saved_beside_the_game_as_soon_as_the_two_go_apart() {
    let machine = Machine::new();
    let mut tabs = with_refused_moves(&machine);
    let longer = tabs[1].game().clone();
    tabs[0].play(1);
    settle(&mut tabs);
    while longer.extends(tabs[0].game()) {
        tabs[0].run(Command::Play(Action::Move(tilecade::Direction::Up)));
        tabs[0].play(1);
    }
    let shown = tabs[0].game().clone();
    settle(&mut tabs);
    assert_eq!(*tabs[0].game(), shown);
    let games = machine.tab().games();
    assert!(games.len() == 2 && games.contains(&longer) && games.contains(&shown));
}

#[test]
fn a_new_game_that_was_refused_does_not_replace_a_board_that_another_tab_has_only_opened() {
    use Step::*;
    let [small, usual] = RULES.map(Choose);
    keeps_the_board_in_use(vec![
        small.clone(),
        NewGame,
        usual.clone(),
        NewGame,
        OtherTab,
        Reload,
        OtherTab,
        Faults(u32::MAX),
        NewGame,
        small.clone(),
        Play,
        Play,
        OtherTab,
        small,
        Play,
        OtherTab,
        OtherTab,
        Faults(0),
        usual,
    ]);
}

#[test]
fn a_restore_goes_on_while_another_tab_writes() {
    let mut elsewhere = Machine::numbered(1).tab();
    elsewhere.play(20);
    let machine = Machine::new();
    let [mut other, mut restoring] = with_refused_moves(&machine);
    let contents = elsewhere.backup();
    restoring
        .session
        .handle(Command::Import(contents.as_str().into()));
    other.play(1);
    restoring.settle();
    assert!(!restoring.is_busy() && restoring.connection.borrow().is_all_saved());
    assert!(machine.tab().games().contains(elsewhere.game()));
}

#[test]
fn a_new_game_that_was_refused_does_not_later_replace_one_that_another_tab_has_played_on() {
    for unsaved_moves in [0, 1] {
        let machine = Machine::new();
        let mut left = machine.tab();
        left.play(10);
        let mut used = machine.tab();
        machine.disk().faults = u32::MAX;
        left.play(unsaved_moves);
        left.run(Command::NewGame);
        left.play(5);
        let refused = left.game().clone();

        machine.disk().faults = 0;
        used.play(5);
        let played = used.saved().clone();
        left.run(Command::Refresh);
        left.run(Command::Pause);
        assert_eq!(used.run(Command::Refresh), ["Refreshed"]);
        let reopened = machine.tab();
        assert_eq!([left.saved(), reopened.saved()], [&played, &played]);
        assert!(reopened.games().contains(&refused));
    }
}

#[test]
fn a_game_that_was_refused_does_not_later_replace_a_board_that_another_tab_has_just_dealt() {
    let machine = Machine::new();
    let mut left = machine.tab();
    left.play(10);
    let mut used = machine.tab();
    machine.disk().faults = u32::MAX;
    left.run(Command::NewGame);
    left.play(5);
    let refused = left.game().clone();

    machine.disk().faults = 0;
    used.run(Command::NewGame);
    let dealt = used.saved().clone();
    left.run(Command::Refresh);
    left.run(Command::Pause);
    assert_eq!(used.run(Command::Refresh), ["Refreshed"]);
    let reopened = machine.tab();
    assert_eq!([used.saved(), reopened.saved()], [&dealt, &dealt]);
    assert!(reopened.games().contains(&refused));
}

#[test]
fn a_game_that_was_refused_keeps_its_place_when_another_tab_is_only_opened() {
    let machine = Machine::new();
    machine.disk().faults = u32::MAX;
    let mut tab = machine.tab();
    tab.play(5);
    let played = tab.game().clone();

    machine.disk().faults = 0;
    machine.tab();
    tab.run(Command::Pause);
    assert_eq!([tab.game(), machine.tab().game()], [&played, &played]);
}

const RULES: [&str; 2] = ["3x3-50", "4x4-50"];

#[derive(Clone, Debug)]
enum Step {
    Play,
    NewGame,
    BringBack,
    Daily,
    Choose(&'static str),
    /// Opens that row of My games.
    Resume(usize),
    OtherTab,
    Reload,
    /// Each bit is a write, and a 1 is refused.
    Faults(u32),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let faults = prop_oneof![Just(0), Just(u32::MAX), any::<u32>()];
    let step = prop_oneof![
        5 => Just(Step::Play),
        3 => Just(Step::NewGame),
        1 => Just(Step::BringBack),
        1 => Just(Step::Daily),
        2 => prop::sample::select(&RULES).prop_map(Step::Choose),
        1 => (0..3usize).prop_map(Step::Resume),
        3 => Just(Step::OtherTab),
        1 => Just(Step::Reload),
        3 => faults.prop_map(Step::Faults),
    ];
    prop::collection::vec(step, 1..40)
}

fn keeps_the_board_in_use(steps: Vec<Step>) {
    let machine = Machine::new();
    let mut tabs = [machine.tab(), machine.tab()];
    settle(&mut tabs);
    for step in steps {
        let used = &mut tabs[0];
        match step {
            Step::Play => _ = used.play(1),
            Step::NewGame => _ = used.run(Command::NewGame),
            Step::BringBack => _ = used.run(Command::BringBack),
            Step::Daily => _ = used.open_daily(),
            Step::Choose(rules) => _ = used.run(choose(rules)),
            Step::Resume(row) => {
                if let Some(game) = used.history().get(row) {
                    used.run(Command::Resume(game.meta.id));
                }
            }
            Step::OtherTab => {
                used.run(Command::Pause);
                settle(&mut tabs);
                tabs.reverse();
            }
            Step::Reload => used.reload(),
            Step::Faults(faults) => machine.disk().faults = faults,
        }
        let shown = tabs[0].game().clone();
        settle(&mut tabs);
        assert_eq!(*tabs[0].game(), shown);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_tab_that_was_left_never_swaps_the_board_in_use(steps in steps()) {
        keeps_the_board_in_use(steps);
    }
}
