//! An action acts on the game that is on the screen, and a figure is the one that the player would work out.

use crate::machine::{Machine, Tab, config, data};
use crate::snake::eat;
use std::collections::BTreeSet;
use tilecade::g2048::{Fours, Game, options};
use tilecade::options::Options;
use tilecade::{Seed, snake};
use tilecade_app::g2048::modes::puzzle;
use tilecade_app::g2048::variant::Variant;
use tilecade_app::session::options::Variant as _;
use tilecade_app::session::{
    Command, Game as _, GameMeta, Help, Saved, ScoreCategory, Session, Sharing, Statistics, Summary,
};
use tilecade_app::snake::save::Action::Tick;

#[test]
fn share_in_a_replay_gives_that_game_under_its_own_best() {
    let mut tab = Machine::new().open::<snake::Game>("walls=wrap");
    eat(&mut tab, 2);
    let old = tab.saved().clone();
    tab.run(Command::Choose(snake::Rules::starter(false)));
    let new = tab.link();

    tab.run(Command::Watch(Some(Box::new(old.clone()))));
    assert_eq!(
        (tab.link(), tab.shown_best(), tab.best()),
        (old.game.write(), old.game.score(), 0)
    );
    tab.run(Command::Watch(None));
    assert_eq!((tab.link(), tab.shown_best()), (new, 0));
    tab.run(Command::Watch(Some(Box::new(old))));
    tab.run(Command::NewGame);
    assert_eq!(tab.shown(), tab.saved());
}

#[test]
fn a_row_of_the_history_is_shared_as_it_would_be_on_the_screen() {
    let machine = Machine::new();
    machine.set_time(1, 12.0);
    let mut tab = machine.tab();
    tab.open_daily();
    tab.play(5);
    let daily = tab.saved().clone();
    tab.run(Command::GoHome);
    assert!(matches!(tab.sharing(&daily), Sharing::Game(game) if game == daily.game));
    assert!(
        !tab.may_challenge_with(&daily.game),
        "it would spoil the day's game"
    );
    tab.open_daily();
    tab.run(Command::Restart);
    tab.solve();
    let daily = tab.saved().clone();
    tab.run(Command::GoHome);
    assert!(matches!(tab.sharing(&daily), Sharing::DailyResult));
}

#[test]
fn a_link_shows_what_was_sent_and_offers_what_was_played_on() {
    let mut friend = Machine::numbered(1).tab();
    friend.play(20);
    let mut tab = Machine::numbered(2).tab();
    assert_eq!(tab.run(Command::OpenLink(friend.link())), ["GameChanged"]);
    assert!(tab.is_as_sent());
    assert_eq!(tab.play(5), ["LinkClosed"]);
    let played_on = tab.saved().clone();
    tab.reload();
    assert_eq!((tab.saved(), tab.is_as_sent()), (&played_on, false));

    let events = tab.events_of(Command::OpenLink(friend.link()));
    assert_eq!(
        (tab.game(), tab.is_as_sent(), tab.history().len()),
        (friend.game(), true, 1)
    );
    let Some(&tilecade_app::session::Event::PlayedOnBefore(offered)) = events.last() else {
        panic!("there is no offer")
    };
    tab.run(Command::Resume(offered));
    assert_eq!(tab.saved(), &played_on);
}

#[test]
fn only_a_score_above_the_best_is_a_new_best() {
    let mut tab = Machine::new().open::<Game>("rows=3 cols=3 seed=same");
    for is_new in [true, false] {
        tab.finish();
        tab.reload();
        assert_eq!((tab.holds_best(), tab.best()), (is_new, tab.game().score()));
        tab.run(Command::NewGame);
    }

    let mut tab = Machine::new().open::<snake::Game>("walls=wrap seed=same");
    for (level, is_new) in [(2, true), (2, false), (3, true)] {
        eat(&mut tab, level);
        assert_eq!(tab.holds_best(), is_new);
        tab.run(Command::NewGame);
    }
}

#[test]
fn a_game_that_held_the_best_and_then_only_catches_up_has_no_new_best() {
    let mut tab = Machine::new().open::<Game>("rows=3 cols=3 seed=same");
    tab.play(10);
    let first = tab.id();
    tab.run(Command::NewGame);
    tab.finish();
    tab.run(Command::Resume(first));
    // The helper's order of moves starts again at each call, so it follows the same line by hand.
    let line = tab
        .best_run_of(tab.game().variant())
        .unwrap()
        .game
        .line()
        .to_vec();
    for &way in &line[10..] {
        tab.run(Command::Play(tilecade_app::g2048::save::Action::Move(way)));
    }
    assert_eq!((tab.game().score(), tab.holds_best()), (tab.best(), false));
}

