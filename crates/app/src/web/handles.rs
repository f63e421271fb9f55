//! Listeners, timers, animation frames, observers and tasks as owned handles, which unregister when dropped.

use super::dom::Node;
use super::js::field;
use super::shell::Shell;
use js_sys::{Array, Function, Promise};
use std::rc::Rc;
use tilecade::web::values::object;
use wasm_bindgen::prelude::*;
use web_sys::{
    Event, EventTarget, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit,
};
use web_sys::{ResizeObserver, Window};

/// A Rust closure that JavaScript can call. If it panics, the element shows the failure.
pub struct Callback {
    guarded: Function,
    /// The game's own window. Another may be hidden, and then has no frames.
    window: Window,
    _closure: Closure<dyn Fn(JsValue)>,
}

impl Callback {
    fn new(shell: &Shell, call: Box<dyn Fn(JsValue)>) -> Self {
        let closure = Closure::wrap(call);
        Self {
            guarded: shell.guard(closure.as_ref()),
            window: shell.window(),
            _closure: closure,
        }
    }
}

/// A group of event listeners that live and die together.
pub struct Listeners {
    shell: Shell,
    added: Vec<(EventTarget, &'static str, Callback)>,
}

impl Listeners {
    pub fn new(shell: &Shell) -> Self {
        Self {
            shell: shell.clone(),
            added: Vec::new(),
        }
    }

    /// Listens in the capture phase, so that the game can claim a key before the page sees it.
    pub fn add<E: JsCast>(
        &mut self,
        target: &EventTarget,
        name: &'static str,
        listener: impl Fn(E) + 'static,
    ) {
        self.add_boxed(
            target,
            name,
            Box::new(move |event| listener(event.unchecked_into())),
        );
    }

    fn add_boxed(
        &mut self,
        target: &EventTarget,
        name: &'static str,
        listener: Box<dyn Fn(JsValue)>,
    ) {
        let callback = Callback::new(&self.shell, listener);
        // A listener for touches on the whole page could not cancel them otherwise.
        let options = object(&[("capture", true.into()), ("passive", false.into())]);
        let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
            name,
            &callback.guarded,
            options.unchecked_ref(),
        );
        self.added.push((target.clone(), name, callback));
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        for (target, name, callback) in &self.added {
            let _ =
                target.remove_event_listener_with_callback_and_bool(name, &callback.guarded, true);
        }
    }
}

/// Keeps the event from the browser, the page and any other game.
pub fn claim(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

/// A timeout that can be set again and again.
pub struct Timer {
    callback: Callback,
    id: i32,
}

impl Timer {
    pub fn new(shell: &Shell, ring: impl Fn() + 'static) -> Self {
        Self {
            callback: Callback::new(shell, Box::new(move |_| ring())),
            id: 0,
        }
    }

    /// Replaces any earlier wait.
    pub fn start(&mut self, milliseconds: u32) {
        self.stop();
        let milliseconds = milliseconds.try_into().unwrap_or(i32::MAX);
        let id = self
            .callback
            .window
            .set_timeout_with_callback_and_timeout_and_arguments_0(
                &self.callback.guarded,
                milliseconds,
            );
        self.id = id.unwrap_or(0);
    }

    pub fn stop(&mut self) {
        self.callback.window.clear_timeout_with_handle(self.id);
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A `requestAnimationFrame` that can be made again and again.
pub struct FrameRequest {
    callback: Callback,
    id: i32,
}

impl FrameRequest {
    /// `draw` gets the frame's timestamp, in milliseconds.
    pub fn new(shell: &Shell, draw: impl Fn(f64) + 'static) -> Self {
        let call = move |time: JsValue| draw(time.as_f64().unwrap_or(0.0));
        Self {
            callback: Callback::new(shell, Box::new(call)),
            id: 0,
        }
    }

    /// Replaces any earlier request.
    pub fn start(&mut self) {
        self.stop();
        self.id = self
            .callback
            .window
            .request_animation_frame(&self.callback.guarded)
            .unwrap_or(0);
    }

    pub fn stop(&mut self) {
        let _ = self.callback.window.cancel_animation_frame(self.id);
    }
}

impl Drop for FrameRequest {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Tells whenever the share of an element that is in the window passes a mark.
pub struct VisibilityObserver {
    observer: Option<IntersectionObserver>,
    _callback: Callback,
}

impl VisibilityObserver {
    pub fn new(shell: &Shell, element: &Node, mark: f64, tell: impl Fn(bool) + 'static) -> Self {
        let call = move |entries: JsValue| {
            let latest: IntersectionObserverEntry =
                entries.unchecked_into::<Array>().at(-1).unchecked_into();
            tell(latest.intersection_ratio() >= mark);
        };
        let callback = Callback::new(shell, Box::new(call));
        let options = IntersectionObserverInit::new();
        options.set_threshold(&mark.into());
        let observer = shell.construct(
            "IntersectionObserver",
            &Array::of2(&callback.guarded, &options),
        );
        Self {
            observer: observer.inspect(|it: &IntersectionObserver| it.observe(element)),
            _callback: callback,
        }
    }
}

impl Drop for VisibilityObserver {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}

/// Tells when an element is first laid out, and whenever its size changes.
pub struct SizeObserver {
    observer: Option<ResizeObserver>,
    _callback: Callback,
}

impl SizeObserver {
    pub fn new(shell: &Shell, element: &Node, tell: impl Fn() + 'static) -> Self {
        let callback = Callback::new(shell, Box::new(move |_| tell()));
        let observer = shell.construct("ResizeObserver", &Array::of1(&callback.guarded));
        Self {
            observer: observer.inspect(|it: &ResizeObserver| it.observe(element)),
            _callback: callback,
        }
    }
}

impl Drop for SizeObserver {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}

/// A wait for a promise. Once this is dropped, the answer is ignored.
pub struct Task(Rc<()>);

impl Task {
    pub fn new(promise: Promise, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) -> Self {
        let task = Self(Rc::default());
        let wanted = Rc::downgrade(&task.0);
        let then: Box<dyn FnOnce(_)> = Box::new(then);
        let answer = Closure::once_into_js(move |outcomes: Array| {
            if wanted.strong_count() > 0 {
                then(result_of(&outcomes.get(0)));
            }
        });
        // This calls back once, whether the promise is kept or broken, and that call frees the closure.
        all_settled(&Array::of1(&promise)).then(&answer);
        task
    }
}

#[wasm_bindgen]
extern "C" {
    type Outcomes;

    #[wasm_bindgen(js_namespace = Promise, js_name = allSettled)]
    fn all_settled(promises: &Array) -> Outcomes;

    #[wasm_bindgen(method)]
    fn then(this: &Outcomes, callback: &JsValue);
}

fn result_of(outcome: &JsValue) -> Result<JsValue, JsValue> {
    if field(outcome, "status") == "fulfilled" {
        Ok(field(outcome, "value"))
    } else {
        Err(field(outcome, "reason"))
    }
}
