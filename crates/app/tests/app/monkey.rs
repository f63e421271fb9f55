//! A seeded player who sends any message at any time, in two tabs, with a database and a coach that are late or fail.
//! After each, what the effects have drawn must be the game, and what is said must be true.
//!
//! `PROPTEST_CASES` asks for a longer run.

use crate::browser::{Browser, take};
use crate::machine::{DAY, Machine};
use crate::player::Player;
use crate::snake_player::Snake;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;
use tilecade::g2048::modes::power_ups::Effect as TileChange;
use tilecade::g2048::{Board, Change, Tile};
use tilecade::{Cell, Direction};
use tilecade_app::app::controller::Controller;
use tilecade_app::app::effect::{Effect, PageEvent};
use tilecade_app::app::gamepad::PadPress;
use tilecade_app::app::input::Input;
use tilecade_app::app::message::{Call, Message, PageMessage};
use tilecade_app::app::page::Device;
use tilecade_app::app::panels::message::{HistoryMessage, PanelMessage};
use tilecade_app::app::panels::screen::Body;
use tilecade_app::app::playable::Playable;
use tilecade_app::g2048::effect::Effect2048;
use tilecade_app::g2048::message::{
    CallId, EditorMessage, Input2048, Message2048, PanelMessage2048, QuizMessage, ReviewMessage,
};
use tilecade_app::g2048::modes::race::GENTLE;
use tilecade_app::session::Opponent;
use tilecade_app::snake::message::{SnakeEffect, SnakeInput, SnakeMessage};
use tilecade_words::Text;

/// One step of the monkey: two numbers that choose what it does.
type Step = (usize, usize);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec((0..1000_usize, 0..1000_usize), 0..400)
}

fn config() -> ProptestConfig {
    let mut config = ProptestConfig {
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = 200;
        config.rng_seed = RngSeed::Fixed(1);
    }
    config
}

fn pick<T, const COUNT: usize>(choices: [T; COUNT], luck: usize) -> T {
    choices.into_iter().nth(luck % COUNT).unwrap()
}

/// Does something that any game has.
fn act<G: Playable, C: Controller<G>>(tab: &mut Browser<G, C>, (kind, luck): Step) {
    match kind % 20 {
        0..6 => _ = tab.steer(pick(Direction::ALL, luck)),
        6 if luck.is_multiple_of(3) => {
            use PadPress::*;
            let press = pick([Confirm, Back, Undo, Redo, NewGame, Menu], luck / 3);
            tab.send(Message::Pad(press));
        }
        6 | 7 => {
            _ = tab.hold(
                pick(["escape", "enter", " ", "ctrl+z", "ctrl+y", "r", "b"], luck),
                luck % 2,
            )
        }
        8 | 9 => _ = tab.press(any_input(luck)),
        10..13 => {
            let message = any_panel_message(tab, luck);
            tab.panel(message);
        }
        13 => {
            if let Some(&text) = tab.notices().last() {
                tab.send(pick(
                    [Message::NoticePressed(text), Message::NoticeClosed(text)],
                    luck,
                ));
            }
        }
        14 => {
            let record = tab.game().write_so_far();
            let calls = [
                Call::OpenLink(record.clone()),
                Call::Race(record),
                Call::OpenLink("?".into()),
            ];
            let _ = tab.try_send(Message::Call(pick(calls, luck)));
        }
        15 => {
            let backup = tab.downloads().pop().map(|(_, file)| file);
            let texts = [
                b"test".to_vec(),
                tab.game().write().into_bytes(),
                backup.unwrap_or_default(),
            ];
            tab.send(Message::Received(Ok(pick(texts, luck))));
        }
        16 => tab.page(pick(
            [
                PageMessage::Hidden,
                PageMessage::Left,
                PageMessage::LanguageLoaded,
            ],
            luck,
        )),
        17 => {
            tab.machine.wait(pick([100, 1000, 100_000, DAY / 8], luck));
            tab.send(Message::Minute);
        }
        18 => tab.is_database_slow = luck % 3 == 0,
        _ => tab.settle(),
    }
}