#[test]
fn advice_on_an_unfinished_game_marks_that_game_wherever_it_is() {
    let mut tab = Machine::new().tab();
    let mut games = Vec::new();
    for (moves, next) in [
        (usize::MAX, Command::NewGame),
        (12, Command::NewGame),
        (12, Command::OpenDaily(crate::machine::first_day())),
        (3, Command::Refresh),
    ] {
        tab.play(moves);
        games.push(tab.saved().clone());
        tab.run(next);
    }
    assert_eq!(tab.helped_by_advice(&games[0]), None, "it is over");
    for studied in &games[1..] {
        let id = tab.helped_by_advice(studied).unwrap().meta.id;
        tab.run(Command::TakeHelpIn(id, Help::Hint));
        tab.reload();
        let marked = tab.find(studied.meta.id).unwrap();
        assert_eq!(
            (marked.game.is_assisted(), marked.meta.help),
            (true, vec![Help::Hint])
        );
    }
    assert_eq!(tab.history().len(), 4);
}

#[test]
fn the_editors_copy_of_the_board_is_advice_on_the_game_too() {
    let mut tab = Machine::new().tab();
    tab.play(12);
    let set_up = |board| Saved {
        meta: GameMeta::default(),
        game: Game::from_board(board, Fours::Half, Seed(1)).unwrap(),
    };
    assert_eq!(
        tab.helped_by_advice(&set_up(*tab.game().board())).as_ref(),
        Some(tab.saved())
    );
    assert_eq!(
        tab.helped_by_advice(&set_up("2 2 / . 4".parse().unwrap())),
        None
    );
}

