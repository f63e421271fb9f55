//! Which game is on the screen, and what it counts toward.

use crate::machine::{DAY, Machine, Tab, data};
use tilecade::Seed;
use tilecade::g2048::formats::{record, vrs};
use tilecade::g2048::{Fours, Game, Rules, Size};
use tilecade_app::session::{Command, Help, Origin, OriginalSave, ScoreCategory, Slot, Statistics};

const TENTH: fn() -> Rules = || Rules {
    fours: Fours::Tenth,
    ..Rules::default()
};

/// Finished games and wins.
fn tally(tab: &Tab<Game>, score_category: ScoreCategory) -> (usize, usize) {
    let history = tab.history();
    let statistics = Statistics::of(&history, score_category);
    (statistics.finished.len(), statistics.wins)
}

fn link_after(moves: usize) -> String {
    let mut friend = Machine::new().open::<Game>("seed=friend");
    friend.play(moves);
    format!("https://example.org/#{}", record::write(friend.game()))
}

fn practise_from(tab: &mut Tab<Game>, moves: usize) -> Vec<String> {
    let mut game = tab.game().clone();
    game.seek(moves);
    tab.run(Command::Practise(game.so_far()))
}

#[test]
fn whatever_else_is_opened_goes_beside_the_players_own_game() {
    let ways: [fn() -> Command<Game>; 3] = [
        || Command::OpenLink(link_after(30)),
        || Command::Import(data("generated-4x4-utf8.vrs").into()),
        || Command::Import(link_after(30).into()),
    ];
    for open in ways {
        let mut tab = Machine::new().tab();
        tab.play(20);
        let own = tab.saved().clone();
        assert_eq!(tab.run(open()), ["GameChanged"]);
        tab.play(3);
        practise_from(&mut tab, 2);
        assert_eq!(
            (
                &tab.saved().meta.origin,
                tab.slot(),
                tab.game().line().len()
            ),
            (&Origin::Practice, &Slot::Beside, 2)
        );
        assert!(tab.game().is_assisted());
        tab.play(3);
        tab.run(Command::GoHome);
        assert_eq!(*tab.saved(), own);
        tab.run(Command::NewGame);
        assert_eq!(tab.game().rules(), Rules::default());
    }
}

#[test]
fn an_earlier_game_takes_the_players_slot_only_if_nothing_is_in_it() {
    let mut tab = Machine::new().tab();
    tab.play(5);
    let first = tab.id();
    assert_eq!(tab.run(Command::NewGame), ["GameChanged", "Archived"]);
    tab.run(Command::Resume(first));
    assert!(tab.slot().is_own() && tab.id() == first);
    tab.run(Command::NewGame);
    tab.play(5);
    let second = tab.id();
    tab.run(Command::Resume(first));
    tab.play(40);
    assert_eq!(
        (tab.slot(), tab.best()),
        (&Slot::Beside, tab.game().score())
    );
    tab.run(Command::GoHome);
    assert_eq!(tab.id(), second);
    assert_eq!(
        tab.run(Command::Resume(7777)),
        ["That game is no longer stored."]
    );
}

#[test]
fn import_game_takes_the_players_place_and_that_can_be_taken_back() {
    for code in ["1100000000000000", "110000000"] {
        let mut tab = Machine::new().tab();
        assert_eq!(
            tab.run(Command::ImportInPlace(code.into())),
            ["GameChanged"]
        );
        tab.run(Command::Choose(Rules::default().into()));
        tab.run(Command::NewGame);
        tab.play(5);
        let own = tab.saved().clone();
        assert_eq!(
            tab.run(Command::ImportInPlace(code.into())),
            ["GameChanged", "Archived"]
        );
        assert!(tab.slot().is_own() && tab.saved().meta.origin == Origin::Imported);
        assert_eq!(tab.run(Command::BringBack), ["GameChanged"]);
        assert_eq!(*tab.saved(), own);
    }
}

#[test]
fn a_finished_game_can_be_brought_back_to_be_undone() {
    let mut tab = Machine::new().tab();
    assert_eq!(tab.finish(), ["Ended"]);
    assert_eq!(tab.run(Command::NewGame), ["GameChanged", "Archived"]);
    tab.run(Command::BringBack);
    assert_eq!(tab.undo(), ["Played"]);
}

#[test]
fn two_links_in_two_tabs_stay_two_games() {
    let machine = Machine::new();
    let [mut one, mut other] = [machine.tab(), machine.tab()];
    one.run(Command::OpenLink(link_after(10)));
    other.run(Command::OpenLink(link_after(20)));
    one.run(Command::Refresh);
    for _ in 0..2 {
        one.play(1);
        other.play(1);
    }
    assert_eq!(
        (
            one.game().moves(),
            other.game().moves(),
            one.history().len()
        ),
        (12, 22, 2)
    );
}

