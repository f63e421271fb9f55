//! The DOM layer, in a real browser.
#![cfg(target_arch = "wasm32")]

use js_sys::{Array, Reflect};
use tilecade::Seed;
use tilecade::g2048::{Fours, Game, Rules, Size};
use tilecade::web::{mount_snake, mount2048};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement};

wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen(inline_js = r#"
    export const press = (key) => !dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true }));
    export const listen = (target, name, listener) => target.addEventListener(name, listener);
    export const settle = (host) => host.shadowRoot.getAnimations().forEach((animation) => animation.finish());
    export const frame = () => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
    export const opacity = (canvas, x, y) =>
        canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data[3];
    export function box(element, board) {
        const [inner, outer] = [element, board].map((each) => each.getBoundingClientRect());
        return [inner.top - outer.top, inner.left - outer.left, inner.width].map(Math.round);
    }
"#)]
extern "C" {
    /// Returns whether the key was taken.
    fn press(key: &str) -> bool;
    fn listen(target: &HtmlElement, name: &str, listener: &JsValue);
    fn settle(host: &HtmlElement);
    /// Two frames, since the first may be the one that sizes the canvas.
    async fn frame();
    fn opacity(canvas: &Element, share_across: f64, share_down: f64) -> u8;
    #[wasm_bindgen(js_name = box)]
    fn top_left_width(element: &Element, board: &Element) -> Vec<i32>;
}

/// An element in the page, until the test ends.
struct Host(HtmlElement);

impl Host {
    fn new(attributes: &[(&str, &str)]) -> Self {
        let document = web_sys::window().unwrap().document().unwrap();
        let host: HtmlElement = document.create_element("div").unwrap().unchecked_into();
        host.style().set_property("width", "500px").unwrap();
        attributes
            .iter()
            .for_each(|(name, value)| host.set_attribute(name, value).unwrap());
        document.body().unwrap().append_child(&host).unwrap();
        host.scroll_into_view();
        Self(host)
    }

    fn all(&self, selector: &str) -> Vec<Element> {
        let list = self
            .0
            .shadow_root()
            .unwrap()
            .query_selector_all(selector)
            .unwrap();
        (0..)
            .map_while(|index| list.item(index))
            .map(JsCast::unchecked_into)
            .collect()
    }

    /// The 4×4 board as it is drawn, read from where the tiles are.
    fn drawn(&self) -> Vec<f64> {
        settle(&self.0);
        let mut cells = vec![0.0; 16];
        for tile in self.all("[part~=tile]:not([data-state=merging], [data-state=unspawned])") {
            let [top, left, width] = top_left_width(&tile, &self.all("[part=board]")[0])[..] else {
                panic!()
            };
            assert_eq!((top % 120, left % 120, width), (20, 20, 100));
            cells[(top / 120 * 4 + left / 120) as usize] +=
                tile.text_content().unwrap().parse::<f64>().unwrap();
        }
        cells
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.0.remove();
    }
}

fn field(state: &JsValue, name: &str) -> JsValue {
    Reflect::get(state, &name.into()).unwrap()
}

fn cells(state: &JsValue) -> Vec<f64> {
    Array::from(&field(state, "cells"))
        .iter()
        .map(|value| value.as_f64().unwrap())
        .collect()
}

#[wasm_bindgen_test]
fn the_tiles_follow_a_whole_game_and_its_undoing_with_no_new_elements() {
    let host = Host::new(&[("seed", "dom")]);
    let game = mount2048(&host.0).unwrap();
    let (opening, elements) = (host.drawn(), host.all(".tiles *"));
    for direction in ["left", "down", "right", "up"].iter().cycle() {
        game.play(&(*direction).into()).unwrap();
        assert_eq!(host.drawn(), cells(&game.state()));
        if field(&game.state(), "over") == true {
            break;
        }
    }
    while game.undo() {
        assert_eq!(host.drawn(), cells(&game.state()));
    }
    assert_eq!(host.drawn(), opening);
    assert_eq!(host.all(".tiles *"), elements);
}