fn any_input<Own>(luck: usize) -> Input<Own> {
    use Input::*;
    let inputs = [
        NewGame,
        BringBack,
        Finish,
        FinishNow,
        Replay,
        Leave,
        Menu,
        Choices,
        History,
        Share,
        Files,
        Daily,
        PlayToday,
        PlayYesterday,
        ShareDaily,
        Calendar,
    ];
    pick(inputs, luck)
}

fn any_panel_message<G: Playable, C: Controller<G>>(
    tab: &Browser<G, C>,
    luck: usize,
) -> PanelMessage {
    use PanelMessage::*;
    match tab.screen().panel.map(|panel| panel.body) {
        Some(Body::Choices(mut groups)) if luck.is_multiple_of(2) => {
            let mut group = groups.swap_remove(luck / 2 % groups.len());
            // The first few sizes are small, which the coach is quick on.
            let value = group
                .choices
                .swap_remove(luck / 16 % group.choices.len().min(3))
                .value;
            if group.name == "size" {
                Play
            } else {
                Tick {
                    field: group.field,
                    value,
                }
            }
        }
        Some(Body::History(Some(history))) if !history.rows.is_empty() => {
            use HistoryMessage::*;
            let id = history.rows[luck / 8 % history.rows.len()].id;
            History(pick(
                [
                    Continue(id),
                    Replay(id),
                    Share(id),
                    Delete(id),
                    Undelete,
                    More,
                ],
                luck,
            ))
        }
        _ => pick(
            [
                Up,
                Back,
                Close,
                Challenge,
                Play,
                Play,
                PlayDay(crate::machine::first_day().plus((luck / 32 % 9) as i32)),
                TurnCalendar(1),
                MakeBackup,
                Accept,
                Accept,
            ],
            luck / 2,
        ),
    }
}

/// What the page has been told.
#[derive(Default)]
struct Told {
    depth: usize,
    is_open: bool,
}

/// Checks what holds in any game.
fn check<G: Playable, C: Controller<G>>(tab: &mut Browser<G, C>, told: &mut Told) {
    for event in tab.events() {
        match event {
            PageEvent::PanelDepth(depth) => told.depth = depth,
            PageEvent::Panel { is_open } => {
                assert_ne!(is_open, told.is_open);
                told.is_open = is_open;
            }
            _ => {}
        }
    }
    let screen = tab.screen();
    assert_eq!([told.is_open, told.depth > 0], [screen.panel.is_some(); 2]);
    if let Some(Body::Own(_)) = screen.panel.map(|panel| panel.body) {
        assert!(screen.own_panel.is_some(), "a panel has nothing to show");
    }
    let notices = tab.notices();
    assert!(!notices.contains(&Text::FinishQuestion) || tab.session().saved().may_finish_race());
}

fn any_2048_message(luck: usize) -> PanelMessage2048 {
    use ReviewMessage::*;
    let cell = Cell::new((luck / 7 % 4) as u8, (luck / 28 % 4) as u8);
    let review = [
        GoTo(luck / 40),
        Back,
        Forward,
        LastMistake,
        NextMistake,
        TogglePlayback,
        Frame(luck as f64),
        ToggleGrading,
        Explore,
        ExploreAnyway,
        PlayOn,
        Share,
        ShowStage(Some(luck / 100)),
        ShowStage(None),
        TurningPoint,
    ];
    let editor = [
        EditorMessage::Paint(cell),
        EditorMessage::Goal("64".into()),
        EditorMessage::Clear,
        EditorMessage::Analyse,
        EditorMessage::Play,
    ];
    let quiz = [QuizMessage::Reveal, QuizMessage::Next];
    let messages = [
        PanelMessage2048::Review(pick(review, luck / 9)),
        PanelMessage2048::Editor(pick(editor, luck / 9)),
        PanelMessage2048::Quiz(pick(quiz, luck / 9)),
        PanelMessage2048::LearnFromMistakes,
        PanelMessage2048::PlayStage,
        PanelMessage2048::NextStep,
        PanelMessage2048::Endgame(luck / 18),
        PanelMessage2048::GradeMoves(luck / 9 % 3 < 2),
        PanelMessage2048::Race(pick([GENTLE, Opponent::OwnBest], luck / 9)),
    ];
    pick(messages, luck)
}