#[test]
fn a_link_is_closed_by_leaving_it_and_not_by_another_link() {
    let mut tab = Machine::new().tab();
    assert!(tab.run(Command::OpenLink("#".into())).is_empty());
    tab.run(Command::OpenLink(link_after(10)));
    assert_eq!(tab.run(Command::OpenLink(link_after(20))), ["GameChanged"]);
    assert_eq!(practise_from(&mut tab, 5), ["GameChanged", "LinkClosed"]);
    tab.run(Command::OpenLink(link_after(10)));
    assert_eq!(
        tab.run(Command::OpenLink(String::new())),
        ["GameChanged", "LinkClosed"]
    );
    assert!(
        tab.run(Command::OpenLink("#g1.cut".into()))[0]
            .starts_with("The link could not be opened. The game is cut")
    );
}

#[test]
fn a_reloaded_tab_stays_on_its_own_game_and_a_new_tab_starts_where_the_last_was() {
    let machine = Machine::new();
    let [mut one, mut other] = [machine.tab(), machine.tab()];
    let own = one.id();
    other.open_daily();
    assert_eq!(machine.tab().slot(), &Slot::Daily);
    one.reload();
    other.reload();
    assert_eq!((one.id(), other.slot()), (own, &Slot::Daily));

    one.import("1100");
    one.play(1);
    let imported = one.saved().clone();
    other.import("2200");
    one.reload();
    assert_eq!((one.saved(), machine.tab().id()), (&imported, own));

    // A link comes back by the address, and an import that was never played is not kept.
    one.run(Command::OpenLink(link_after(3)));
    for mut tab in [one, other] {
        tab.reload();
        assert_eq!(tab.id(), own);
    }
}

#[test]
fn the_same_import_is_listed_once_until_it_is_played_on() {
    let mut tab = Machine::new().tab();
    for _ in 0..2 {
        tab.import(&data("generated-4x4-utf8.vrs"));
        practise_from(&mut tab, 69);
    }
    assert_eq!(
        (
            tab.history().len(),
            tally(&tab, ScoreCategory::Unaided),
            tally(&tab, ScoreCategory::Assisted)
        ),
        (2, (0, 0), (0, 0))
    );
    tab.import(&data("generated-4x4-utf8.vrs"));
    tab.undo();
    tab.run(Command::Play(tilecade_app::g2048::save::Action::Redo));
    tab.import(&data("generated-4x4-utf8.vrs"));
    assert_eq!((tab.history().len(), tab.game().is_assisted()), (3, false));
    for _ in 0..2 {
        tab.import("1100");
        assert_eq!(tab.game().moves(), 0);
        tab.play(1);
    }
}

#[test]
fn an_import_sets_no_best() {
    let mut friend = Machine::new().tab();
    friend.play(40);
    for command in [Command::Import, Command::ImportInPlace] {
        let mut tab = Machine::new().tab();
        tab.run(command(vrs::write(friend.game()).unwrap().into()));
        tab.play(5);
        tab.undo();
        assert_eq!(
            [ScoreCategory::Unaided, ScoreCategory::Assisted]
                .map(|score_category| tab.best_of(TENTH().into(), score_category)),
            [0, 0]
        );
    }
}

#[test]
fn an_assisted_game_counts_apart_and_remembers_its_help() {
    let mut tab = Machine::new().open::<Game>("board=aa00000000000000");
    assert_eq!(
        tab.run(Command::TakeHelp(Help::Autoplay)),
        ["BecameAssisted"]
    );
    assert!(
        tab.run(Command::TakeHelp(Help::Warning)).is_empty()
            && tab.run(Command::TakeHelp(Help::Warning)).is_empty()
    );
    assert_eq!(tab.play(1), ["Won"]);
    tab.undo();
    tab.run(Command::TakeHelp(Help::Hint));
    assert_eq!(tab.finish(), ["Ended"]);
    tab.reload();
    assert_eq!(
        tab.saved().meta.help,
        [Help::Autoplay, Help::Warning, Help::Undo, Help::Hint]
    );
    assert_eq!(
        (
            tally(&tab, ScoreCategory::Unaided),
            tally(&tab, ScoreCategory::Assisted)
        ),
        ((0, 0), (1, 1))
    );
    assert_eq!(
        (
            tab.best(),
            tab.best_of(Rules::default().into(), ScoreCategory::Unaided)
        ),
        (tab.game().score(), 0)
    );
}

#[test]
fn a_win_counts_though_the_game_is_not_played_out() {
    let mut tab = Machine::new().open::<Game>("board=aa00000000000000");
    tab.play(1);
    tab.run(Command::NewGame);
    assert_eq!(tally(&tab, ScoreCategory::Unaided), (0, 1));
}