#[wasm_bindgen_test]
fn a_tile_keeps_its_element_as_it_slides() {
    let host = Host::new(&[("board", "0007000000000000")]);
    let game = mount2048(&host.0).unwrap();
    let tile = host
        .all("[part~=tile]:not([data-state=merging], [data-state=unspawned])")
        .remove(0);
    game.play(&"left".into()).unwrap();
    assert_eq!(host.drawn()[0], 128.0);
    assert_eq!(
        top_left_width(&tile, &host.all("[part=board]")[0]),
        [20, 20, 100]
    );
}

#[wasm_bindgen_test]
fn the_busiest_move_has_elements_enough() {
    let host = Host::new(&[("board", "1111111111111111")]);
    let game = mount2048(&host.0).unwrap();
    assert!(game.play(&"left".into()).unwrap() && game.undo() && game.redo());
    assert_eq!(host.drawn(), cells(&game.state()));
}

#[wasm_bindgen_test]
fn keys_work_until_the_game_is_freed() {
    let host = Host::new(&[("keys", "page"), ("board", "0001000000000000")]);
    let game = mount2048(&host.0).unwrap();
    assert!(press("ArrowLeft") && !press("x"));
    assert_eq!(field(&game.state(), "moves"), 1);
    drop(game);
    assert!(!press("ArrowRight"));
}

#[wasm_bindgen_test]
fn a_listener_may_call_back_in() {
    let host = Host::new(&[("board", "aa34567812345678")]);
    let game = std::rc::Rc::new(mount2048(&host.0).unwrap());
    let restarter = game.clone();
    let restart = Closure::<dyn Fn()>::new(move || restarter.new_game(None));
    listen(&host.0, "game-over", restart.as_ref());
    game.play(&"left".into()).unwrap();
    assert_eq!(host.drawn().iter().filter(|&&value| value > 0.0).count(), 2);
}

#[wasm_bindgen_test]
fn a_bad_direction_throws_and_changes_nothing() {
    let host = Host::new(&[]);
    let game = mount2048(&host.0).unwrap();
    let message = field(
        &game.play(&"sideways".into()).unwrap_err().into(),
        "message",
    )
    .as_string()
    .unwrap();
    assert!(message.contains("“sideways” is not a direction"));
    let message = field(&game.play(&3.into()).unwrap_err().into(), "message");
    assert!(
        message
            .as_string()
            .unwrap()
            .contains("“3” is not a direction")
    );
    assert_eq!(field(&game.state(), "moves"), 0);
}

#[wasm_bindgen_test]
async fn the_drawn_snake_follows_its_state_until_it_fills_the_field() {
    let host = Host::new(&[
        ("rows", "2"),
        ("cols", "47"),
        ("walls", "wrap"),
        ("seed", "dom"),
    ]);
    let (game, mut ticks) = (mount_snake(&host.0).unwrap(), 0);
    while field(&game.state(), "status") != "won" {
        let pair = |pair: JsValue| {
            Array::from(&pair)
                .iter()
                .map(|index| index.as_f64().unwrap() as i32)
                .collect()
        };
        let mut body: Vec<Vec<i32>> = Array::from(&field(&game.state(), "body"))
            .iter()
            .map(pair)
            .collect();
        // Clockwise round the two rows, once the snake is going that way.
        let way = match (
            body[0][0],
            body[0][1],
            field(&game.state(), "heading")
                .as_string()
                .unwrap()
                .as_str(),
        ) {
            (0, 46, _) | (0, _, "left") => "down",
            (0, ..) => "right",
            (_, 0, _) => "up",
            _ => "left",
        };
        if ticks % 40 == 0 {
            frame().await;
            let is_painted = |cell: &Vec<i32>| {
                opacity(
                    &host.all("canvas")[0],
                    (f64::from(cell[1]) + 0.5) / 47.0,
                    (f64::from(cell[0]) + 0.5) / 2.0,
                ) > 200
            };
            let drawn: Vec<Vec<i32>> = (0..94)
                .map(|index| vec![index / 47, index % 47])
                .filter(is_painted)
                .collect();
            body.push(pair(field(&game.state(), "food")));
            body.sort();
            assert_eq!(drawn, body);
        }
        ticks += 1;
        game.turn(&way.into()).unwrap();
        assert!(game.step());
    }
    assert_eq!(field(&game.state(), "level"), 93);
}