/// A tab of 2048, with the board that its effects have drawn, and the page's calls that are not yet settled.
struct Tab2048 {
    player: Player,
    told: Told,
    drawn: Board,
    calls: Vec<u32>,
}

impl Tab2048 {
    fn act(&mut self, (kind, luck): Step, number: u32) {
        let player = &mut self.player;
        match kind / 20 % 10 {
            0..5 => act(player, (kind, luck)),
            5 => _ = player.press_own(Input2048::VARIANTS[luck % Input2048::VARIANTS.len()]),
            6 => player.own_panel(any_2048_message(luck)),
            7 if luck % 8 == 0 => player.fail(Text::CoachOffline),
            7 => _ = player.answer_once(),
            8 => {
                let cell = Cell::new((luck / 4 % 3) as u8, (luck / 12 % 3) as u8);
                let messages = [
                    Message2048::AutoplayDue,
                    Message2048::RivalDue,
                    Message2048::Picked(cell),
                ];
                player.own(pick(messages, luck));
            }
            _ if luck % 4 == 0 => {
                self.calls.push(number);
                let calls = [Message2048::HintWanted, Message2048::ReviewWanted];
                player.own(pick(calls, luck / 4)(CallId(number)));
            }
            _ if luck % 4 == 1 => player.set("warn", pick(["on", "off"], luck / 4)),
            _ => _ = player.play(luck % 8),
        }
    }

    fn check(&mut self) {
        check(&mut self.player, &mut self.told);
        for effect in take!(self.player, Effect::Own(effect) => effect) {
            match effect {
                Effect2048::Deal(board) | Effect2048::Show(board) => self.drawn = board,
                Effect2048::Play(change) => play(&change, &mut self.drawn),
                Effect2048::TakeBack(change) => take_back(&change, &mut self.drawn),
                Effect2048::GiveHint(call, ..)
                | Effect2048::GiveReview(call, _)
                | Effect2048::Refuse(call, _) => {
                    let index = self.calls.iter().position(|&id| id == call.0);
                    self.calls.remove(index.expect("a call is settled once"));
                }
                question @ Effect2048::AskCoach(..) => {
                    self.player.effects.push(Effect::Own(question))
                }
                _ => {}
            }
        }
        let screen = self.player.screen().game;
        let notices = self.player.notices();
        let board = screen.game.board();
        assert_eq!(self.drawn, *board);
        let is_picking = screen.strip.tray.is_some_and(|tray| tray.picker.is_some());
        assert!(is_picking || !notices.contains(&Text::AsksForTiles));
        assert!(screen.marks.is_some() || !notices.contains(&Text::BlunderWarning));
        if let Some(marks) = screen.marks {
            assert!(
                screen.game.is_assisted(),
                "advice is shown in an unmarked game"
            );
            for way in Direction::ALL {
                assert_eq!(
                    marks.advice.on(way).is_some(),
                    board.after_slide(way).is_some()
                );
            }
        }
    }
}

fn swap(one: Cell, other: Cell, board: &mut Board) {
    let first = board.get(one);
    board.set(one, board.get(other));
    board.set(other, first);
}

fn play(change: &TileChange, board: &mut Board) {
    match change {
        TileChange::Swapped(one, other) => swap(*one, *other, board),
        TileChange::Cleared(_, cells) => cells.iter().for_each(|&cell| board.set(cell, None)),
        TileChange::Moved(diff) => {
            for &change in &diff.changes {
                match change {
                    Change::Slid { from, to } => swap(from, to, board),
                    Change::Spawned { cell, tile } => board.set(cell, Some(tile)),
                    Change::Merged { from, to, tile } => {
                        board.set(from, None);
                        board.set(to, Some(tile));
                    }
                }
            }
        }
    }
}

