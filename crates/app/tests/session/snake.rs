//! Snake in the shared session.

use crate::machine::{Machine, Tab};
use tilecade::Direction;
use tilecade::snake::{Game, Rules, record};
use tilecade_app::session::options::Variant;
use tilecade_app::session::{Command, Opponent, Placing, ScoreCategory, Statistics};
use tilecade_app::snake::save::Action::{Steer, Tick, Turn};

/// For walls that wrap.
pub fn eat(tab: &mut Tab<Game>, level: usize) {
    for _ in 0..1000 {
        if tab.game().level() == level {
            return;
        }
        let is_in_row = tab.game().head().row == tab.game().food().unwrap().row;
        tab.run(Command::Play(Turn(if is_in_row {
            Direction::Left
        } else {
            Direction::Down
        })));
        tab.run(Command::Play(Tick));
    }
    panic!("it did not reach the food");
}

#[test]
fn each_food_is_saved_and_the_ticks_between_wait_for_a_pause() {
    let machine = Machine::new();
    let mut tab = machine.open("walls=wrap");
    eat(&mut tab, 2);
    let fed = tab.saved().clone();
    tab.run(Command::Play(Tick));
    assert_eq!(
        (machine.open("walls=wrap").saved(), tab.best()),
        (&fed, 106)
    );
    tab.run(Command::Pause);
    assert_eq!(machine.open("walls=wrap").saved(), tab.saved());
}

#[test]
fn a_finished_game_goes_to_the_history_and_its_statistics() {
    let machine = Machine::new();
    let mut tab = machine.open::<Game>("");
    let last = (0..100)
        .map(|_| tab.run(Command::Play(Tick)))
        .find(|events| events.len() > 1);
    assert_eq!(
        (
            last.unwrap().concat(),
            tab.run(Command::Play(Tick)).concat()
        ),
        ("PlayedEnded".into(), "Blocked".into())
    );
    let dead = machine.open::<Game>("").saved().clone();
    assert_eq!(tab.run(Command::NewGame), ["GameChanged"]);
    assert_eq!(
        (tab.find(dead.meta.id), dead.game.end().is_some()),
        (Ok(dead), true)
    );
    assert_eq!(
        Statistics::of(&tab.history(), ScoreCategory::Unaided)
            .finished
            .len(),
        1
    );
}

#[test]
fn a_game_brought_back_under_other_rules_survives_a_reload() {
    let mut tab = Machine::new().open("walls=wrap");
    eat(&mut tab, 1);
    let fed = tab.saved().clone();
    tab.run(Command::NewGame);
    tab.run(Command::Choose(Rules::from_name("41x61-wrap-16").unwrap()));
    tab.run(Command::BringBack);
    tab.reload();
    assert_eq!(*tab.saved(), fed);
}

#[test]
fn a_record_of_842bb81_opens_and_keeps_its_identity_when_played_on() {
    let machine = Machine::with_file("v1/842bb81/storage.json");
    let mut tab = machine.open::<Game>("");
    let id = tab.id();
    assert_eq!(
        (tab.game().rules().name(), tab.game().score(), tab.best()),
        ("21x21-wrap-16".into(), 340, 340)
    );
    eat(&mut tab, 5);
    tab.reload();
    assert!(tab.id() == id && tab.history().len() == 2 && tab.saved().meta.started > 0);
}

#[test]
fn a_link_opens_beside_and_sets_no_best() {
    let mut friend = Machine::new().open("walls=wrap");
    eat(&mut friend, 2);
    let mut tab = Machine::new().open::<Game>("walls=wrap");
    tab.import(&format!(
        "https://example.org/snake.html#{}",
        record::write(friend.game())
    ));
    assert_eq!(
        (tab.game(), tab.slot().is_own(), tab.best()),
        (friend.game(), false, 0)
    );
}

#[test]
fn a_player_may_set_off_backward_but_a_program_may_not() {
    let mut tab = Machine::new().open::<Game>("pace=rising");
    let start = tab.game().head();
    assert_eq!(tab.run(Command::Play(Turn(Direction::Right))), ["Blocked"]);
    assert_eq!(tab.run(Command::Play(Steer(Direction::Right))), ["Played"]);
    tab.run(Command::Play(Tick));
    assert_eq!(tab.run(Command::Play(Steer(Direction::Left))), ["Blocked"]);
    tab.run(Command::Pause);
    let played = tab.game().clone();
    tab.reload();
    assert_eq!((tab.game(), played.head().col), (&played, start.col + 1));
    assert_eq!(
        played.rewound().tick_like(&played).map(|diff| diff.head),
        Some(played.head())
    );
}