#[test]
fn snakes_field_has_one_entry_and_one_best_whichever_way_up_it_lies() {
    let mut tab = Machine::new().open::<snake::Game>("");
    let mut upright = Machine::new().platform();
    upright.is_upright = true;
    tab.session = Session::resume(upright, config("").0);
    let own = tab.game().rules();
    while tab.game().score() == 0 {
        (0..30).for_each(|_| _ = tab.run(Command::Play(Tick)));
        if tab.game().score() == 0 {
            tab.run(Command::NewGame);
        }
    }
    let best = tab.game().score();
    let own_id = tab.id();

    tab.open_daily();
    assert_ne!(tab.game().rules(), own);
    assert_eq!(tab.best(), best);
    (0..30).for_each(|_| _ = tab.run(Command::Play(Tick)));
    tab.run(Command::Choose(tab.suggested_variant()));
    assert_eq!(tab.id(), own_id);
    let entries = |games: Vec<Summary>| {
        games
            .into_iter()
            .map(|game| game.rules)
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert_eq!(
        (
            entries(tab.history()),
            entries(tab.history_by_category().unwrap())
        ),
        (2, 1)
    );
}

/// The game that an element deals, when it is pasted with that tag.
fn game_of(tag: &str) -> Game {
    let get = |name: &str| {
        let value = tag
            .split_once(&format!(" {name}=\""))?
            .1
            .split('"')
            .next()?;
        Some(
            value
                .replace("&quot;", "\"")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&"),
        )
    };
    let mut attributes = Options::new(&get);
    let game = options::read(&mut attributes, Seed(12345));
    assert_eq!(attributes.problems, []);
    game
}

#[test]
fn a_puzzles_snippet_gives_the_same_tiles() {
    let page = Machine::new().open::<Game>("board=544000000 goal=64 max-moves=3 seed=a\"><b>&");
    let tag = puzzle::tag(page.game(), page.config());
    assert!(
        tag.contains(r#" board="544000000""#)
            && tag.contains(r#" seed="a&quot;&gt;&lt;b&gt;&amp;""#),
        "{tag}"
    );
    assert_eq!(&game_of(&tag), page.game());

    let mut visitor = Machine::new().tab();
    visitor.run(Command::OpenLink(page.link()));
    assert_eq!(
        &game_of(&puzzle::tag(visitor.game(), visitor.config())),
        page.game()
    );

    let unseeded = Machine::new().open::<Game>("board=544000000 goal=64");
    let tag = puzzle::tag(unseeded.game(), unseeded.config());
    assert!(
        tag.contains(r#" board="544000000""#) && !tag.contains("seed"),
        "{tag}"
    );
}

#[test]
fn the_editor_refuses_a_limit_with_no_goal_and_a_board_with_no_move() {
    let outcome = |board: &str, goal, limit| {
        let game = puzzle::from_editor(board.parse().unwrap(), Fours::Half, goal, limit, Seed(1));
        game.map(|game| game.is_puzzle())
            .map_err(|error| error.code())
    };
    assert_eq!(outcome("2 2 / . 4", "", "9"), Err("limit-needs-goal"));
    assert_eq!(outcome("2 4 / 4 2", "8", ""), Err("no-moves"));
    assert_eq!(outcome("2 4 / 4 2", "", ""), Err("no-moves"));
    assert_eq!(outcome("2 2 / . 4", "8", "9"), Ok(true));
    assert_eq!(outcome("2 2 / . 4", "", ""), Ok(false));
}

#[test]
fn a_sprint_that_cannot_be_won_cannot_be_chosen() {
    let mut tab = Machine::new().tab();
    for (size, goal, may_choose) in [
        ("2x4", 512, true),
        ("2x4", 1024, false),
        ("3x3", 1024, true),
        ("3x3", 2048, false),
        ("3x4", 2048, true),
    ] {
        let variant = Variant::from_name(&format!("{size}-50+mode=sprint+goal={goal}")).unwrap();
        let events = tab.run(Command::Choose(variant));
        assert_eq!(tab.game().variant() == variant, may_choose);
        assert_eq!(
            events[0].contains(&format!("no room to make {goal}")),
            !may_choose
        );
    }
}

#[test]
fn a_goal_or_a_limit_that_means_nothing_is_an_error_for_the_engine() {
    let outcome = |options: &[(&str, &str)]| {
        let get = |name: &str| {
            options
                .iter()
                .find(|option| option.0 == name)
                .map(|option| option.1.to_owned())
        };
        let mut attributes = Options::new(&get);
        let game = options::read(&mut attributes, Seed(0));
        options::check_all_used(&attributes, &game).map_err(|error| error.to_string())
    };
    assert!(
        outcome(&[("goal", "512")])
            .unwrap_err()
            .starts_with("The goal option")
    );
    assert!(
        outcome(&[("max-moves", "9")])
            .unwrap_err()
            .starts_with("The max-moves option")
    );
    assert!(outcome(&[("mode", "sprint"), ("max-moves", "9")]).is_err());
    assert!(outcome(&[("mode", "power-ups"), ("board", "1100"), ("goal", "8")]).is_err());
    assert_eq!(outcome(&[("mode", "sprint"), ("goal", "512")]), Ok(()));
    assert_eq!(outcome(&[("board", "1100"), ("max-moves", "9")]), Ok(()));
}

#[test]
fn an_average_is_rounded_to_the_nearest() {
    let mut tab: Tab<Game> = Machine::new().tab();
    tab.finish();
    let game = tab.history().remove(0);
    let average = |scores: [u64; 3]| {
        let games = scores.map(|score| Summary {
            score,
            ..game.clone()
        });
        Statistics::of(&games, ScoreCategory::Unaided).average()
    };
    assert_eq!(average([1600, 1604, 1604]), Some(1603));
    assert_eq!(average([1600, 1600, 1604]), Some(1601));
}

#[test]
fn a_backup_restores_as_windows_saves_it_and_under_a_title() {
    let backup = data("v2/b944d36/backup.json");
    let windows = format!("\u{feff}{}", backup.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        windows.into_bytes(),
        utf16,
        format!("// My games\n{backup}").into_bytes(),
    ] {
        let mut tab = Machine::new().tab();
        assert_eq!(
            tab.run(Command::Import(file)).last().unwrap(),
            "The backup is restored. Games added: 12."
        );
    }
}

#[test]
fn a_backup_with_a_value_that_is_not_text_is_refused_by_name() {
    let mut tab = Machine::new().tab();
    for (backup, cause) in [
        (
            r#"{"tilecade-backup":1,"entries":{"setting:theme":null}}"#,
            "“setting:theme” cannot be read",
        ),
        (
            r#"{"tilecade-backup":1,"entries":{"2048:best:4x4-50":[4]}}"#,
            "It holds “[4]”",
        ),
        (
            r#"{"tilecade-backup":1,"entries":null}"#,
            "“entries” cannot be read",
        ),
        (
            r#"{"tilecade-backup":null,"entries":{}}"#,
            "It holds “null”",
        ),
    ] {
        let events = tab.import(backup);
        assert!(events[0].contains(cause), "{events:?}");
    }
}