fn take_back(change: &TileChange, board: &mut Board) {
    match change {
        TileChange::Swapped(one, other) => swap(*one, *other, board),
        TileChange::Cleared(tile, cells) => {
            cells.iter().for_each(|&cell| board.set(cell, Some(*tile)))
        }
        TileChange::Moved(diff) => {
            for &change in diff.changes.iter().rev() {
                match change {
                    Change::Slid { from, to } => swap(from, to, board),
                    Change::Spawned { cell, .. } => board.set(cell, None),
                    Change::Merged { from, to, tile } => {
                        board.set(from, Tile::from_exponent(tile.exponent() - 1));
                        board.set(to, board.get(from));
                    }
                }
            }
        }
    }
}

/// Follows Snake's effects as the field and the element's `state` do.
fn check_body(snake: &mut Snake, body: &mut Vec<Cell>) {
    let effects = take!(snake, Effect::Own(effect) => effect);
    let game = snake.game();
    // Each `Show` drew the game as it then was, which only the last can be checked against.
    let is_redrawn = effects.contains(&SnakeEffect::Show);
    for effect in effects {
        if let SnakeEffect::Tick { player, .. } = effect {
            body.insert(0, player.head);
            body.truncate(body.len() - usize::from(player.vacated.is_some()));
        }
    }
    if is_redrawn {
        *body = game.body().collect();
    }
    assert!(game.body().eq(body.iter().copied()));
    let screen = snake.screen();
    assert!(
        screen.panel.is_none() || !screen.game.hud.is_running,
        "it runs behind a panel"
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn whatever_is_sent_to_2048(steps in steps(), mode in 0..4_usize) {
        let machine = Machine::new();
        let mode = pick(["", "mode=power-ups", "mode=sprint goal=128", "board=544000000 goal=64"], mode);
        let mut tabs = [(); 2].map(|()| {
            let player = Player::on(&machine, &format!("rows=3 cols=3 {mode}"));
            Tab2048 { drawn: *player.game().board(), player, told: Told::default(), calls: Vec::new() }
        });
        for (number, step) in (0..).zip(steps) {
            let tab = &mut tabs[usize::from(step.0 >= 900)];
            tab.act(step, number);
            tab.check();
        }
        for tab in &mut tabs {
            tab.player.own(Message2048::Interrupted);
            tab.player.is_database_slow = false;
            tab.player.send(Message::Call(Call::ClosePanels(0)));
            tab.player.answer();
            tab.check();
            prop_assert!(tab.calls.is_empty(), "a call waits for ever");
            prop_assert!(!tab.player.screen().frame.is_busy);
        }
    }

    #[test]
    fn whatever_is_sent_to_snake(steps in steps()) {
        let machine = Machine::new();
        let mut tabs = [(); 2].map(|()| {
            let snake = Snake::mount(&machine, machine.platform(), "rows=9 cols=10", Device::default(), ());
            (snake, Told::default(), Vec::new())
        });
        let mut time = 0.0;
        for (kind, luck) in steps {
            let (snake, told, body) = &mut tabs[usize::from(kind >= 900)];
            time += luck as f64;
            // A modal panel keeps the keys and the swipes from the game.
            let is_for_the_board = kind % 20 < 8;
            match kind / 20 % 5 {
                0..3 if is_for_the_board && snake.title().is_some() => {}
                0..3 => act(snake, (kind, luck)),
                3 => _ = snake.send(Message::Own(SnakeMessage::Frame(time))),
                _ if luck % 4 == 0 => _ = snake.press_own(SnakeInput::VARIANTS[luck / 4 % 3]),
                _ => _ = snake.send(Message::Own(pick([SnakeMessage::Step, SnakeMessage::Seek(luck / 50)], luck))),
            }
            check(snake, told);
            check_body(snake, body);
        }
    }
}