#[test]
fn statistics_give_the_average_and_each_top_tile() {
    let (machine, mut games) = (Machine::new(), Vec::new());
    let mut tab = machine.open::<Game>("rows=3 cols=3");
    for _ in 0..6 {
        machine.wait(1);
        tab.finish();
        games.push((
            tab.game().score(),
            tab.game().board().top_tile().unwrap().value(),
        ));
        tab.run(Command::NewGame);
    }
    let history = tab.history();
    let statistics = Statistics::of(&history, ScoreCategory::Unaided);
    assert_eq!(
        statistics
            .finished
            .iter()
            .map(|game| (game.score, game.peak))
            .collect::<Vec<_>>(),
        games
    );
    assert_eq!(
        statistics.average(),
        Some((games.iter().map(|game| game.0).sum::<u64>() as f64 / 6.0).round() as u64)
    );
    let times = |tile| (tile, games.iter().filter(|game| game.1 == tile).count());
    let expected: Vec<_> = [128, 64, 32, 16, 8]
        .map(times)
        .into_iter()
        .filter(|(_, times)| *times > 0)
        .collect();
    assert_eq!(statistics.peaks().take(9).collect::<Vec<_>>(), expected);
    assert_eq!(
        Statistics::of(&history, ScoreCategory::Assisted).average(),
        None
    );
}

#[test]
fn only_an_unaided_game_that_is_under_way_has_much_at_stake() {
    let mut tab = Machine::new().tab();
    tab.play(9);
    assert!(!tab.saved().has_much_at_stake());
    tab.play(1);
    assert!(tab.saved().has_much_at_stake());
    tab.undo();
    tab.play(5);
    assert!(!tab.saved().has_much_at_stake());
    tab.run(Command::OpenLink(link_after(30)));
    assert!(!tab.saved().has_much_at_stake());
}

#[test]
fn a_game_can_be_deleted_and_that_undone() {
    let mut tab = Machine::new().tab();
    let mut ids = Vec::new();
    for command in [Command::NewGame, Command::Choose(TENTH().into())] {
        tab.play(5);
        ids.push(tab.id());
        tab.run(command);
    }
    tab.play(5);
    let history = tab.history();
    assert_eq!(
        tab.run(Command::Delete(tab.id())),
        ["The game on the board cannot be deleted."]
    );
    for &id in &ids {
        assert_eq!(tab.run(Command::Delete(id)), ["Deleted"]);
        assert!(tab.history().len() == 2 && tab.find(id).is_err());
        assert_eq!(tab.run(Command::UndeleteSince(0)), ["Undeleted"]);
        assert_eq!(tab.history(), history);
    }
    tab.run(Command::Choose(Rules::default().into()));
    assert_eq!(tab.id(), ids[1]);
}

#[test]
fn a_game_is_dated_by_its_first_move() {
    let machine = Machine::new();
    let mut tab = machine.tab();
    let dealt = tab.saved().meta.started;
    for _ in 0..2 {
        machine.wait(90 * DAY);
        tab.play(1);
    }
    assert_eq!(machine.tab().history()[0].meta.started, dealt + 90 * DAY);
}

#[test]
fn the_original_games_save_becomes_the_players_own_when_they_ask() {
    let rules = Rules {
        size: Size::new(3, 3).unwrap(),
        fours: Fours::Tenth,
    };
    for game in [Some(Game::new(rules, Seed(1))), None] {
        let mut tab = Machine::new().tab();
        assert!(tab.may_inherit());
        tab.run(Command::Inherit(Some(OriginalSave {
            game: game.clone(),
            variant: rules.into(),
            best: 900,
        })));
        assert_eq!(
            (tab.game().rules(), tab.best(), &tab.saved().meta.origin),
            (rules, 900, &Origin::Own)
        );
        assert!(!tab.may_inherit() && game.is_none_or(|game| game == *tab.game()));
    }
    let mut tab = Machine::new().tab();
    assert_eq!(tab.run(Command::Inherit(None)), ["Refreshed"]);
    assert!(!tab.may_inherit());
}

#[test]
fn a_puzzle_and_a_practice_game_keep_their_origin_across_a_reload() {
    let mut puzzle = Machine::new().open::<Game>("board=5440000000000000 goal=2048");
    let mut practice = Machine::new().tab();
    practice.play(5);
    practise_from(&mut practice, 2);
    for (tab, origin) in [
        (&mut puzzle, Origin::Puzzle),
        (&mut practice, Origin::Practice),
    ] {
        tab.play(1);
        tab.reload();
        assert_eq!(tab.saved().meta.origin, origin);
    }
}

#[test]
fn a_pages_position_is_dealt_once_but_its_puzzle_each_time() {
    for (attributes, tiles) in [
        ("board=5440000000000000", 2),
        ("board=5440000000000000 goal=64", 3),
    ] {
        let mut tab = Machine::new().open::<Game>(attributes);
        tab.run(Command::NewGameWith(Seed(1)));
        assert_eq!(tab.game().board().tiles().count(), tiles, "{attributes}");
    }
}

#[test]
fn only_an_import_tells_of_an_earlier_copy_that_was_played_on() {
    let link = link_after(5);
    let mut tab = Machine::new().tab();
    tab.import(&link);
    let game = tab.game().clone();
    tab.play(1);
    assert!(tab.import(&link).contains(&"PlayedOnBefore".into()));
    tab.run(Command::Practise(game.clone()));
    tab.play(1);
    assert_eq!(tab.run(Command::Practise(game)), ["GameChanged"]);
}