#[wasm_bindgen_test]
fn the_attributes_choose_the_game_that_the_core_deals() {
    let host = Host::new(&[
        ("rows", "3"),
        ("cols", " 5 "),
        ("fours", "10"),
        ("seed", "a"),
    ]);
    let game = mount2048(&host.0).unwrap();
    let rules = Rules {
        size: Size::new(3, 5).unwrap(),
        fours: Fours::Tenth,
    };
    let dealt = Game::new(rules, Seed::from("a"));
    let dealt: Vec<f64> = dealt.board().values().map(|it| it as f64).collect();
    assert_eq!(cells(&game.state()), dealt);
    game.play(&"left".into()).unwrap();
    game.new_game(None);
    assert_eq!(cells(&game.state()), dealt);
}

#[wasm_bindgen_test]
fn a_bad_attribute_is_named_in_full_and_gets_its_default() {
    let problems = |host: &Host| host.all(".problems")[0].text_content().unwrap();
    for (name, value, cause) in [
        ("rows", "<b>", "“<b>” is not a whole number from 2 to 8."),
        ("fours", "20", "“20” is not one of: 50, 10."),
        ("board", "123", "but this has 3."),
        ("board", "12.4", "but this has “.”."),
        ("board", "0000", "The board has no tiles."),
        ("keys", "pgae", "is not one of: focus, page."),
        ("mode", "sprint", "It needs <game-2048>"),
        ("storage-key", "mine", "It needs <game-2048>"),
    ] {
        let host = Host::new(&[(name, value)]);
        let game = mount2048(&host.0).unwrap();
        assert!(problems(&host).starts_with(&format!("The {name} attribute was ignored.")));
        assert!(problems(&host).contains(cause), "{}", problems(&host));
        assert_eq!(cells(&game.state()).len(), 16);
    }
    for (name, value, cause) in [
        ("mode", "obstacles", "Obstacles need a field"),
        ("pace", "steady", "at least 4 wide"),
        ("fruit", "5", "no room for the snake"),
    ] {
        let host = Host::new(&[("rows", "2"), ("cols", "2"), (name, value)]);
        let game = mount_snake(&host.0).unwrap();
        assert!(problems(&host).contains(cause), "{}", problems(&host));
        assert_eq!(field(&game.state(), "cols"), 61);
    }
}

#[wasm_bindgen_test]
fn an_element_can_be_mounted_again_with_either_game() {
    let host = Host::new(&[]);
    drop(mount_snake(&host.0).unwrap());
    drop(mount2048(&host.0).unwrap());
    let game = mount2048(&host.0).unwrap();
    assert_eq!(host.drawn(), cells(&game.state()));
    assert!(host.all("canvas").is_empty());
}

#[wasm_bindgen_test]
async fn a_key_starts_the_snake_and_space_pauses_it() {
    let host = Host::new(&[("keys", "page"), ("walls", "wrap"), ("speed", "60")]);
    let game = mount_snake(&host.0).unwrap();
    assert!(press("ArrowUp"));
    while field(&game.state(), "heading") != "up" {
        frame().await;
    }
    assert!(press(" ") && field(&game.state(), "status") == "paused");
    assert!(press(" ") && field(&game.state(), "status") == "running");
    drop(game);
    // A frame that was asked for must not call the freed game.
    frame().await;
    assert!(!press("ArrowLeft"));
}
