use crate::machine::Machine;
use tilecade::Direction::{Left, Right};
use tilecade::g2048::Game;
use tilecade_app::g2048::lesson;
use tilecade_app::g2048::save::Action;
use tilecade_app::session::{Command, Cue, Help};

#[test]
fn each_move_has_its_cues() {
    let cases: [(&str, &[Cue]); 7] = [
        ("board=010000000", &[Cue::Slide]),
        ("board=100000000", &[Cue::Blocked]),
        ("board=110330000", &[Cue::Merge(2)]),
        ("board=660660000", &[Cue::Milestone(5)]),
        ("board=660700000", &[Cue::Merge(5)]),
        ("board=aa3456789", &[Cue::Milestone(9), Cue::Win]),
        ("board=334567895", &[Cue::Merge(2)]),
    ];
    for (board, expected) in cases {
        let mut tab = Machine::new().open::<Game>(board);
        let events = tab.events_of(Command::Play(Action::Move(Left)));
        assert_eq!(
            events
                .iter()
                .filter_map(|event| event.cue(tab.saved()))
                .collect::<Vec<_>>(),
            expected,
            "{board}"
        );
    }
    let mut tab = Machine::new().open::<Game>("board=3356");
    let events = tab.events_of(Command::Play(Action::Move(Right)));
    assert_eq!(events[1].cue(tab.saved()), Some(Cue::End));
}

#[test]
fn each_tile_is_dated_by_the_first_unaided_game_to_make_it() {
    let machine = Machine::new();
    for board in [
        "board=660000000",
        "board=550000000",
        "board=880000000",
        "board=88000000a",
    ] {
        machine.wait(1);
        let mut tab = machine.open::<Game>(board);
        if board.ends_with('a') {
            tab.run(Command::TakeHelp(Help::Hint));
        }
        tab.play(1);
    }
    let tab = machine.tab();
    let first = |tile| Some(machine.clock.0.get() - tab.first_reached("3x3-50", tile)?);
    // The dates are in milliseconds ago.
    assert_eq!(
        [64, 128, 256, 512, 1024].map(first),
        [Some(3), Some(3), Some(1), Some(1), None]
    );
}

#[test]
fn the_lesson_ends_with_its_largest_tile_in_a_corner() {
    let mut game = lesson::game();
    while let (_, Some(wanted)) = lesson::step(&game) {
        assert_eq!(game.line()[game.moves()], wanted);
        game.redo();
    }
    assert_eq!(
        game.board()
            .to_string()
            .lines()
            .last()
            .unwrap()
            .split_whitespace()
            .next(),
        Some("16")
    );
}

#[test]
fn an_undone_merge_only_slides_and_a_merge_has_its_step() {
    let mut tab = Machine::new().open::<Game>("board=330000000");
    let mut cue_of = |action| {
        tab.events_of(Command::Play(action))[0]
            .cue(tab.saved())
            .unwrap()
    };
    assert_eq!(cue_of(Action::Move(Left)).step(), 2);
    assert_eq!(cue_of(Action::Undo), Cue::Slide);
    assert_eq!(Cue::Slide.step(), 0);
}
