//! My games.

use crate::player::Player;
use tilecade_app::app::effect::Focus;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::Message;
use tilecade_app::app::panels::history::HistoryScreen;
use tilecade_app::app::panels::message::{HistoryMessage, PanelMessage};
use tilecade_app::app::panels::screen::Body;
use tilecade_app::g2048::save::Action;
use tilecade_app::session::{Command, Game as _};
use tilecade_words::Text;

fn history(player: &Player) -> HistoryScreen {
    match player.body() {
        Body::History(Some(history)) => history,
        _ => panic!("My games is not in front, or has not been read"),
    }
}

fn press(player: &mut Player, message: HistoryMessage) {
    player.panel(PanelMessage::History(message));
}

/// With that many games of three moves, and My games open.
fn with_games(count: usize) -> Player {
    let mut player = Player::new("");
    for _ in 0..count {
        player.machine.wait(1000);
        player.play(3);
        player.call(Command::NewGame);
    }
    player.reload();
    player.press(Input::History);
    player.effects.clear();
    player
}

#[test]
fn it_lists_games_with_statistics_and_goes_on_with_an_unfinished_one() {
    let mut player = Player::new("");
    player.press(Input::History);
    assert!(history(&player).rows.is_empty() && history(&player).first_tiles.is_empty());
    let mut games = Vec::new();
    for moves in [usize::MAX, usize::MAX, 12] {
        player.machine.wait(1000);
        games.insert(0, player.play(moves));
        player.call(Command::NewGame);
    }
    player.press(Input::History);
    let screen = history(&player);
    assert_eq!(screen.rows.len(), 3);
    for (row, game) in screen.rows.iter().zip(&games) {
        assert_eq!(
            (row.top_tile, row.may_continue),
            (Some(game.progress().peak), !game.is_over())
        );
        assert_eq!(row.result.to_string(), format!("Score {}", game.score()));
        assert!(
            row.details
                .to_string()
                .ends_with(&format!(" · {} moves", game.moves()))
        );
    }
    let scores = [games[2].score(), games[1].score()];
    let [totals] = &screen.totals[..] else {
        panic!()
    };
    assert_eq!(
        (totals.finished, totals.wins, totals.is_assisted),
        (2, 0, false)
    );
    assert_eq!(
        totals.average.to_string(),
        ((scores[0] + scores[1]) / 2).to_string()
    );
    let chart = totals.chart.as_ref().unwrap();
    assert_eq!(
        (&chart.points[..], chart.top),
        (&scores[..], scores[0].max(scores[1]))
    );
    assert_eq!(
        totals.top_tiles.iter().map(|it| it.percent).sum::<u64>(),
        100
    );
    let peak = games.iter().map(|game| game.progress().peak).max().unwrap();
    let shelf: Vec<_> = screen
        .first_tiles
        .iter()
        .map(|it| (it.tile, it.time.is_some()))
        .collect();
    assert_eq!(
        shelf,
        [64, 128, 256, 512, 1024, 2048].map(|tile| (tile, tile <= peak))
    );
    press(&mut player, HistoryMessage::Continue(screen.rows[0].id));
    assert_eq!((player.game(), player.title()), (&games[0], None));
}

#[test]
fn the_list_starts_short_and_grows_and_the_focus_goes_to_the_new_rows() {
    let mut player = with_games(25);
    for (rows, has_more) in [(4, true), (24, true), (25, false)] {
        assert_eq!(
            (history(&player).rows.len(), history(&player).has_more),
            (rows, has_more)
        );
        press(&mut player, HistoryMessage::More);
    }
    assert_eq!(
        player.focuses()[..2],
        [Focus::HistoryRow(4), Focus::HistoryRow(24)]
    );
    assert!(!history(&with_games(4)).has_more);
}

#[test]
fn it_lists_the_rules_on_the_screen_first_and_any_others_on_request() {
    let mut player = with_games(1);
    player.configure("rows=3 cols=3 mode=sprint goal=128");
    player.press(Input::History);
    assert_eq!(
        history(&player).category,
        "4x4-50",
        "these rules have no game yet"
    );
    player.panel(PanelMessage::Close);
    player.play(1);
    player.press(Input::History);
    let screen = history(&player);
    let mut names: Vec<_> = screen
        .categories
        .iter()
        .map(|(_, it)| it.to_string())
        .collect();
    names.sort();
    assert_eq!(names, ["4×4", "Sprint, Goal 128, 3×3"]);
    assert_eq!((screen.rows.len(), screen.rows[0].may_delete), (1, false));
    press(&mut player, HistoryMessage::Filter("4x4-50".into()));
    assert!(history(&player).rows[0].may_delete);
}

