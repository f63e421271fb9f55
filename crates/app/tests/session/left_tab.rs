//! A player goes between two tabs, while the database refuses writes now and then. What the tab that was left saves
//! late must not swap the board that the player is using.

use crate::machine::{Machine, Tab};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilecade::g2048;
use tilecade_app::session::Command;
use tilecade_app::session::options::Variant;

const RULES: [&str; 2] = ["3x3-50", "4x4-50"];

#[derive(Clone, Debug)]
enum Step {
    Play,
    NewGame,
    BringBack,
    Choose(&'static str),
    OtherTab,
    Reload,
    /// Each bit is a write, and a 1 is refused.
    Faults(u32),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let faults = prop_oneof![Just(0), Just(u32::MAX), any::<u32>()];
    let step = prop_oneof![
        4 => Just(Step::Play),
        3 => Just(Step::NewGame),
        1 => Just(Step::BringBack),
        1 => prop::sample::select(&RULES).prop_map(Step::Choose),
        3 => Just(Step::OtherTab),
        1 => Just(Step::Reload),
        3 => faults.prop_map(Step::Faults),
    ];
    prop::collection::vec(step, 1..40)
}

fn choose(rules: &str) -> Command<g2048::Game> {
    Command::Choose(Variant::from_name(rules).unwrap())
}

fn settle(tabs: &mut [Tab<g2048::Game>; 2]) {
    for index in [0, 1, 0, 1, 0] {
        tabs[index].settle();
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_tab_that_was_left_never_swaps_a_board_that_is_saved(steps in steps()) {
        let machine = Machine::new();
        // An empty slot rightly goes to a game that was played, however late that is saved.
        let mut first = machine.tab();
        for rules in RULES {
            first.run(choose(rules));
            first.run(Command::NewGame);
        }
        let mut tabs = [first, machine.tab()];
        for step in steps {
            let used = &mut tabs[0];
            match step {
                Step::Play => _ = used.play(1),
                Step::NewGame => _ = used.run(Command::NewGame),
                Step::BringBack => _ = used.run(Command::BringBack),
                Step::Choose(rules) => _ = used.run(choose(rules)),
                Step::OtherTab => {
                    used.run(Command::Pause);
                    settle(&mut tabs);
                    tabs.reverse();
                }
                Step::Reload => used.reload(),
                Step::Faults(faults) => machine.disk().faults = faults,
            }
            let is_saved = tabs[0].connection.borrow().is_all_saved();
            let shown = tabs[0].game().clone();
            settle(&mut tabs);
            if is_saved {
                prop_assert!(tabs[0].game().extends(&shown));
            }
        }
    }
}
