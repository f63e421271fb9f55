//! Ends a move's animations once all that can be seen of them is over.
//!
//! Chromium wakes the main thread for four frames around an animation's own end. Ending it by hand takes one.

use crate::web::dom::Node;
use crate::web::handles::Timer;
use crate::web::shell::Shell;
use js_sys::Array;
use tilecade::web::values::object;
use wasm_bindgen::prelude::*;

/// By `style.css`, the tiles are at rest this long into their animations.
const AT_REST_MS: f64 = 195.0;

/// This leaves the browser two frames to start them in, and still comes before it would wake.
const WAIT_MS: u32 = 232;

// web-sys has these only as unstable.
#[wasm_bindgen]
extern "C" {
    type Animated;
    #[wasm_bindgen(method, js_name = getAnimations)]
    fn animations(this: &Animated, options: &JsValue) -> Array;

    type Animation;
    #[wasm_bindgen(method, getter, js_name = currentTime)]
    fn current_time(this: &Animation) -> Option<f64>;
    #[wasm_bindgen(method)]
    fn finish(this: &Animation);
}

pub struct EarlyEnd(Timer);

impl EarlyEnd {
    /// `layers` hold all that a move animates.
    pub fn new(shell: &Shell, layers: [Node; 2]) -> Self {
        Self(Timer::new(shell, move || layers.iter().for_each(finish_in)))
    }

    pub fn follow_move(&mut self) {
        self.0.start(WAIT_MS);
    }
}

fn finish_in(layer: &Node) {
    let options = object(&[("subtree", true.into())]);
    for animation in layer.unchecked_ref::<Animated>().animations(&options) {
        let animation: Animation = animation.unchecked_into();
        // On a slow device it may have started late, and then it runs to its own end.
        if animation.current_time() >= Some(AT_REST_MS) {
            animation.finish();
        }
    }
}