#[test]
fn assisted_games_are_kept_apart_and_a_deletion_can_be_undone() {
    let mut player = Player::new("");
    player.play(3);
    player.call(Command::Play(Action::Undo));
    player.finish();
    player.call(Command::NewGame);
    player.press(Input::History);
    let screen = history(&player);
    let [totals] = &screen.totals[..] else {
        panic!()
    };
    assert!(totals.is_assisted && totals.chart.is_none());
    press(&mut player, HistoryMessage::Delete(screen.rows[0].id));
    assert_eq!(
        (history(&player).rows.len(), history(&player).deleted),
        (0, 1)
    );
    assert_eq!(player.focuses().last(), Some(&Focus::Undelete));
    press(&mut player, HistoryMessage::Undelete);
    assert!(
        history(&player).rows[0]
            .details
            .to_string()
            .ends_with("Assisted: Undo")
    );
    assert_eq!(history(&player).deleted, 0);
}

#[test]
fn undo_outlives_a_look_at_share_and_reaches_no_earlier_visit() {
    let mut player = with_games(3);
    let ids: Vec<u64> = history(&player).rows.iter().map(|row| row.id).collect();
    press(&mut player, HistoryMessage::Delete(ids[0]));
    player.panel(PanelMessage::Close);
    player.press(Input::History);
    press(&mut player, HistoryMessage::Delete(ids[1]));
    press(&mut player, HistoryMessage::Share(ids[2]));
    player.panel(PanelMessage::Up);
    press(&mut player, HistoryMessage::Undelete);
    assert_eq!(history(&player).rows.len(), 2);
}

#[test]
fn a_game_is_replayed_once_it_has_been_read_unless_the_player_has_gone_on() {
    for has_gone_on in [false, true] {
        let mut player = with_games(2);
        let id = history(&player).rows[1].id;
        player.is_database_slow = true;
        press(&mut player, HistoryMessage::Replay(id));
        assert_eq!(player.title(), Some(Text::PanelHistory));
        if has_gone_on {
            player.press(Input::Help);
        }
        player.settle();
        let title = if has_gone_on {
            Text::PanelHelp
        } else {
            Text::PanelReview
        };
        assert_eq!(player.title(), Some(title));
    }
}

#[test]
fn it_follows_another_tab_and_says_when_a_game_has_gone() {
    let mut player = with_games(1);
    let id = history(&player).rows[0].id;
    let mut other = Player::on(&player.machine, "");
    other.call(Command::Delete(id));
    player.settle();
    assert!(history(&player).rows.is_empty());
    press(&mut player, HistoryMessage::Share(id));
    assert!(player.status().starts_with("Error: "));
}

#[test]
fn the_average_and_the_shares_of_the_top_tiles_are_rounded_to_the_nearest() {
    let mut player = Player::new("rows=2 cols=2");
    let mut games = Vec::new();
    for _ in 0..7 {
        games.push(player.finish().progress());
        player.call(Command::NewGame);
    }
    player.press(Input::History);
    let totals = history(&player).totals.remove(0);
    let scores: Vec<u64> = games.iter().map(|game| game.score).collect();
    let average = (scores.iter().sum::<u64>() as f64 / 7.0).round();
    assert_eq!(totals.average.to_string(), average.to_string());
    for top in totals.top_tiles {
        let times = games.iter().filter(|game| game.peak == top.tile).count();
        assert_eq!(top.percent, (100.0 * times as f64 / 7.0).round() as u64);
    }
}

#[test]
fn a_deletion_that_a_full_database_refuses_is_told_of() {
    let mut player = with_games(2);
    player.panel(PanelMessage::Close);
    player.machine.disk().quota = Some(0);
    player.play(1);
    player.press(Input::History);
    player.send(Message::Stored);
    assert_eq!(player.status(), "");
    let id = history(&player).rows[1].id;
    press(&mut player, HistoryMessage::Delete(id));
    assert!(player.status().starts_with("Error: Storage is full"));
}