#[test]
fn a_newcomer_gets_the_starter_rules_and_anyone_else_keeps_theirs() {
    let machine = Machine::new();
    let mut tab = machine.open::<Game>("");
    assert_eq!(tab.game().rules().name(), "15x17-solid-8+pace=steady");
    tab.reload();
    assert_eq!(machine.open::<Game>("").saved(), tab.saved());

    let old = Machine::with_file("v1/842bb81/storage.json");
    assert_eq!(old.open::<Game>("").game().rules().name(), "21x21-wrap-16");
    for chosen in [
        "seed=a",
        "rows=41",
        "cols=61",
        "mode=classic",
        "fruit=1",
        "speed=10",
        "pace=rising",
        "walls=solid",
    ] {
        let rules = Machine::new().open::<Game>(chosen).game().rules();
        assert_eq!(rules, Rules::default(), "{chosen}");
    }
}

#[test]
fn the_daily_game_is_the_same_for_all_and_counts_toward_a_streak() {
    let [mut tab, mut other] =
        ["", "rows=9"].map(|attributes| Machine::new().open::<Game>(attributes));
    tab.open_daily();
    other.open_daily();
    assert_eq!(
        (tab.game(), tab.game().rules()),
        (other.game(), Rules::starter(false))
    );
    (0..20).for_each(|_| _ = tab.run(Command::Play(Tick)));
    assert_eq!(
        (tab.daily().streak.current, other.daily().streak.current),
        (1, 0)
    );
}

#[test]
fn the_best_finished_game_can_be_raced_and_the_race_is_saved() {
    let mut tab = Machine::new().open::<Game>("rows=9 cols=10 pace=steady fruit=5");
    assert!(tab.best_run_of(tab.game().rules()).is_none());
    let crash = |tab: &mut Tab<Game>| (0..20).for_each(|_| _ = tab.run(Command::Play(Tick)));
    let mut best = 0;
    for _ in 0..12 {
        crash(&mut tab);
        best = best.max(tab.game().score());
        tab.run(Command::NewGame);
    }
    let rival = tab.best_run_of(tab.game().rules()).unwrap().game;
    assert!(best > 0 && rival.score() == best);
    tab.run(Command::Race(rival.clone(), Opponent::OwnBest));
    crash(&mut tab);
    tab.reload();
    let race = tab.saved().meta.origin.rival().unwrap();
    assert_eq!(
        (race.placing, race.game::<Game>()),
        (Placing::Tied, Ok(rival))
    );
}

#[test]
fn restoring_keeps_the_copy_that_went_further_and_both_that_turned_apart() {
    let play = |machine: &Machine, actions: &[_]| {
        let mut tab = machine.open::<Game>("walls=wrap");
        for &action in actions {
            tab.run(Command::Play(action));
        }
        tab.run(Command::Pause);
        tab
    };
    let start = Machine::new();
    play(&start, &[Tick, Tick]);
    let up = [Turn(Direction::Up), Tick];
    let cases = [
        (&up[..], 1, 3),
        (&[Turn(Direction::Up), Tick, Tick], 1, 4),
        (&[], 1, 3),
        (&[Turn(Direction::Down), Tick], 2, 3),
        (&[Tick, Tick], 2, 3),
    ];
    for (elsewhere, games, ticks) in cases {
        let backup = play(&start.copy(), elsewhere).backup();
        let mut tab = play(&start.copy(), &up);
        tab.import(&backup);
        assert_eq!(
            (tab.history().len(), tab.game().ticks()),
            (games, ticks),
            "{elsewhere:?}"
        );
    }
}

#[test]
fn a_seed_attribute_deals_the_same_game_everywhere() {
    let [one, other] = [1, 2].map(|number| Machine::numbered(number).open::<Game>("seed=a"));
    assert_eq!(one.game(), other.game());
}
